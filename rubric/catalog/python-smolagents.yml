name: smolagents
language: python
packages: ['smolagents']
checked: huggingface/smolagents at e3a5b899 (signatures, the step limit, executors and tool names)
calls:
  - match: &agent 'smolagents.**.{CodeAgent,ToolCallingAgent}'
    agent:
      {
        tools: tools|0,
        prompt: instructions,
        subagents: managed_agents,
        backend: executor,
        hooks: step_callbacks,
      }
    limits: { kind: steps, value: max_steps, default: 20 }
  - match: 'smolagents.**.{CodeAgent,ToolCallingAgent}.run'
    run: { prompt: task|0 }
    limits: { kind: steps, value: max_steps }
  - match: 'smolagents.**.*Model.{generate,generate_stream}'
    model: { prompt: messages|0, tools: tools_to_call_from }
  - match: *agent
    when: { argument: managed_agents }
    provides: { tools: { name: managed_agent, effects: delegate } }
  - match: *agent
    when: { argument: add_base_tools }
    provides:
      tools:
        [&search { name: web_search, effects: remote-read }, &visit { name: visit_webpage, effects: fetch }]
  # The local interpreter filters imports, in the agent's own process.
  - match: &code 'smolagents.**.CodeAgent'
    when:
      - { argument: executor_type, is: local, orMissing: true }
      - { argument: executor, not: true }
    sandbox: { kind: host }
    provides: { tools: &python { name: python_interpreter, effects: execute, timeout: 30 } }
  - match: *code
    provides: { tools: { name: python_interpreter, effects: execute } }
  - match: *code
    when: { argument: executor_type, is: docker }
    sandbox: { kind: container }
  - match: *code
    when: { argument: executor_type, is: [e2b, modal, blaxel] }
    sandbox: &remote { kind: remote-service, ephemeral: true, resourceLimits: true }
  - match: 'smolagents.**.DockerExecutor'
    sandbox: { kind: container }
  - match: 'smolagents.**.{E2B,Modal,Blaxel}Executor'
    sandbox: *remote
  - match: 'smolagents.**.tool'
    tool: { handler: '0', takes: named }
  - match: 'smolagents.**.PythonInterpreterTool'
    attached: true
    provides: { tools: *python }
  - match: 'smolagents.**.*SearchTool'
    attached: true
    provides: { tools: *search }
  - match: 'smolagents.**.VisitWebpageTool'
    attached: true
    provides: { tools: *visit }
  - match: 'smolagents.**.{load_tool,Tool.from_hub,ToolCollection.from_hub}'
    extension: { kind: plugin, url: repo_id|collection_slug|0, revision: revision, fetchesCode: true }
  - match: &mcp 'smolagents.**.{MCPClient,ToolCollection.from_mcp}'
    when: { argument: 0.url|server_parameters.url }
    extension: { kind: mcp, url: 0.url|server_parameters.url }
  - match: *mcp
    when: { argument: 0.url|server_parameters.url|0.command|server_parameters.command, not: true }
    extension: { kind: mcp, command: command }
  - match: 'smolagents.**.GradioUI.launch'
    run: {}
  - match: *agent
    when: { argument: verbosity_level, is: [0, -1], not: true }
    narrates: true
