name: Google ADK
language: go
packages: 'google_golang_org/adk/*'
checked: google/adk-go at 0a51e153 (signatures)
calls:
  - { match: 'google_golang_org/adk/agent/llmagent.New', agent: { tools: 0.Tools, prompt: 0.Instruction } }
  - match: 'google_golang_org/adk/tool/functiontool.New'
    tool:
      {
        name: 0.Name,
        description: 0.Description,
        schema: 0.InputSchema|0.Name,
        needsApproval: 0.RequireConfirmation,
        handler: '1',
        takes: object,
      }
  - { match: 'google_golang_org/adk/runner.{New,Runner}.Run', run: { prompt: '3' } }
