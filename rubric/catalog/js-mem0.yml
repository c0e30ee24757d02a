name: mem0
language: typescript
packages: ['mem0ai']
checked: mem0ai 3.3.1 (the telemetry default)
calls:
  - match: ['mem0ai', 'mem0ai.{Memory,MemoryClient}']
    memory: { kind: store }
    telemetry: { content: false, unless: MEM0_TELEMETRY }
  - match: '{mem0ai,mem0ai.Memory,mem0ai.MemoryClient}.{search,get,getAll,history}'
    effects: { kind: memory-read, parameters: userId|user_id|agentId|filters }
    returns: stored
  - match: '{mem0ai,mem0ai.Memory,mem0ai.MemoryClient}.{add,update,delete,deleteAll}'
    effects: { kind: memory-write, parameters: userId|user_id|agentId }
