name: LlamaIndex
language: python
packages: ['llama_index']
checked: run-llama/llama_index at 011ea534c (the workflow agents, their iteration limit and `FunctionTool`), 01922fb3e (index methods), 0eef586af (the MCP helpers) and 1b9c3aab1 (`to_tool_list`), and one revision each of the code interpreter, database, Requests, Playwright, Gmail, Calendar, Slack, Notion, GraphQL, Tavily, Wikipedia and DuckDuckGo specs and of the simple web reader; other readers, models and the other specs were not checked
calls:
  - match:
      - 'llama_index.**.{FunctionAgent,ReActAgent,CodeActAgent}'
      - 'llama_index.**.{AgentWorkflow.from_tools_or_functions,*Agent.from_tools}'
    agent: { tools: tools|tools_or_functions|0, prompt: system_prompt }
    limits: [{ kind: steps, value: max_iterations, default: 20 }, { kind: run-time, value: timeout }]
  - match: 'llama_index.**.{*Agent,AgentWorkflow,from_tools_or_functions,from_tools}.{run,chat,achat,stream_chat}'
    run: { prompt: user_msg|0 }
    limits: { kind: steps, value: max_iterations }
  - match: 'llama_index.**.CodeActAgent'
    tool: { handler: code_execute_fn, takes: named, registers: true }
  - match: 'llama_index.**.FunctionTool.from_defaults'
    tool:
      { name: name|1, description: description|2, handler: fn|async_fn|0, schema: fn_schema, takes: named }
  - match: 'llama_index.{llms,core.Settings.llm}.**.{chat,achat,complete,acomplete,stream_chat,astream_chat}'
    model: { prompt: messages|prompt|0 }
  - match: 'llama_index.**.{chat_with_tools,achat_with_tools,astream_chat_with_tools}'
    model: { prompt: user_msg|chat_history, tools: tools|0 }
  # A workflow waits here until its caller sends the person's answer.
  - match: ['llama_index.**.Context.wait_for_event', '?.wait_for_event']
    when: { argument: '0', is: HumanResponseEvent }
    asks: waiter_event
  - match: 'llama_index.**.{QueryEngineTool,RetrieverTool,QueryEngineTool.from_defaults,RetrieverTool.from_defaults}'
    attached: true
    provides: { tools: { name: query_engine, effects: memory-read } }
  - match: 'llama_index.**.{as_query_engine,as_retriever,as_chat_engine}.{query,aquery,retrieve,aretrieve,chat,achat}'
    effects: { kind: memory-read }
    returns: stored
  - match: 'llama_index.**.{*Index,*Index.from_*,load_index_from_storage}.{insert,insert_nodes,delete_nodes,delete_ref_doc,update_ref_doc,refresh_ref_docs}'
    effects: { kind: memory-write }
  - match: ['llama_index.vector_stores.**.*VectorStore', 'llama_index.**.load_index_from_storage']
    memory: { kind: store }
  - match: 'llama_index.**.SimpleDirectoryReader'
    effects: { kind: file-read, target: input_dir|input_files|0 }
  - match: 'llama_index.readers.web.*.load_data'
    effects: { kind: fetch, target: urls|0 }
  - match: 'llama_index.tools.**.CodeInterpreterToolSpec'
    attached: true
    provides: { tools: { name: code_interpreter, effects: execute, timeout: 60 } }
  - match: 'llama_index.tools.**.DatabaseToolSpec'
    attached: true
    provides: { tools: { name: load_data, effects: query } }
  - match: 'llama_index.tools.**.{*Search,Tavily,Exa,Wikipedia,Arxiv,Notion}ToolSpec'
    attached: true
    provides: { tools: { name: search, effects: remote-read } }
  - match: 'llama_index.tools.**.GraphQLToolSpec'
    attached: true
    provides: { tools: { name: graphql_request, effects: [remote-read, remote-write] } }
  - match: 'llama_index.tools.**.RequestsToolSpec.to_tool_list'
    attached: true
    provides:
      only: spec_functions|0
      tools:
        - { name: get_request, effects: fetch }
        - { name: post_request, effects: [fetch, remote-write] }
        - { name: put_request, effects: [fetch, remote-write] }
        - { name: patch_request, effects: [fetch, remote-write] }
        - { name: delete_request, effects: [fetch, remote-delete] }
  - match: 'llama_index.tools.**.PlaywrightToolSpec{,.from_*}.to_tool_list'
    attached: true
    provides:
      only: spec_functions|0
      tools:
        - { name: navigate_to, effects: [browse, fetch] }
        - { name: click, effects: browse }
        - { name: extract_text, effects: browse }
  - match: 'llama_index.tools.**.GmailToolSpec.to_tool_list'
    attached: true
    provides:
      only: spec_functions|0
      tools:
        - { name: load_data, effects: remote-read }
        - { name: search_messages, effects: remote-read }
        - { name: create_draft, effects: remote-write }
        - { name: update_draft, effects: remote-write }
        - { name: send_draft, effects: message }
  - match: 'llama_index.tools.**.GoogleCalendarToolSpec.to_tool_list'
    attached: true
    provides:
      only: spec_functions|0
      tools:
        - { name: load_data, effects: remote-read }
        - { name: create_event, effects: remote-write }
  - match: 'llama_index.tools.**.SlackToolSpec.to_tool_list'
    attached: true
    provides:
      only: spec_functions|0
      tools:
        - { name: load_data, effects: remote-read }
        - { name: fetch_channels, effects: remote-read }
        - { name: send_message, effects: message }
  - match: 'llama_index.**.{,a}get_tools_from_mcp_url'
    when: { argument: client|1, not: true }
    extension: { kind: mcp, url: command_or_url|0 }
  - match: &mcp 'llama_index.**.BasicMCPClient'
    when: { argument: args }
    extension: { kind: mcp, command: command_or_url|0, args: args, env: env }
  - match: *mcp
    when: { argument: args, not: true }
    extension: { kind: mcp, url: command_or_url|0 }
  - match: 'llama_index.**.*Agent.from_tools'
    when: { argument: verbose }
    narrates: true
