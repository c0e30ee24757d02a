name: mem0
language: python
packages: ['mem0']
checked: mem0ai/mem0 at 8d5b7865b (signatures and the telemetry default)
calls:
  - match: 'mem0.{*Memory,*Memory.from_config,*MemoryClient}'
    memory: { kind: store }
    telemetry: { content: false, unless: MEM0_TELEMETRY }
  - match: 'mem0.{*Memory,*Memory.from_config,*MemoryClient}.{search,get,get_all,history}'
    effects: { kind: memory-read, parameters: user_id|agent_id|run_id|filters }
    returns: stored
  - match: 'mem0.{*Memory,*Memory.from_config,*MemoryClient}.{add,update,delete,delete_all,delete_users,batch_update,batch_delete,reset}'
    effects: { kind: memory-write, parameters: user_id|agent_id|run_id }
