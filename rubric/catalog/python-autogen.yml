name: AutoGen
language: python
packages: ['autogen_{agentchat,core,ext}']
checked: microsoft/autogen at 027ecf0a3 (signatures and defaults)
calls:
  - match: 'autogen_agentchat.**.AssistantAgent'
    agent: { tools: tools|workbench, prompt: system_message }
  # In a team it speaks again and again, so its own limit bounds only a run of its own.
  - match: 'autogen_agentchat.**.AssistantAgent.{run,run_stream,on_messages,on_messages_stream}'
    run: { prompt: task|messages|0 }
    limits: { kind: steps, value: this.max_tool_iterations, default: 1 }
  - match: 'autogen_agentchat.**.{RoundRobinGroupChat,SelectorGroupChat,Swarm,GraphFlow}'
    limits: { kind: steps, value: max_turns }
  - match: 'autogen_{agentchat,ext}.**.{MagenticOneGroupChat,MagenticOne}'
    limits: { kind: steps, value: max_turns, default: 20 }
  - match: &team 'autogen_{agentchat,ext}.**.{*GroupChat,Swarm,GraphFlow,MagenticOne}.{run,run_stream}'
    run: { prompt: task }
  - match: *team
    when: { argument: cancellation_token }
    limits: { kind: cancellation }
  - match: 'autogen_agentchat.**.MaxMessageTermination'
    limits: { kind: steps, value: max_messages|0 }
  - match: 'autogen_agentchat.**.TokenUsageTermination'
    limits: { kind: cost, value: max_total_token|0 }
  - match: 'autogen_agentchat.**.TimeoutTermination'
    limits: { kind: run-time, value: timeout_seconds|0 }
  - match: 'autogen_{core,ext}.**.*ChatCompletionClient.{create,create_stream}'
    model: { prompt: messages|0, tools: tools }
  - match: 'autogen_core.**.FunctionTool'
    tool: { name: name|2, description: description|1, handler: func|0, takes: named }
  - match: 'autogen_agentchat.**.{AgentTool,TeamTool}'
    attached: true
    provides: { tools: { name: agent, effects: delegate } }

  - match: &coder 'autogen_{agentchat,ext}.**.{CodeExecutorAgent,MagenticOne}'
    agent: { backend: code_executor|1 }
    provides: { tools: &code { name: execute_code, effects: execute, timeout: 60 } }
  - match: *coder
    when: { argument: approval_func }
    approval: { callback: approval_func }
  - match: 'autogen_agentchat.**.ApprovalResponse'
    intrinsic: record
  - match: 'autogen_ext.**.PythonCodeExecutionTool'
    attached: true
    provides: { tools: *code }
  - match: 'autogen_ext.**.{LocalCommandLine,Jupyter}CodeExecutor'
    sandbox: { kind: host }
  - match: 'autogen_ext.**.Docker{CommandLine,Jupyter}CodeExecutor'
    sandbox: { kind: container, ephemeral: true, flags: { --volume: extra_volumes } }
  - match: 'autogen_ext.**.ACADynamicSessionsCodeExecutor'
    sandbox: { kind: remote-service, resourceLimits: true }
  - match: 'autogen_ext.**.*CodeExecutor.execute_code_blocks'
    effects:
      { kind: execute, target: code_blocks|0, shell: true, timeout: { value: this.timeout, default: 60 } }
  - match: 'autogen_ext.**.{MultimodalWebSurfer,MagenticOne}'
    agent: {}
    provides: { tools: { name: web_surfer, effects: [browse, fetch] } }
  - match: 'autogen_ext.**.{FileSurfer,MagenticOne}'
    agent: {}
    provides: { tools: { name: file_surfer, effects: file-read } }
  - match: 'autogen_ext.**.HttpTool'
    attached: true
    provides: { tools: { name: http, effects: remote-write } }
  - match: 'autogen_ext.**.StdioServerParams'
    extension: { kind: mcp, command: command, args: args, env: env }
  - match: 'autogen_ext.**.{Sse,StreamableHttp}ServerParams'
    extension: { kind: mcp, url: url }
  - match: 'autogen_ext.**.{ChromaDBVector,Mem0,Redis}Memory'
    memory: { kind: store }
  - { match: 'autogen_agentchat.ui.Console', narrates: true }
