name: LangChain
language: typescript
packages:
  - 'langchain'
  - '@langchain/{core,classic,textsplitters,mcp-adapters}'
  - '@langchain/{openai,anthropic,google,google-genai,google-vertexai,aws,ollama,groq,mistralai,deepseek,xai,cohere}'
checked: langchain 1.6.7 (middleware names) and @langchain/langgraph 1.7.5 (the recursion limit)
calls:
  - match:
      - '{langchain,@langchain/core}.{initChatModel,BaseChatModel}.{invoke,stream}'
      - '@langchain/{openai,anthropic,google*,aws,ollama,groq,mistralai,deepseek,xai,cohere}.*Chat*.{invoke,stream}'
      - '{langchain,@langchain/*}.*.withStructuredOutput.{invoke,stream}'
    model: { prompt: '0' }
  - match: ['{langchain,@langchain/*}.**.bindTools.**.{invoke,stream}', '?.bindTools.{invoke,stream}']
    model: { prompt: '0', tools: this.0 }
  - match: '{langchain,@langchain/core}.tool'
    tool: { name: 1.name, description: 1.description, handler: '0', schema: 1.schema, takes: object }
  - match: '{langchain,@langchain/core}.{DynamicStructuredTool,DynamicTool,StructuredTool,Tool}'
    tool: { name: name, description: description, handler: func|_call, schema: schema, takes: object }
  - match: 'langchain.createAgent'
    agent: { tools: tools, prompt: systemPrompt, hooks: middleware, hookMethods: wrapToolCall }
    limits: { kind: steps, default: 25 }
  - match: 'langchain.createAgent.**.{invoke,stream,streamEvents}'
    run: { prompt: '0' }
    limits: { kind: steps, value: 1.recursionLimit }
  - match: 'langchain.createAgent.withConfig'
    limits: { kind: steps, value: recursionLimit }
  - match: '{langchain,@langchain/classic}.{AgentExecutor,AgentExecutor.fromAgentAndTools}'
    agent: { tools: tools }
    limits: { kind: steps, value: maxIterations, default: 15 }
  - match: 'langchain.createMiddleware'
    intrinsic: first
  - match: 'langchain.humanInTheLoopMiddleware'
    attached: true
    approval: { tools: interruptOn }
  - match: 'langchain.{modelCallLimitMiddleware,toolCallLimitMiddleware}'
    when: { argument: toolName, not: true }
    attached: true
    limits: { kind: steps, value: runLimit|threadLimit }
  - match: 'langchain.{piiMiddleware,piiRedactionMiddleware}'
    attached: true
    secret: redaction
  - match: '@langchain/mcp-adapters.{MultiServerMCPClient,MCPAdapter}'
    extension: { kind: mcp, each: mcpServers|servers|0, command: command, args: args, env: env, url: url }
  - match: '{langchain,@langchain/classic}.{AgentExecutor,AgentExecutor.fromAgentAndTools}'
    when: { argument: verbose }
    narrates: true
