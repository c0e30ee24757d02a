name: Strands Agents
language: python
packages: ['strands', 'strands_tools']
checked: strands-agents/sdk-python at 1232230d (signatures; it has no step limit) and strands-agents/tools at bddfd3a (names)
calls:
  - match: &agent 'strands.**.Agent'
    agent: { tools: tools|2, prompt: system_prompt }
  - match: 'strands.**.Agent.{invoke_async,stream_async}'
    run: { prompt: prompt|0 }
  - match: 'strands.**.Swarm'
    limits:
      - { kind: steps, value: max_iterations, default: 20 }
      - { kind: run-time, value: execution_timeout, default: 900 }
  - match: 'strands.{tool,tools.tool,tools.decorator.tool}'
    tool: { name: name, description: description, handler: func|0, takes: named }
  - match: 'strands.**.{File,S3}SessionManager'
    memory: { kind: conversation, namespaced: true }
  - match: *agent
    when: { argument: load_tools_from_directory }
    memory: { kind: workspace-settings }
  # These tools are modules, so only the list that holds them shows them.
  - match: *agent
    when: { argument: tools.*, is: [shell, python_repl, cron, load_tool] }
    provides: { tools: { name: shell, effects: execute } }
  - match: *agent
    when: { argument: tools.*, is: [file_read, editor, image_reader] }
    provides: { tools: { name: file_read, effects: file-read } }
  - match: *agent
    when: { argument: tools.*, is: [file_write, editor] }
    provides: { tools: { name: file_write, effects: file-write } }
  - match: *agent
    when: { argument: tools.*, is: [http_request, rss] }
    provides: { tools: { name: http_request, effects: fetch } }
  - match: *agent
    when: { argument: tools.*, is: use_aws }
    credential: { provider: aws }
    provides: { tools: { name: use_aws, effects: [remote-read, remote-write, remote-delete] } }
  - match: *agent
    when: { argument: tools.*, is: [memory, mem0_memory] }
    memory: { kind: store }
    provides: { tools: { name: memory, effects: [memory-read, memory-write] } }
  - match: *agent
    when: { argument: tools.*, is: retrieve }
    provides: { tools: { name: retrieve, effects: memory-read } }
  - match: *agent
    when: { argument: tools.*, is: [use_agent, use_llm, swarm, workflow] }
    provides: { tools: { name: use_agent, effects: delegate } }
  - match: *agent
    when: { argument: tools.*, is: slack }
    provides: { tools: { name: slack, effects: [remote-read, message] } }
  # Its own handler prints each tool's name, until another is given, or none.
  - match: *agent
    when: [{ argument: callback_handler, not: true }, { argument: callback_handler, is: [null], not: true }]
    narrates: true
