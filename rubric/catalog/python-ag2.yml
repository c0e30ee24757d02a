name: AutoGen 0.2 and AG2
language: python
packages: ['autogen']
checked: microsoft/autogen 0.2 at c631b34e2 (signatures and defaults); ag2ai/ag2 at 0aa6a674d (the user proxy’s defaults), 093af91f0 (group chats) and 16deeecaf (the Python tool); AG2’s other tools were not checked
calls:
  - match: 'autogen.**.{ConversableAgent,AssistantAgent,UserProxyAgent}'
    agent: { tools: functions|function_map, prompt: system_message, backend: code_execution_config.executor }
    limits: { kind: steps, value: max_consecutive_auto_reply, default: 100 }
  - match: 'autogen.**.GroupChat'
    limits: { kind: steps, value: max_round|2, default: 10 }
  - match: 'autogen.**.{*Agent,GroupChatManager}.{initiate_chat,a_initiate_chat,generate_reply,a_generate_reply,run}'
    run: { prompt: message|messages }
    limits: { kind: steps, value: max_turns }
  - match: 'autogen.**.{,a_}{initiate,run}_group_chat{,_iter}'
    run: { prompt: messages|1 }
    limits: { kind: steps, value: max_rounds|2, default: 20 }
  - match: 'autogen.**.OpenAIWrapper.create'
    model: { prompt: messages, tools: tools }
  - match: 'autogen.**.{register_function,*Agent.register_for_llm}'
    tool: { name: name, description: description, handler: f|0, takes: named, registers: true }
  - match: 'autogen.**.*Agent.register_for_execution'
    intrinsic: keep
  # A user proxy runs the code blocks that it is sent, in Docker, unless it is told not to.
  - match: &proxy 'autogen.**.UserProxyAgent'
    when: &runs { argument: code_execution_config, is: false, not: true }
    provides: &code { tools: { name: execute_code, effects: execute } }
  - match: 'autogen.**.{ConversableAgent,AssistantAgent}'
    when: { argument: code_execution_config }
    provides: *code
  - match: *proxy
    when:
      - *runs
      - { argument: code_execution_config.executor, not: true }
      - { argument: code_execution_config.use_docker, is: false, not: true }
    sandbox: { kind: container, ephemeral: true }
  - match: 'autogen.**.PythonCodeExecutionTool.register_for_execution'
    provides: { tools: { name: python_execute_code, effects: execute, timeout: 30 } }
  - match: 'autogen.**.LocalCommandLineCodeExecutor'
    sandbox: { kind: host }
  - match: 'autogen.**.DockerCommandLineCodeExecutor'
    sandbox: { kind: container, ephemeral: true }
  - match: *proxy
    when: { argument: human_input_mode, is: ALWAYS, orMissing: true }
    approval: {}
