name: MCP SDK
language: go
packages: ['modelcontextprotocol/go-sdk/*', 'google/jsonschema-go/*']
checked: modelcontextprotocol/go-sdk at 3d6450f (signatures)
calls:
  - { match: 'modelcontextprotocol/go-sdk/mcp.NewServer', server: true }
  - match: 'modelcontextprotocol/go-sdk/mcp.AddTool'
    tool:
      {
        name: 1.Name,
        description: 1.Description,
        schema: 1.InputSchema|1.Name,
        outputSchema: 1.OutputSchema,
        hints: 1.Annotations,
        handler: '2',
        takes: object,
        registers: true,
      }
  # Unlike the function, the method leaves validation to the handler.
  - match: ['modelcontextprotocol/go-sdk/mcp.{NewServer,Server}.AddTool', '?.AddTool']
    tool:
      {
        name: 0.Name,
        description: 0.Description,
        schema: 0.InputSchema,
        outputSchema: 0.OutputSchema,
        hints: 0.Annotations,
        handler: '1',
        takes: object,
        registers: true,
        validates: false,
      }
  - {
      match: ['modelcontextprotocol/go-sdk/mcp.ToolHandler{,For}', 'google/jsonschema-go/jsonschema.Ptr'],
      intrinsic: first,
    }
  - match: 'modelcontextprotocol/go-sdk/mcp.{NewServer,Server}.AddReceivingMiddleware'
    idiom: middleware
    handles: { what: hook, handler: hook }
  - { match: ['modelcontextprotocol/go-sdk/mcp.**.Elicit', '?.Elicit'], asks: '1' }
  - {
      match: 'modelcontextprotocol/go-sdk/auth.RequireBearerToken',
      check: { kind: signature, subject: '0', throws: true },
    }
  - { match: 'modelcontextprotocol/go-sdk/auth.TokenInfoFromContext', returns: caller }
  - { match: 'modelcontextprotocol/go-sdk/mcp.{NewClient,Client}.Connect', extension: { kind: mcp } }
  - match: 'modelcontextprotocol/go-sdk/mcp.CommandTransport'
    extension: { kind: mcp, command: Command.argv, inheritsEnvironment: true }
  - {
      match: 'modelcontextprotocol/go-sdk/mcp.{SSE,Streamable}ClientTransport',
      extension: { kind: mcp, url: Endpoint },
    }
  - { match: 'modelcontextprotocol/go-sdk/mcp.**.CallTool', effects: { kind: unknown, target: '1' } }
