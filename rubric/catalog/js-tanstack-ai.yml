name: TanStack AI
language: typescript
packages: '@tanstack/ai{,-client,-react,-openai,-anthropic,-gemini,-ollama,-openrouter,-grok,-groq}'
checked: TanStack/ai at d3aa10493 (`chat`, `toolDefinition` and the default of five iterations); @tanstack/ai-openai 1.2.1 and ai-anthropic 0.18.11 (the providers’ tools); the other adapters were not checked
calls:
  - { match: '@tanstack/ai.chat', model: { prompt: messages, tools: tools } }
  - {
      match: '@tanstack/ai.chat',
      when: &tools { argument: tools },
      agent: { tools: tools, prompt: systemPrompts },
    }
  - match: '@tanstack/ai.chat'
    when: [*tools, { argument: agentLoopStrategy, is: [], orMissing: true }]
    limits: { kind: steps, default: 5 }
  - { match: '@tanstack/ai.chat', when: { argument: abortController }, limits: { kind: cancellation } }
  - { match: '@tanstack/ai.maxIterations', attached: true, limits: { kind: steps, value: '0' } }
  - match: '@tanstack/ai.toolDefinition.server'
    tool:
      name: this.name
      description: this.description
      handler: '0'
      schema: this.inputSchema
      outputSchema: this.outputSchema
      needsApproval: this.needsApproval
      takes: object
  - match: '@tanstack/ai-*.webSearch{,Preview}Tool'
    attached: true
    provides: { tools: { name: web_search, effects: remote-read, hosted: true } }
  - match: '@tanstack/ai-*.webFetchTool'
    attached: true
    provides: { tools: { name: web_fetch, effects: fetch, hosted: true } }
  - match: '@tanstack/ai-*.code{Execution,Interpreter}Tool'
    attached: true
    provides: { tools: { name: code_execution, effects: execute, hosted: true } }
