name: Eino
language: go
packages: 'cloudwego/eino{,-ext}/*'
checked: cloudwego/eino-examples (how the calls are written); the two step defaults against cloudwego/eino at ca0441ac0; the typed constructor only against programs that call it
calls:
  - match: 'cloudwego/eino/{flow/agent/react.NewAgent,adk.NewChatModelAgent,adk.NewTypedChatModelAgent,adk/prebuilt/deep.New}'
    agent: { tools: 1.ToolsConfig.Tools|1.ToolsConfig.ToolsNodeConfig.Tools, prompt: 1.Instruction }
  - match: 'cloudwego/eino/flow/agent/react.NewAgent'
    limits: { kind: steps, value: 1.MaxStep, default: 12 }
  - match: 'cloudwego/eino/adk.New{,Typed}ChatModelAgent'
    limits: { kind: steps, value: 1.MaxIterations, default: 20 }
  - match: 'cloudwego/eino/adk/prebuilt/deep.New'
    limits: { kind: steps, value: 1.MaxIteration }
  - { match: 'cloudwego/eino/compose.NewToolNode', agent: { tools: 1.Tools } }
  - {
      match: 'cloudwego/eino/{flow/agent/react,adk}.{NewAgent,Agent,NewRunner,Runner}.{Generate,Stream,Query,Run}',
      run: { prompt: '1' },
    }
  - match: 'cloudwego/eino/components/tool/utils.Infer{,Optionable}{,Stream}Tool'
    tool: { name: '0', description: '1', schema: '0', handler: '2', takes: object }
  - match: 'cloudwego/eino/components/tool/utils.New{,Stream}Tool'
    tool: { name: 0.Name, description: 0.Desc, schema: 0.ParamsOneOf, handler: '1', takes: object }
  - { match: 'cloudwego/eino{,-ext}/components/model{,/*}.**.{Generate,Stream}', model: { prompt: '1' } }
