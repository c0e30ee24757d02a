name: Anthropic
language: typescript
packages: ['@anthropic-ai/{sdk,bedrock-sdk,vertex-sdk,foundry-sdk}']
checked: '@anthropic-ai/sdk 1.25.0 (method names, the runner’s limit, and that `betaTool` does not validate)'
calls:
  - match: ['@anthropic-ai/sdk', '@anthropic-ai/sdk.Anthropic']
    credential: { provider: anthropic }
  - match:
      - '@anthropic-ai/{sdk,bedrock-sdk,vertex-sdk,foundry-sdk}.**.messages.{create,stream,parse}'
      - '?.messages.{create,stream}'
    model: { prompt: messages, tools: tools }
  - match: '@anthropic-ai/sdk.**.messages.toolRunner'
    agent: { tools: tools, prompt: messages }
    limits: { kind: steps, value: max_iterations }
  - match: '@anthropic-ai/sdk.{betaZodTool,betaStandardSchemaTool}'
    tool: { name: name, description: description, handler: run, schema: inputSchema, takes: object }
  - match: '@anthropic-ai/sdk.betaTool'
    tool:
      {
        name: name,
        description: description,
        handler: run,
        schema: inputSchema,
        takes: object,
        validates: false,
      }
