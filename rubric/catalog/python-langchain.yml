name: LangChain
language: python
packages:
  - 'langchain'
  - 'langchain_{core,classic,text_splitters}'
  - 'langchain_{openai,anthropic,google_genai,google_vertexai,aws,ollama,groq,mistralai,fireworks,together,deepseek,xai,cohere,huggingface,litellm,openrouter,nvidia_ai_endpoints}'
checked: langchain-ai/langchain at 0edd7e05d and b47858488 (the shell and its policies), 004451926 and 06be98b69 (tool constructors), 0fb7dff8c and 2bc151cf8 (the executor and its limits), 314edb33a, 581a28cea, 02243d73e and 03c5d6775 (middleware names, approval and call limits), 0dcdb43d1 (Anthropic’s middleware) and 225c36ca5 (forwarded tool names); the step default of `create_agent`, models, retrievers and tracing were not checked
calls:
  - match:
      - 'langchain*.**.{init_chat_model,BaseChatModel,BaseLanguageModel}.{invoke,ainvoke,stream,astream}'
      - 'langchain*.**.{init_chat_model,BaseChatModel}.{with_structured_output,with_retry,with_config,with_fallbacks,bind}.{invoke,ainvoke,stream,astream}'
      # Not every `Chat*` class: prompt templates have `invoke` too.
      - 'langchain*.**.{AzureChatOpenAI,ChatOpenAI,ChatAnthropic*,ChatGoogle*,ChatVertexAI,ChatBedrock*,ChatOllama,ChatGroq,ChatMistralAI,ChatFireworks,ChatTogether,ChatDeepSeek,ChatXAI,ChatCohere,ChatHuggingFace,ChatLiteLLM,ChatOpenRouter,ChatNVIDIA}.{invoke,ainvoke,stream,astream}'
      - 'langchain{,_classic}.**.{LLMChain,ConversationChain}.{run,arun,predict,apredict,invoke,ainvoke,acall}'
      - 'langchain*.**.{Chat*,AzureChatOpenAI}.with_structured_output.{invoke,ainvoke}'
    model: { prompt: input|0 }
  - match:
      [
        'langchain*.**.bind_tools.**.{invoke,ainvoke,stream,astream}',
        '?.bind_tools.{invoke,ainvoke,stream,astream}',
      ]
    model: { prompt: input|0, tools: this.tools|this.0 }
  - match: 'langchain_openai.**.{ChatOpenAI,AzureChatOpenAI}'
    credential: { provider: openai }
  - match: 'langchain_anthropic.**.ChatAnthropic'
    credential: { provider: anthropic }

  - match: '{langchain,langchain_core,langchain_classic}.{tools,tools.convert,agents}.tool'
    tool: { name: '0', description: description, handler: '0', schema: args_schema, takes: named }
  - match: '{langchain,langchain_core,langchain_classic}.**.StructuredTool.from_function'
    tool:
      {
        name: name|2,
        description: description|3,
        handler: func|coroutine|0,
        schema: args_schema,
        takes: named,
      }
  - match: '{langchain,langchain_core,langchain_classic}.**.Tool.from_function'
    tool:
      {
        name: name|1,
        description: description|2,
        handler: func|coroutine|0,
        schema: args_schema,
        takes: named,
      }
  - match: '{langchain,langchain_core,langchain_classic}.**.{StructuredTool,Tool}'
    tool:
      {
        name: name|0,
        description: description|2,
        handler: func|coroutine|1,
        schema: args_schema,
        takes: named,
      }
  - match: '{langchain,langchain_core,langchain_classic}.**.BaseTool'
    tool: { name: name, description: description, handler: _arun|_run, schema: args_schema, takes: named }
  - match: '{langchain,langchain_core,langchain_classic}.**.create_retriever_tool'
    attached: true
    provides: { tools: { name: retriever, effects: memory-read } }

  - match: 'langchain.**.create_agent'
    agent:
      tools: tools|1
      prompt: system_prompt
      hooks: middleware
      hookMethods: [wrap_tool_call, awrap_tool_call]
    limits: { kind: steps, default: 9999 }
  - match: 'langchain.**.create_agent.**.{invoke,ainvoke,stream,astream,astream_events}'
    run: { prompt: input|0 }
    limits: { kind: steps, value: config.recursion_limit|1.recursion_limit }
  - match: 'langchain.**.create_agent.with_config'
    limits: { kind: steps, value: recursion_limit|0.recursion_limit|config.recursion_limit }
  - match: '{langchain,langchain_classic}.**.{AgentExecutor,AgentExecutor.from_agent_and_tools}'
    agent: { tools: tools|1 }
    limits: &executor
      - { kind: steps, value: max_iterations, default: 15 }
      - { kind: run-time, value: max_execution_time }
  - match: '{langchain,langchain_classic}.**.initialize_agent'
    agent: { tools: tools|0 }
    limits: *executor
  - match: '{langchain,langchain_classic}.**.{AgentExecutor,from_agent_and_tools,initialize_agent}.{invoke,ainvoke,run,arun,stream,astream}'
    run: { prompt: input|0 }

  - match: 'langchain.agents.**.{wrap_tool_call,wrap_model_call,before_model,after_model,before_agent,after_agent,dynamic_prompt,hook_config}'
    intrinsic: keep
  - match: 'langchain.**.HumanInTheLoopMiddleware'
    attached: true
    approval: { tools: interrupt_on|0 }
  - match: 'langchain.**.{ModelCallLimitMiddleware,ToolCallLimitMiddleware}'
    when: { argument: tool_name, not: true }
    attached: true
    limits: { kind: steps, value: run_limit|thread_limit }
  # A cap on one tool leaves the loop unbounded.
  - match: 'langchain.**.ToolCallLimitMiddleware'
    when: { argument: tool_name }
    attached: true
    limits: { kind: rate, value: run_limit|thread_limit }
  - match: 'langchain.**.PIIMiddleware'
    attached: true
    secret: redaction
  - match: 'langchain.**.ShellToolMiddleware'
    attached: true
    provides: { tools: { name: shell, effects: execute, timeout: 30 } }
  - match: 'langchain_anthropic.**.ClaudeBashToolMiddleware'
    attached: true
    provides: { tools: { name: bash, effects: execute, timeout: 30 } }
  - match: 'langchain{,_anthropic}.**.{ShellTool,ClaudeBashTool}Middleware'
    when: { argument: redaction_rules }
    attached: true
    secret: redaction
  - match: 'langchain_anthropic.**.FilesystemClaudeTextEditorMiddleware'
    attached: true
    provides: { tools: { name: str_replace_based_edit_tool, effects: [file-read, file-write] } }
  - match: 'langchain_anthropic.**.FilesystemClaudeMemoryMiddleware'
    attached: true
    provides: { tools: { name: memory, effects: [memory-read, memory-write] } }
    memory: { kind: store }
  - match: 'langchain.**.DockerExecutionPolicy'
    attached: true
    sandbox:
      {
        kind: container,
        network: closed,
        ephemeral: true,
        allowsNetwork: network_enabled,
        dockerArgs: extra_run_args,
        flags: { --user: user, --read-only: read_only_rootfs, --memory: memory_bytes, --cpus: cpus },
      }
  - match: 'langchain.**.CodexSandboxExecutionPolicy'
    attached: true
    sandbox: { kind: os-profile, network: closed }
  - match: 'langchain.**.HostExecutionPolicy'
    attached: true
    sandbox: { kind: host }
  - match: 'langchain.**.FilesystemFileSearchMiddleware'
    attached: true
    provides:
      { tools: [{ name: glob_search, effects: file-read }, { name: grep_search, effects: file-read }] }
  - match: 'langchain_core.**.InMemoryRateLimiter'
    limits: { kind: rate, value: requests_per_second, default: 1 }
  - match: 'langchain_core.**.LangChainTracer'
    log: trace
    telemetry: { content: true }
  - match: 'langchain_core.**.{VectorStore,VectorStoreRetriever,BaseRetriever}.{similarity_search*,asimilarity_search*,*max_marginal_relevance_search*,invoke,ainvoke}'
    effects: { kind: memory-read }
    returns: stored
  - match: 'langchain_core.**.VectorStore.{add_texts,add_documents,aadd_texts,aadd_documents}'
    effects: { kind: memory-write }
  # Before version 0.1, the community's tools were part of this package, which still forwards to them.
  - match: 'langchain{,_classic}.**.{ShellTool,PythonREPLTool,PythonAstREPLTool}'
    attached: true
    provides: { tools: { name: terminal, effects: execute } }
  - match: 'langchain{,_classic}.**.{ReadFile,ListDirectory,FileSearch}Tool'
    attached: true
    provides: { tools: { name: read_file, effects: file-read } }
  - match: 'langchain{,_classic}.**.{Write,Copy,Move}FileTool'
    attached: true
    provides: { tools: { name: write_file, effects: file-write } }
  - match: 'langchain{,_classic}.**.DeleteFileTool'
    attached: true
    provides: { tools: { name: file_delete, effects: file-delete } }
  - match: 'langchain{,_classic}.**.Requests{Get,Post,Put,Patch,Delete}Tool'
    attached: true
    provides: { tools: { name: requests, effects: fetch } }
  - match: 'langchain{,_classic}.**.QuerySQLDataBaseTool'
    attached: true
    provides: { tools: { name: sql_db_query, effects: query } }
  - match: 'langchain{,_classic}.**.{Gmail,Slack,O365}SendMessage'
    attached: true
    provides: { tools: { name: send_message, effects: message } }
  - match: 'langchain{,_classic}.**.{DuckDuckGoSearchRun,DuckDuckGoSearchResults,BraveSearch,GoogleSerperRun,GoogleSerperResults,WikipediaQueryRun,ArxivQueryRun}'
    attached: true
    provides: { tools: { name: search, effects: remote-read } }
  - match: 'langchain.**.{PythonREPL,BashProcess}.run'
    effects: { kind: execute, target: command|commands|0, shell: true }
  - match: 'langchain{,_classic}.**.*APIWrapper.{run,arun,results}'
    effects: { kind: remote-read }
  - match: 'langchain{,_classic}.**.load_tools'
    when: { argument: tool_names|0, is: [terminal, python_repl] }
    provides: { tools: { name: terminal, effects: execute } }
  - match: 'langchain{,_classic}.**.load_tools'
    when: { argument: tool_names|0, is: [requests, requests_all, requests_get, requests_post] }
    provides: { tools: { name: requests, effects: fetch } }
  - match: 'langchain*.**.{HuggingFace,HuggingFaceBge,SentenceTransformer,FastEmbed}Embeddings'
    extension: { kind: model-file, url: model_name|model, revision: model_kwargs.revision }
  - match: '{langchain,langchain_classic}.**.{AgentExecutor,AgentExecutor.from_agent_and_tools,initialize_agent}'
    when: { argument: verbose }
    narrates: true
  - match: 'langchain*.**.ToolRuntime.store.{get,aget,search,asearch}'
    effects: { kind: memory-read, parameters: namespace|0 }
    returns: stored
  - match: 'langchain*.**.ToolRuntime.store.{put,aput,delete,adelete}'
    effects: { kind: memory-write, parameters: namespace|0 }
