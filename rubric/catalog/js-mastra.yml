name: Mastra
language: typescript
packages: ['@mastra/*', 'mastra']
checked: '@mastra/core 1.85.0 and @mastra/mcp 2.11.0 (types and the step default)'
calls:
  - match: &agent '@mastra/core.Agent'
    agent: { tools: tools, prompt: instructions, subagents: agents }
    limits: { kind: steps, value: defaultOptions.maxSteps, default: 5 }
  - match: &run
      - '@mastra/core.{Agent,Mastra.getAgent,Mastra.getAgentById}.{generate,stream,network,generateLegacy,streamLegacy}'
      - '?.getAgent.{generate,stream}'
    run: { prompt: '0' }
    limits: { kind: steps, value: 1.maxSteps }
  - match: *run
    when: { argument: 1.abortSignal }
    limits: { kind: cancellation }
  - match: *run
    when: { argument: 1.requireToolApproval, is: true }
    approval: {}
  - match: *agent
    when: { argument: defaultOptions.requireToolApproval, is: true }
    approval: {}
  - match: *agent
    when: { argument: agents }
    provides: { tools: { name: agent, effects: delegate } }
  - match: '@mastra/core.createTool'
    tool:
      name: id
      description: description
      handler: execute
      schema: inputSchema
      outputSchema: outputSchema
      hints: mcp.annotations
      needsApproval: requireApproval
      takes: object
  - match: '@mastra/core.PromptInjectionDetector'
    attached: true
    detector: true
  - match: '@mastra/core.PIIDetector'
    attached: true
    secret: redaction
  - match: '@mastra/core.Workspace'
    when: { argument: filesystem }
    attached: true
    provides:
      tools:
        - { name: mastra_workspace_read_file, effects: file-read }
        - { name: mastra_workspace_write_file, effects: file-write }
        - { name: mastra_workspace_delete, effects: file-delete }
  - match: '@mastra/core.Workspace'
    when: { argument: sandbox }
    attached: true
    provides: { tools: { name: mastra_workspace_execute_command, effects: execute } }
  - match: '@mastra/core.LocalSandbox'
    when: { argument: isolation, is: none, orMissing: true }
    sandbox: { kind: host }
  - match: '@mastra/core.LocalSandbox'
    when: { argument: isolation, is: [seatbelt, bwrap] }
    sandbox: { kind: os-profile, network: closed, allowsNetwork: nativeSandbox.allowNetwork, env: env }
  - match: '@mastra/{e2b,daytona,modal,blaxel}.*Sandbox'
    sandbox: { kind: remote-service, resourceLimits: true, env: env }
  - match: '@mastra/memory.Memory'
    attached: true
    memory: { kind: conversation, namespaced: true }
  - match: '@mastra/memory.Memory'
    when: { argument: options.workingMemory.enabled }
    attached: true
    provides: { tools: { name: updateWorkingMemory, effects: memory-write } }
  - match: '@mastra/rag.createVectorQueryTool'
    attached: true
    provides: { tools: { name: vector_query, effects: memory-read } }
  - match: '@mastra/observability.Observability'
    log: trace
  - match: '@mastra/mcp.MCPClient'
    extension: { kind: mcp, each: servers, command: command, args: args, env: env, url: url }
  - match: '@mastra/mcp.MCPServer'
    server: true
