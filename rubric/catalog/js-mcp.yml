name: MCP SDK
language: typescript
packages:
  [
    '@modelcontextprotocol/{sdk,server,client,core,node,express,hono,fastify,ext-apps}',
    'mcp-handler',
    '@vercel/mcp-adapter',
  ]
checked: '@modelcontextprotocol/server 2.6.0, @modelcontextprotocol/ext-apps 1.0.1 and mcp-handler 2.4.0 (signatures), and @modelcontextprotocol/sdk 1.32.3 (the stdio environment)'
calls:
  - match: '@modelcontextprotocol/{sdk,server}.{McpServer,Server}'
    server: true
  - match: '{mcp-handler,@vercel/mcp-adapter}.createMcpHandler'
    server: true
    listens: {}
  - match: ['@modelcontextprotocol/{sdk,server}.McpServer.registerTool', '?.registerTool']
    tool:
      name: '0'
      description: 1.description
      handler: '2'
      schema: 1.inputSchema
      outputSchema: 1.outputSchema
      hints: 1.annotations
      takes: object
      registers: true
  - match: '@modelcontextprotocol/ext-apps.registerAppTool'
    tool:
      name: '1'
      description: 2.description
      handler: '3'
      schema: 2.inputSchema
      outputSchema: 2.outputSchema
      hints: 2.annotations
      takes: object
      registers: true
  # Overloaded: (name, description?, schema?, annotations?, handler).
  - match: &tool ['@modelcontextprotocol/sdk.McpServer.tool', '?.tool']
    when: { argument: '4' }
    tool:
      { name: '0', description: '1', schema: '2', hints: '3', handler: last, takes: object, registers: true }
  - match: *tool
    when: [{ argument: '3' }, { argument: '4', not: true }]
    tool: { name: '0', description: '1', schema: '2', handler: last, takes: object, registers: true }
  - match: '@modelcontextprotocol/sdk.McpServer.tool'
    when: { argument: '3', not: true }
    tool: { name: '0', description: '1', schema: '1', handler: last, takes: object, registers: true }
  - match: &handler ['@modelcontextprotocol/{sdk,server}.**.setRequestHandler', '?.setRequestHandler']
    when: { argument: '0', is: [CallToolRequestSchema, tools/call] }
    handles: { what: call, handler: last }
  - match: *handler
    when: { argument: '0', is: [ListToolsRequestSchema, tools/list] }
    handles: { what: list, handler: last }
  - match: ['@modelcontextprotocol/{sdk,server}.**.elicitInput', '?.elicitInput']
    asks: message|0
  - match:
      ['@modelcontextprotocol/{sdk,server,express,hono,fastify}.requireBearerAuth', 'mcp-handler.withMcpAuth']
    check: { kind: signature, subject: '0', throws: true }
  - match: '@modelcontextprotocol/{sdk,express,hono,fastify}.createMcp*App.{get,post,all,delete}'
    route: { event: '0', handler: last }
  - match: '@modelcontextprotocol/{sdk,express}.createMcpExpressApp.listen'
    listens: { host: '1' }
  # A local server gets a short list of variables, such as PATH and HOME, and whatever `env` adds.
  - match: '@modelcontextprotocol/{sdk,client}.StdioClientTransport'
    extension: { kind: mcp, command: command, args: args, env: env }
  - match: '@modelcontextprotocol/{sdk,client}.{StreamableHTTP,SSE,WebSocket}ClientTransport'
    extension: { kind: mcp, url: '0' }
  - match: '@modelcontextprotocol/{sdk,client}.Client.connect'
    extension: { kind: mcp }
  - match: '@modelcontextprotocol/{sdk,client}.Client.callTool'
    effects: { kind: unknown, target: name }
