name: LangChain community tools
language: python
packages: ['langchain_{community,experimental}']
partial: true
checked: langchain-ai/langchain-community at bc87773 and langchain-experimental at dd5731b (tool names, toolkits, the iteration default and most signatures); langchain-community 0.4.2 (the names of chat models, and the search methods of FAISS and Chroma); the `VectorStore` that the stores extend at 01fcf4a45 of langchain-ai/langchain (search methods); what other stores add was not checked
calls:
  - match: 'langchain_community.**.ShellTool'
    attached: true
    provides: { tools: { name: terminal, effects: execute } }
  - match: 'langchain_community.**.ShellTool'
    when: { argument: ask_human_input }
    attached: true
    approval: {}
  - match: 'langchain_experimental.**.PythonREPLTool'
    attached: true
    provides: { tools: { name: Python_REPL, effects: execute } }
  - match: 'langchain_experimental.**.PythonAstREPLTool'
    attached: true
    provides: { tools: { name: python_repl_ast, effects: execute } }
  - match: 'langchain_{community,experimental}.**.{PythonREPL,PythonREPLTool,PythonAstREPLTool,ShellTool,BashProcess}.{run,invoke}'
    effects: { kind: execute, target: command|commands|0, shell: true, timeout: { value: timeout } }
  - match: 'langchain_experimental.**.{create_pandas_dataframe_agent,create_csv_agent,create_python_agent}'
    agent: {}
    provides: { tools: { name: python_repl, effects: execute } }
    limits: { kind: steps, value: max_iterations, default: 15 }
  - match: 'langchain_community.**.FileManagementToolkit'
    provides:
      only: selected_tools
      tools:
        - &read { name: read_file, effects: file-read }
        - { name: list_directory, effects: file-read }
        - { name: file_search, effects: file-read }
        - &write { name: write_file, effects: file-write }
        - { name: copy_file, effects: file-write }
        - { name: move_file, effects: file-write }
        - &delete { name: file_delete, effects: file-delete }
  - match: 'langchain_community.**.{ReadFileTool,ListDirectoryTool,FileSearchTool}'
    attached: true
    provides: { tools: *read }
  - match: 'langchain_community.**.{WriteFileTool,CopyFileTool,MoveFileTool}'
    attached: true
    provides: { tools: *write }
  - match: 'langchain_community.**.DeleteFileTool'
    attached: true
    provides: { tools: *delete }
  - match: 'langchain_community.**.{RequestsToolkit,Requests*Tool}'
    provides: { tools: { name: requests, effects: fetch } }
  - match: 'langchain_community.**.load_tools'
    when: { argument: tool_names|0, is: terminal }
    provides: { tools: { name: terminal, effects: execute } }
  - match: 'langchain_community.**.load_tools'
    when: { argument: tool_names|0, is: [requests, requests_all, requests_get, requests_post] }
    provides: { tools: { name: requests, effects: fetch } }
  - match: 'langchain_community.**.{SQLDatabaseToolkit,QuerySQLDataBaseTool,QuerySQLDatabaseTool}'
    provides: { tools: { name: sql_db_query, effects: query } }
  - match: 'langchain_community.**.create_sql_agent'
    agent: {}
    provides: { tools: { name: sql_db_query, effects: query } }
    limits: { kind: steps, value: max_iterations, default: 15 }
  - match: 'langchain_community.**.SQLDatabase.**.{run,run_no_throw}'
    effects: { kind: query, target: command|0, parameters: parameters }
  - match: 'langchain_community.**.PlayWrightBrowserToolkit.from_browser'
    provides: { tools: { name: navigate_browser, effects: [browse, fetch] } }
  - match: 'langchain_community.**.GmailToolkit'
    provides:
      {
        tools: [{ name: search_gmail, effects: remote-read }, { name: send_gmail_message, effects: message }],
      }
  - match: 'langchain_community.**.SlackToolkit'
    provides:
      { tools: [{ name: get_messages, effects: remote-read }, { name: send_message, effects: message }] }
  - match: 'langchain_community.**.{TavilySearchResults,DuckDuckGoSearch*,BraveSearch,GoogleSerperRun,GoogleSerperResults,WikipediaQueryRun,ArxivQueryRun}'
    attached: true
    provides: { tools: { name: search, effects: remote-read } }
  - match: 'langchain_community.**.{TavilySearchResults,DuckDuckGoSearch*,*QueryRun,*APIWrapper,SearxSearchWrapper}.{run,invoke,ainvoke,results}'
    effects: { kind: remote-read }
  - match: 'langchain_community.**.{WebBaseLoader,RecursiveUrlLoader,AsyncHtmlLoader,UnstructuredURLLoader}'
    effects: { kind: fetch, target: web_path|web_paths|url|urls|0 }
  - match: 'langchain_community.**.{TextLoader,PyPDFLoader,PyMuPDFLoader,CSVLoader,DirectoryLoader,Docx2txtLoader}'
    effects: { kind: file-read, target: file_path|path|0 }
  - match: 'langchain_community.**.*Loader.{load,aload,lazy_load,load_and_split}'
    effects: []
  - match: 'langchain_community.**.Chat*.{invoke,ainvoke,stream,astream}'
    model: { prompt: input|0 }
  - match: 'langchain_community.vectorstores.**.{similarity_search*,asimilarity_search*,*max_marginal_relevance_search*,as_retriever.invoke}'
    effects: { kind: memory-read }
    returns: stored
  - match: 'langchain_community.vectorstores.**.{add_texts,add_documents,aadd_texts,aadd_documents}'
    effects: { kind: memory-write }
  - match: 'langchain_community.**.{SQL,Redis,Postgres}ChatMessageHistory'
    memory: { kind: conversation, namespaced: true }
  # It takes a path and no session.
  - match: 'langchain_community.**.FileChatMessageHistory'
    memory: { kind: conversation }
  - match: 'langchain_community.**.FAISS.load_local'
    when: { argument: allow_dangerous_deserialization }
    extension: { kind: model-file, url: folder_path|0 }
