name: Pydantic AI
language: python
packages: ['pydantic_ai']
checked: pydantic/pydantic-ai at 4fda38988 (signatures and the request limit); its release 1.57.0 (the `MCPServer*` classes)
calls:
  - match: 'pydantic_ai.**.Agent'
    agent: { tools: tools, prompt: instructions|system_prompt }
    limits: [{ kind: steps, default: 50 }, { kind: timeout, value: tool_timeout }]
  - match: 'pydantic_ai.**.Agent'
    when: { argument: toolsets }
    agent: { tools: toolsets.*.tools|toolsets }
  - match: &run 'pydantic_ai.**.Agent.{run,run_sync,run_stream,run_stream_sync,run_stream_events,iter,to_cli,to_cli_sync}'
    run: { prompt: user_prompt|0 }
  - match: *run
    when: { argument: cancellation_token }
    limits: { kind: cancellation }
  - match: 'pydantic_ai.direct.model_request*'
    model: { prompt: messages|1 }
  - match: 'pydantic_ai.**.UsageLimits'
    attached: true
    limits:
      - { kind: steps, value: request_limit|tool_calls_limit }
      - { kind: cost, value: cost_limit|total_tokens_limit }
  - match: 'pydantic_ai.**.{Agent,FunctionToolset}.{tool,tool_plain,add_function}'
    tool:
      name: name
      description: description
      handler: func|0
      needsApproval: requires_approval|this.requires_approval
      takes: named
      registers: true
    limits: &timeout { kind: timeout, value: timeout }
  - match: 'pydantic_ai.**.Tool'
    tool:
      {
        name: name,
        description: description,
        handler: function|0,
        needsApproval: requires_approval,
        takes: named,
      }
    limits: *timeout
  - match: 'pydantic_ai.**.Tool.from_schema'
    tool: { name: name|1, handler: function|0, schema: json_schema|3, takes: named, validates: false }
  - match: 'pydantic_ai.**.approval_required'
    attached: true
    approval: { toolset: this, rule: approval_required_func|0 }
  - match: 'pydantic_ai.**.ApprovalRequiredToolset'
    attached: true
    approval: { toolset: wrapped|0, rule: approval_required_func|1 }
  - match: 'pydantic_ai.**.Agent.instrument_all'
    log: trace
  - match: 'pydantic_ai.**.Agent'
    when: { argument: instrument }
    log: trace
  - match: 'pydantic_ai.**.Instrumentation'
    attached: true
    log: trace
  - match: 'pydantic_ai.**.{WebSearch,WebSearchTool,XSearchTool,duckduckgo_search_tool,tavily_search_tool,exa_search_tool}'
    attached: true
    provides: { tools: { name: web_search, effects: remote-read } }
  - match: 'pydantic_ai.**.{WebFetch,WebFetchTool,web_fetch_tool,exa_get_contents_tool}'
    attached: true
    provides: { tools: { name: web_fetch, effects: fetch } }
  - match: 'pydantic_ai.**.CodeExecutionTool'
    attached: true
    provides: { tools: { name: code_execution, effects: execute, hosted: true } }
  - match: 'pydantic_ai.**.FileSearchTool'
    attached: true
    provides: { tools: { name: file_search, effects: memory-read, hosted: true } }
  - match: 'pydantic_ai.**.MCPServerStdio'
    extension: { kind: mcp, command: command|0, args: args|1, env: env }
  - match: 'pydantic_ai.**.{MCP,MCPServerTool,MCPServerSSE,MCPServerHTTP,MCPServerStreamableHTTP}'
    extension: { kind: mcp, url: url|0 }
  - match: 'pydantic_ai.**.MCPToolset'
    when: { argument: 0.command|client.command, not: true }
    extension: { kind: mcp, url: client|0 }
  - match: 'pydantic_ai.**.{load_mcp_toolsets,load_mcp_servers}'
    extension: { kind: mcp, command: command }
    effects: { kind: file-read, target: config_path|0 }
