name: LlamaIndex
language: typescript
packages: ['llamaindex', '@llamaindex/*']
checked: '@llamaindex/workflow 1.1.24 and @llamaindex/core 0.6.22 (types; the agent has no step limit)'
calls:
  - match: '{llamaindex,@llamaindex/workflow}.{agent,FunctionAgent}'
    agent: { tools: tools, prompt: systemPrompt }
  - match: '{llamaindex,@llamaindex/workflow}.{agent,multiAgent}.{run,runStream}'
    run: { prompt: '0' }
  - match: '{llamaindex,@llamaindex/core}.{tool,FunctionTool.from}'
    tool: { name: name, description: description, handler: execute|0, schema: parameters, takes: object }
  - match: '@llamaindex/{openai,anthropic,google,ollama}.*.{chat,complete,exec}'
    model: { prompt: messages|prompt, tools: tools }
  - match: 'llamaindex.**.{queryTool,QueryEngineTool}'
    attached: true
    provides: { tools: { name: query_engine, effects: memory-read } }
  - match: 'llamaindex.**.{asQueryEngine.query,asRetriever.retrieve}'
    effects: { kind: memory-read }
    returns: stored
