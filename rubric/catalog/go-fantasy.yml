name: Fantasy
language: go
packages: 'charm_land/fantasy{,/*}'
checked: charmbracelet/fantasy at f6d4d1e (signatures, and that there is no step limit by default)
calls:
  - { match: 'charm_land/fantasy.WithTools', fields: { tools: 0- } }
  - { match: 'charm_land/fantasy.WithSystemPrompt', fields: { prompt: '0' } }
  - { match: 'charm_land/fantasy.NewAgent', fields: { model: '0' }, agent: { tools: tools, prompt: prompt } }
  - { match: 'charm_land/fantasy.{NewAgent,Agent}.{Generate,Stream}', run: { prompt: 1.Prompt } }
  - {
      match: 'charm_land/fantasy.New{,Parallel}AgentTool',
      fields: { Name: '0' },
      tool: { name: '0', description: '1', schema: '0', handler: '2', takes: object },
    }
  - { match: 'charm_land/fantasy.StepCountIs', limits: { kind: steps, value: '0' } }
  - { match: 'charm_land/fantasy.MaxTokensUsed', limits: { kind: cost, value: '0' } }
