name: Google ADK
language: typescript
packages: ['@google/adk']
checked: '@google/adk 2.0.0 (types and the call limit)'
calls:
  - match: &agent '@google/adk.{Agent,LlmAgent}'
    agent:
      tools: tools
      prompt: instruction
      subagents: subAgents
      backend: codeExecutor
      hooks: [beforeToolCallback, afterToolCallback]
    limits: { kind: steps, default: 500 }
  - match: '@google/adk.{Runner,InMemoryRunner}.{runAsync,runEphemeral}'
    run: { prompt: newMessage }
    limits: { kind: steps, value: runConfig.maxLlmCalls }
  - match: '@google/adk.LoopAgent'
    limits: { kind: steps, value: maxIterations }
  - match: '@google/adk.{FunctionTool,LongRunningFunctionTool}'
    tool:
      name: name
      description: description
      handler: execute
      schema: parameters
      needsApproval: requireConfirmation
      takes: object
  - match: *agent
    when: { argument: subAgents }
    provides: { tools: { name: transfer_to_agent, effects: delegate } }
  - match: '@google/adk.AgentTool'
    attached: true
    provides: { tools: { name: agent, effects: delegate } }
  # These tools are ready-made objects, so only the list that holds them shows them.
  - match: *agent
    when: { argument: tools.*, is: [GOOGLE_SEARCH, GoogleSearchTool] }
    provides: { tools: { name: google_search, effects: remote-read, hosted: true } }
  - match: *agent
    when: { argument: tools.*, is: [URL_CONTEXT, UrlContextTool, LOAD_WEB_PAGE] }
    provides: { tools: { name: load_web_page, effects: fetch } }
  - match: *agent
    when: { argument: tools.*, is: [LOAD_MEMORY, PRELOAD_MEMORY] }
    provides: { tools: { name: load_memory, effects: memory-read } }
  - match: *agent
    when: { argument: codeExecutor }
    provides: { tools: { name: code_execution, effects: execute } }
  - match: '@google/adk.UnsafeLocalCodeExecutor'
    sandbox: { kind: host }
  - match: '@google/adk.{BuiltIn,AgentEngineSandbox}CodeExecutor'
    sandbox: { kind: remote-service, resourceLimits: true }
  - match: '@google/adk.MCPToolset'
    extension:
      { kind: mcp, command: serverParams.command, args: serverParams.args, env: serverParams.env, url: url }
  - match: '@google/adk.{Database,VertexAi}SessionService'
    memory: { kind: conversation, namespaced: true }
  - match: '@google/adk.VertexAiMemoryBankService'
    memory: { kind: store, namespaced: true }
