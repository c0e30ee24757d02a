name: OpenAI Agents SDK
language: python
packages: ['agents']
checked: openai/openai-agents-python at 7f7a44f8d (signatures, the turn limit, tracing switches, class names)
calls:
  - match: 'agents.**.{Agent,RealtimeAgent,SandboxAgent}'
    agent:
      {
        tools: tools,
        prompt: instructions,
        subagents: handoffs,
        hooks: hooks,
        hookMethods: [on_tool_start, on_tool_end],
      }
  - match: &run 'agents.**.Runner.{run,run_sync,run_streamed}'
    run: { prompt: input|1, hooks: hooks, hookMethods: [on_tool_start, on_tool_end] }
    limits: { kind: steps, value: max_turns, default: 10 }
  # Every run is traced to OpenAI, with its inputs and outputs, unless switched off.
  - match: *run
    when: { argument: run_config.tracing_disabled, not: true }
    log: trace
  - match: *run
    when:
      - { argument: run_config.tracing_disabled, not: true }
      - { argument: run_config.trace_include_sensitive_data, is: true, orMissing: true }
    telemetry: { content: true, unless: OPENAI_AGENTS_DISABLE_TRACING }
  - match: *run
    when:
      - { argument: run_config.tracing_disabled, not: true }
      - { argument: run_config.trace_include_sensitive_data, is: false }
    telemetry: { content: false, unless: OPENAI_AGENTS_DISABLE_TRACING }
  - { match: 'agents.**.set_tracing_disabled', when: { argument: disabled|0 }, silences: true }
  # The given processors take the place of the one that exports to OpenAI.
  - { match: 'agents.**.set_trace_processors', silences: true, log: trace }
  - match: 'agents.**.function_tool'
    tool:
      {
        name: name_override,
        description: description_override,
        handler: func|0,
        needsApproval: needs_approval,
        takes: named,
      }
    limits: { kind: timeout, value: timeout }
  - match: 'agents.**.{FunctionTool,CustomTool}'
    tool:
      name: name
      description: description
      handler: on_invoke_tool
      schema: params_json_schema
      needsApproval: needs_approval
      takes: named
      validates: false
  - match: 'agents.**.{Agent,Agent.clone}.as_tool'
    attached: true
    provides: { tools: { name: as_tool, effects: delegate } }
  - match: 'agents.handoff'
    intrinsic: first
  - match: 'agents.**.{input_guardrail,tool_input_guardrail,tool_output_guardrail,output_guardrail}'
    intrinsic: keep
  - match: 'agents.**.WebSearchTool'
    attached: true
    provides: { tools: { name: web_search, effects: remote-read, hosted: true } }
  - match: 'agents.**.FileSearchTool'
    attached: true
    provides: { tools: { name: file_search, effects: memory-read, hosted: true } }
  - match: 'agents.**.CodeInterpreterTool'
    attached: true
    provides: { tools: { name: code_interpreter, effects: execute, hosted: true } }
  - match: 'agents.**.ComputerTool'
    attached: true
    provides: { tools: { name: computer, effects: browse } }
  # The project's executor does the work, so its effects are the tool's.
  - match: 'agents.**.{ShellTool,LocalShellTool}'
    when: { argument: executor|0 }
    tool: { name: name, handler: executor|0, needsApproval: needs_approval, takes: object }
  - match: 'agents.**.ShellTool'
    when: { argument: executor|0, not: true }
    attached: true
    provides: { tools: { name: shell, effects: execute, hosted: true } }
  - match: 'agents.**.ApplyPatchTool'
    attached: true
    provides: { tools: { name: apply_patch, effects: [file-write, file-delete] } }
  - match: 'agents.**.ApplyPatchTool'
    when: { argument: needs_approval }
    attached: true
    approval: { tools: name, callback: on_approval }
  - match: 'agents.**.SandboxAgent'
    provides:
      tools:
        - { name: exec_command, effects: execute }
        - { name: apply_patch, effects: [file-write, file-delete] }
  - match: 'agents.**.UnixLocalSandboxClient'
    sandbox: { kind: host }
  - match: 'agents.**.DockerSandboxClient'
    sandbox: { kind: container }
  - match: 'agents.**.{E2B,Modal,Daytona,Runloop,Vercel,Cloudflare,Blaxel}SandboxClient'
    sandbox: { kind: remote-service, resourceLimits: true }
  - match: 'agents.**.MCPServerStdio'
    extension:
      { kind: mcp, command: params.command|0.command, args: params.args|0.args, env: params.env|0.env }
  - match: 'agents.**.{MCPServerSse,MCPServerStreamableHttp}'
    extension: { kind: mcp, url: params.url|0.url }
  - match: 'agents.**.HostedMCPTool'
    extension: { kind: mcp, url: tool_config.server_url }
  - match: 'agents.**.MCPServer*Params'
    intrinsic: record
  # Without a path it is kept in memory.
  - match: 'agents.**.*SQLiteSession'
    when: { argument: db_path|1 }
    memory: { kind: conversation, namespaced: true }
  - match: 'agents.**.{SQLAlchemySession,RedisSession,MongoDBSession,DaprSession,OpenAIConversationsSession,*Session.from_url}'
    memory: { kind: conversation, namespaced: true }
  - match: 'agents.**.EncryptedSession'
    secret: encryption
