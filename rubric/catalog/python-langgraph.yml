name: LangGraph
language: python
packages: ['langgraph', 'langgraph_{sdk,api,supervisor,swarm}']
checked: langchain-ai/langgraph at f09cfe8ff (the recursion limit, and prebuilt and SDK signatures)
calls:
  - match: 'langgraph.**.create_react_agent'
    agent: { tools: tools|1, prompt: prompt|state_modifier }
    limits: &default
      kind: steps
      default: 10007
      before: { package: langgraph, release: 1.0.6, default: 25 }
  - match: 'langgraph.**.ToolNode'
    agent: { tools: tools|0, hooks: awrap_tool_call|wrap_tool_call }
  - match: 'langgraph.**.{StateGraph,MessageGraph}.**.compile'
    limits: *default
  - match: 'langgraph_supervisor.**.create_supervisor'
    agent: { tools: tools, prompt: prompt, subagents: agents|0 }
  - match: ['langgraph.**.create_react_agent', 'langgraph.**.StateGraph.**.compile']
    when: { argument: interrupt_before, is: [tools, '*'] }
    approval: {}
  - match: 'langgraph.**.{compile,create_react_agent,CompiledStateGraph,Pregel,with_config}.{invoke,ainvoke,stream,astream,astream_events}'
    run: { prompt: input|0 }
    limits: { kind: steps, value: config.recursion_limit|1.recursion_limit }
  - match: 'langgraph.**.with_config'
    limits: { kind: steps, value: recursion_limit|0.recursion_limit|config.recursion_limit }
  - { match: 'langgraph.**.StateGraph.**.add_node', intrinsic: add-node }
  - match: 'langgraph.types.interrupt'
    asks: value|0
  - match: 'langgraph.**.RunnableConfig'
    intrinsic: record
  - match: 'langgraph.func.{task,entrypoint}'
    intrinsic: keep

  # In-memory checkpointers and stores end with the process, so they are left out.
  - match:
      - 'langgraph.checkpoint.**.{*SqliteSaver,*PostgresSaver,*RedisSaver,*MongoDBSaver}'
      - 'langgraph.checkpoint.**.*Saver.from_conn_string'
    memory: { kind: conversation, namespaced: true }
  - match:
      [
        'langgraph.store.**.{*SqliteStore,*PostgresStore,*RedisStore}',
        'langgraph.store.**.*Store.from_conn_string',
      ]
    memory: { kind: store }
  - match: 'langgraph.**.{get_store,*Store,*Store.from_conn_string,store}.{get,aget,search,asearch}'
    effects: { kind: memory-read, parameters: namespace|0 }
    returns: stored
  - match: 'langgraph.**.{get_store,*Store,*Store.from_conn_string,store}.{put,aput,delete,adelete}'
    effects: { kind: memory-write, parameters: namespace|0 }
  - match: 'langgraph.**.{EncryptedSerializer,EncryptedSerializer.from_pycryptodome_aes}'
    secret: encryption

  - match: ['langgraph_sdk.**.runs.{create,stream,wait}', '?.runs.{create,stream,wait}']
    run: { prompt: input }
    limits: { kind: steps, value: config.recursion_limit }
  - match: 'langgraph_sdk.**.crons.{create,create_for_thread}'
    run: { prompt: input }
  - match: ['langgraph_sdk.**.runs.{cancel,cancel_many}', '?.runs.{cancel,cancel_many}']
    limits: { kind: cancellation }
  # The server keeps the messages of each thread that it runs on.
  - match: ['langgraph_sdk.**.runs.{create,stream,wait}', '?.runs.{create,stream,wait}']
    when: { argument: thread_id|0 }
    memory: { kind: conversation, namespaced: true }
  - match: ['langgraph_sdk.**.store.{get_item,search_items}', '?.store.{get_item,search_items}']
    effects: { kind: memory-read, parameters: '0' }
    returns: stored
  - match: ['langgraph_sdk.**.store.{put_item,delete_item}', '?.store.{put_item,delete_item}']
    effects: { kind: memory-write, parameters: '0' }
