name: Vercel AI SDK
language: typescript
packages: ['ai', '@ai-sdk/*', '@openrouter/ai-sdk-provider', 'ollama-ai-provider*']
checked: ai 4.3.19, 6.0.347 and 7.1.5 (exports and step defaults), and @ai-sdk/mcp 1.0.102 (the stdio environment)
calls:
  - match: '{ai,@ai-sdk/provider-utils}.{tool,dynamicTool}'
    tool:
      description: description
      handler: execute
      schema: inputSchema|parameters
      outputSchema: outputSchema
      needsApproval: needsApproval
      takes: object
  - match: &generate 'ai.{generateText,streamText}'
    model: { prompt: messages|prompt, tools: tools }
  - match: 'ai.{generateObject,streamObject}'
    model: { prompt: messages|prompt }
  - match: *generate
    when: { argument: tools }
    agent: { tools: tools, prompt: messages|prompt, hooks: onStepFinish|onStepEnd }
  # With no stop condition it takes one step, and any loop is the caller's.
  - match: *generate
    when: { argument: maxSteps }
    limits: { kind: steps, value: maxSteps }
  - match: &agent 'ai.{ToolLoopAgent,Experimental_Agent,Agent}'
    agent: { tools: tools, prompt: instructions|system, hooks: onStepFinish|onStepEnd }
  - match: *agent
    when: { argument: stopWhen, is: [null], orMissing: true }
    limits: { kind: steps, default: 20 }
  - match: 'ai.{stepCountIs,isStepCount}'
    attached: true
    limits: { kind: steps, value: '0' }
  - match: 'ai.{ToolLoopAgent,Experimental_Agent,Agent}.{generate,stream}'
    run: { prompt: messages|prompt }
  - match: 'ai.{createAgentUIStream,createAgentUIStreamResponse,pipeAgentUIStreamToResponse}'
    run: { prompt: uiMessages|messages }
  - match:
      &any [
        'ai.{generateText,streamText,ToolLoopAgent,Experimental_Agent}',
        'ai.ToolLoopAgent.{generate,stream}',
      ]
    when: { argument: toolApproval }
    approval: { tools: toolApproval, off: [not-applicable, approved] }
  - match: *any
    when: { argument: timeout }
    limits: { kind: run-time, value: timeout.totalMs|timeout, unit: milliseconds }
  - match: *any
    when: { argument: timeout.toolMs|timeout.stepMs }
    limits: { kind: timeout, value: timeout.toolMs|timeout.stepMs, unit: milliseconds }
  - match: *any
    when: { argument: abortSignal }
    limits: { kind: cancellation }
  - match: *any
    when: { argument: experimental_telemetry.isEnabled|telemetry.isEnabled }
    log: trace
  - match: 'ai.{zodSchema,jsonSchema,convertToModelMessages,convertToCoreMessages}'
    intrinsic: first
  - match: '{ai,@ai-sdk/mcp}.{createMCPClient,experimental_createMCPClient}'
    when: { argument: transport.url }
    extension: { kind: mcp, url: transport.url }
  - match: '{ai,@ai-sdk/mcp}.{Experimental_StdioMCPTransport,StdioMCPTransport}'
    extension: { kind: mcp, command: command, args: args, env: env }
  - match: '@ai-sdk/*.*.tools.{webSearch*,googleSearch}'
    attached: true
    provides: { tools: { name: web_search, effects: remote-read, hosted: true } }
  - match: '@ai-sdk/*.*.tools.{webFetch*,urlContext}'
    attached: true
    provides: { tools: { name: web_fetch, effects: fetch, hosted: true } }
  - match: '@ai-sdk/*.*.tools.{codeExecution*,codeInterpreter}'
    attached: true
    provides: { tools: { name: code_execution, effects: execute, hosted: true } }
  # The provider defines these, and the project's function runs them.
  - match: '@ai-sdk/*.*.tools.{bash_*,textEditor_*,computer_*,memory_*,localShell,shell,applyPatch}'
    tool: { handler: execute, needsApproval: needsApproval, takes: object }
