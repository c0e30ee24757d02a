name: AutoGen 0.2 and AG2
language: python
packages: ['autogen']
checked: microsoft/autogen 0.2 at c631b34e2 (signatures and defaults; AG2's later additions were not checked)
calls:
  - match: 'autogen.**.{ConversableAgent,AssistantAgent,UserProxyAgent}'
    agent: { tools: functions|function_map, prompt: system_message, backend: code_execution_config.executor }
    limits: { kind: steps, value: max_consecutive_auto_reply, default: 100 }
  - match: 'autogen.**.GroupChat'
    limits: { kind: steps, value: max_round|2, default: 10 }
  - match: 'autogen.**.{*Agent,GroupChatManager}.{initiate_chat,a_initiate_chat,generate_reply,a_generate_reply,run}'
    run: { prompt: message|messages }
    limits: { kind: steps, value: max_turns }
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
  - match: 'autogen.**.LocalCommandLineCodeExecutor'
    sandbox: { kind: host }
  - match: 'autogen.**.DockerCommandLineCodeExecutor'
    sandbox: { kind: container, ephemeral: true }
  - match: *proxy
    when: { argument: human_input_mode, is: ALWAYS, orMissing: true }
    approval: {}
