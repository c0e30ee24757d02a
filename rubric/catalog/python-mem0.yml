name: mem0
language: python
packages: ['mem0']
checked: Not checked against a source.
calls:
  - match: 'mem0.{*Memory,*Memory.from_config,*MemoryClient}'
    memory: { kind: store }
    telemetry: { content: false, unless: MEM0_TELEMETRY }
  - match: 'mem0.{*Memory,*Memory.from_config,*MemoryClient}.{search,get,get_all,history}'
    effects: { kind: memory-read, parameters: user_id|agent_id|run_id|filters }
    returns: stored
  - match: 'mem0.{*Memory,*Memory.from_config,*MemoryClient}.{add,update,delete,delete_all,reset}'
    effects: { kind: memory-write, parameters: user_id|agent_id|run_id }
