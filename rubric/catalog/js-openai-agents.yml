name: OpenAI Agents SDK
language: typescript
packages: ['@openai/agents', '@openai/agents-*']
checked: '@openai/agents-core 0.20.0 (the turn limit and the tracing switch)'
calls:
  - match: '@openai/agents*.{Agent,Agent.create,RealtimeAgent}'
    agent: { tools: tools, prompt: instructions, subagents: handoffs }
  - match: &run '@openai/agents*.{run,Runner.run}'
    run: { prompt: '1' }
    limits: { kind: steps, value: 2.maxTurns, default: 10 }
  - match: *run
    when: { argument: 2.signal }
    limits: { kind: cancellation }
  # Every run is traced to OpenAI, with its inputs and outputs, unless switched off.
  - match: *run
    when: { argument: this.tracingDisabled, not: true }
    log: trace
    telemetry: { content: true, unless: OPENAI_AGENTS_DISABLE_TRACING }
  - { match: '@openai/agents*.setTracingDisabled', when: { argument: '0' }, silences: true }
  # The given processors take the place of the one that exports to OpenAI.
  - { match: '@openai/agents*.setTraceProcessors', silences: true, log: trace }
  - match: '@openai/agents*.tool'
    tool:
      {
        name: name,
        description: description,
        handler: execute,
        schema: parameters,
        needsApproval: needsApproval,
        takes: object,
      }
    limits: { kind: timeout, value: timeoutMs, unit: milliseconds }
  - match: '@openai/agents*.{Agent,Agent.create}.asTool'
    attached: true
    provides: { tools: { name: asTool, effects: delegate } }
  - match: '@openai/agents*.handoff'
    intrinsic: first
  - match: '@openai/agents*.webSearchTool'
    attached: true
    provides: { tools: { name: web_search, effects: remote-read, hosted: true } }
  - match: '@openai/agents*.fileSearchTool'
    attached: true
    provides: { tools: { name: file_search, effects: memory-read, hosted: true } }
  - match: '@openai/agents*.codeInterpreterTool'
    attached: true
    provides: { tools: { name: code_interpreter, effects: execute, hosted: true } }
  - match: '@openai/agents*.computerTool'
    attached: true
    provides: { tools: { name: computer, effects: browse } }
  - match: '@openai/agents*.shellTool'
    tool: { name: name, handler: shell.run, needsApproval: needsApproval, takes: object }
  - match: '@openai/agents*.applyPatchTool'
    tool: { name: name, handler: editor.updateFile, needsApproval: needsApproval, takes: object }
  - match: '@openai/agents*.MCPServerStdio'
    extension: { kind: mcp, command: command|fullCommand, args: args, env: env }
  - match: '@openai/agents*.{MCPServerSSE,MCPServerStreamableHttp,hostedMcpTool}'
    extension: { kind: mcp, url: url|serverUrl }
  - match: '@openai/agents*.OpenAIConversationsSession'
    memory: { kind: conversation, namespaced: true }
