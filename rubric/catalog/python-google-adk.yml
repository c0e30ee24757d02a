name: Google ADK
language: python
packages: ['google.adk']
checked: google/adk-python at 7c670f63 (signatures and the call limit), and a later `FunctionTool` (`require_confirmation`)
calls:
  - match: &agent 'google.adk.**.{Agent,LlmAgent}'
    agent:
      tools: tools
      prompt: instruction
      subagents: sub_agents
      backend: code_executor
      hooks: [before_tool_callback, after_tool_callback]
      vetoes: before_tool_callback
    filters: { with: before_model_callback, of: model }
    limits: { kind: steps, default: 500 }
  - match: 'google.adk.**.RunConfig'
    limits: { kind: steps, value: max_llm_calls }
  - match: 'google.adk.**.LoopAgent'
    limits: { kind: steps, value: max_iterations }
  - match: 'google.adk.**.{Runner,InMemoryRunner}.{run,run_async,run_live}'
    run: { prompt: new_message }
  - match: 'google.adk.**.{FunctionTool,LongRunningFunctionTool}'
    tool: { handler: func|0, needsApproval: require_confirmation, takes: named }
  - match: 'google.adk.**.{LangchainTool,CrewaiTool}'
    intrinsic: first
  - match: *agent
    when: { argument: sub_agents }
    provides: { tools: { name: transfer_to_agent, effects: delegate } }
  - match: 'google.adk.**.AgentTool'
    attached: true
    provides: { tools: { name: agent, effects: delegate } }
  # These tools are ready-made objects, so only the list that holds them shows them.
  - match: *agent
    when: { argument: tools.*, is: google_search }
    provides: { tools: { name: google_search, effects: remote-read, hosted: true } }
  - match: *agent
    when: { argument: tools.*, is: [url_context, load_web_page] }
    provides: { tools: { name: load_web_page, effects: fetch } }
  - match: *agent
    when: { argument: tools.*, is: [load_memory, preload_memory] }
    provides: { tools: { name: load_memory, effects: memory-read } }
  - match: 'google.adk.**.{VertexAiSearchTool,VertexAiRagRetrieval}'
    attached: true
    provides: { tools: { name: retrieval, effects: memory-read, hosted: true } }
  - match: 'google.adk.**.{BigQuery,Toolbox}Toolset'
    attached: true
    provides: { tools: { name: execute_sql, effects: query } }
  - match: 'google.adk.**.{OpenAPI,APIHub,ApplicationIntegration,GoogleApi,Calendar,Docs,Sheets,Slides,Gmail}Toolset'
    attached: true
    provides: { tools: { name: api, effects: [remote-read, remote-write, remote-delete] } }
  - match: *agent
    when: { argument: code_executor }
    provides: { tools: { name: code_execution, effects: execute } }
  - match: 'google.adk.**.UnsafeLocalCodeExecutor'
    sandbox: { kind: host }
  - match: 'google.adk.**.ContainerCodeExecutor'
    sandbox: { kind: container }
  - match: 'google.adk.**.{BuiltIn,VertexAi}CodeExecutor'
    sandbox: { kind: remote-service, ephemeral: true, resourceLimits: true }
  # A local server is read from its `StdioServerParameters`.
  - match: 'google.adk.**.{Sse,StreamableHTTP}{Connection,Server}Params'
    extension: { kind: mcp, url: url }
  - match: 'google.adk.**.{Database,VertexAi}SessionService'
    memory: { kind: conversation, namespaced: true }
  - match: 'google.adk.**.VertexAi*Memory*Service'
    memory: { kind: store, namespaced: true }
