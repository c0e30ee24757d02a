name: Agent Client Protocol
language: python
packages: ['acp']
checked: agentclientprotocol/python-sdk at 769f582 (the connections and their methods)
calls:
  # The agent at the other end has tools of its own, which cannot be seen from here.
  - match: 'acp.**.{ClientSideConnection,connect_to_agent,spawn_agent_process}'
    agent: { separate: true }
    provides: { tools: { name: acp_agent, effects: unknown } }
  - { match: 'acp.**.prompt', run: { prompt: prompt|0 } }
  - { match: 'acp.**.request_permission', asks: tool_call|all }
  - { match: 'acp.**.create_terminal', effects: { kind: execute, target: command|0, args: args } }
  - { match: 'acp.**.read_text_file', effects: { kind: file-read, target: path|0 } }
  - { match: 'acp.**.write_text_file', effects: { kind: file-write, target: path } }
