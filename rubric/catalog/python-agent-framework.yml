name: Microsoft Agent Framework
language: python
packages: ['agent_framework', 'agent_framework_*']
checked: microsoft/agent-framework at 5eb3eb745 (signatures and defaults); its previews 1.0.0b251223 and 1.0.0b260130 (`ChatAgent`, `create_agent`, `ai_function` and `Hosted*`)
calls:
  - match: 'agent_framework*.**.{Agent,ChatAgent,as_agent,create_agent,create_harness_agent}'
    agent: { tools: tools, prompt: instructions|1, hooks: middleware, hookMethods: [process] }
    limits: { kind: steps, default: 40 }
  - match: 'agent_framework*.**.*Client'
    limits: { kind: steps, value: function_invocation_configuration.max_iterations }
  - match: 'agent_framework*.**.FunctionInvocationConfiguration'
    intrinsic: record
  - match: 'agent_framework*.**.{Agent,ChatAgent,as_agent,create_agent,create_harness_agent}.{run,run_stream}'
    run: { prompt: messages|0 }
  - match: 'agent_framework*.**.*Client.get_response'
    model: { prompt: messages|0, tools: tools|options.tools }
  - match: &tool 'agent_framework.**.{tool,ai_function,FunctionTool}'
    when: { argument: approval_mode, is: always_require }
    tool:
      name: name
      description: description
      handler: func|0
      schema: schema|input_model
      needsApproval: approval_mode
      takes: named
  - match: *tool
    tool: { name: name, description: description, handler: func|0, schema: schema|input_model, takes: named }
  - match: 'agent_framework.**.{function_middleware,agent_middleware,chat_middleware}'
    intrinsic: keep
  - match: 'agent_framework*.**.as_tool'
    attached: true
    provides: { tools: { name: as_tool, effects: delegate } }
  - match: 'agent_framework*.**.{get_web_search_tool,get_bing_*_tool,HostedWebSearchTool}'
    attached: true
    provides: { tools: { name: web_search, effects: remote-read, hosted: true } }
  - match: 'agent_framework*.**.{get_file_search_tool,HostedFileSearchTool}'
    attached: true
    provides: { tools: { name: file_search, effects: memory-read, hosted: true } }
  - match: 'agent_framework*.**.{get_code_interpreter_tool,HostedCodeInterpreterTool}'
    attached: true
    provides: { tools: { name: code_interpreter, effects: execute, hosted: true } }
  - match: 'agent_framework*.**.{Local,Docker}ShellTool'
    attached: true
    provides: { tools: { name: run_shell, effects: execute, timeout: 30 } }
  - match: 'agent_framework*.**.DockerShellTool'
    sandbox:
      kind: container
      network: closed
      ephemeral: true
      resourceLimits: true
      env: env
      dockerArgs: extra_run_args
      flags: { --network: network, --user: user }
  - match: 'agent_framework.**.MCPStdioTool'
    extension: { kind: mcp, command: command|1, args: args, env: env }
  - match: 'agent_framework*.**.{MCPStreamableHTTPTool,MCPWebsocketTool,get_mcp_tool,HostedMCPTool}'
    extension: { kind: mcp, url: url|1 }
  - match: 'agent_framework*.**.{FileHistoryProvider,RedisHistoryProvider,CosmosHistoryProvider,FileCheckpointStorage}'
    memory: { kind: conversation, namespaced: true }
  - match: 'agent_framework*.**.{Mem0,Redis,*Memory}ContextProvider'
    memory: { kind: store }
  - match: 'agent_framework.**.configure_otel_providers'
    log: trace
