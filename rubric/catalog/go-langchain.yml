name: LangChainGo
language: go
packages: 'tmc/langchaingo/*'
checked: tmc/langchaingo at 8fea3de6 (signatures and the default of five iterations)
calls:
  - { match: 'tmc/langchaingo/llms.WithTools', fields: { tools: '0' } }
  - {
      match: ['tmc/langchaingo/llms{,/*}.**.GenerateContent', '?.GenerateContent'],
      fields: { prompt: '1' },
      model: { prompt: '1', tools: tools },
    }
  - { match: 'tmc/langchaingo/llms.GenerateFromSinglePrompt', model: { prompt: '2' } }
  - match: 'tmc/langchaingo/llms.FunctionDefinition'
    tool: { name: Name, description: Description, schema: Parameters, takes: object, validates: false }
  - {
      match: 'tmc/langchaingo/agents.New{OneShot,Conversational,OpenAIFunctions}Agent',
      agent: { tools: '1' },
    }
  - { match: 'tmc/langchaingo/agents.WithMaxIterations', limits: { kind: steps, value: '0' } }
  - { match: 'tmc/langchaingo/agents.NewExecutor', limits: { kind: steps, default: 5 } }
  - { match: 'tmc/langchaingo/chains.{Run,Call}', run: { prompt: '2' } }
