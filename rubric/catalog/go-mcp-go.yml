name: mcp-go
language: go
packages: 'mark3labs/mcp-go/*'
checked: mark3labs/mcp-go at 56af04b2 (signatures, and that arguments are not validated unless asked)
calls:
  - { match: 'mark3labs/mcp-go/server.NewMCPServer', server: true }
  # It starts every tool off as not read-only, and destructive. `Preset` only says that it does.
  - { match: 'mark3labs/mcp-go/mcp.NewTool', fields: { Name: '0', Annotations.Preset: '0' } }
  - {
      match: 'mark3labs/mcp-go/mcp.NewToolWithRawSchema',
      fields: { Name: '0', Description: '1', InputSchema: '2' },
    }
  - { match: 'mark3labs/mcp-go/mcp.WithDescription', fields: { Description: '0' } }
  - {
      match: 'mark3labs/mcp-go/mcp.With{String,Number,Integer,Boolean,Array,Object,Any}',
      fields: { InputSchema.$0: all },
    }
  - { match: 'mark3labs/mcp-go/mcp.With{,Raw}InputSchema', fields: { InputSchema: all } }
  - { match: 'mark3labs/mcp-go/mcp.With{,Raw}OutputSchema', fields: { OutputSchema: all } }
  - { match: 'mark3labs/mcp-go/mcp.WithToolAnnotation', fields: { Annotations: '0' } }
  - { match: 'mark3labs/mcp-go/mcp.WithReadOnlyHintAnnotation', fields: { Annotations.ReadOnlyHint: '0' } }
  - {
      match: 'mark3labs/mcp-go/mcp.WithDestructiveHintAnnotation',
      fields: { Annotations.DestructiveHint: '0' },
    }
  - match:
      [
        'mark3labs/mcp-go/mcp.{ToBoolPtr,NewTypedToolHandler,NewStructuredToolHandler}',
        'mark3labs/mcp-go/server.ToolHandlerFunc',
      ]
    intrinsic: first
  # The handler's own calls, such as `RequireString`, check each argument's type.
  - match: ['mark3labs/mcp-go/server.{NewMCPServer,MCPServer}.Add{,Task}Tool', '?.AddTool']
    when: { argument: '2', not: true }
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
  - match: 'mark3labs/mcp-go/server.Server{,Task}Tool'
    tool:
      {
        name: Tool.Name,
        description: Tool.Description,
        schema: Tool.InputSchema,
        outputSchema: Tool.OutputSchema,
        hints: Tool.Annotations,
        handler: Handler,
        takes: object,
        validates: false,
      }
  - match: 'mark3labs/mcp-go/server.{NewMCPServer,MCPServer}.{AddTools,SetTools,AddSessionTools}'
    fields: { tools: 0- }
    tool: { handler: tools, takes: object, registers: true }
  - {
      match: 'mark3labs/mcp-go/mcp.CallToolRequest.{Require,Get}{Int,Float,Bool}',
      idiom: argument,
      returns: number,
    }
  - { match: 'mark3labs/mcp-go/mcp.CallToolRequest.{Require,Get}{String,*Slice}', idiom: argument }
  - { match: 'mark3labs/mcp-go/mcp.CallToolRequest.BindArguments', fields: { source: this }, idiom: decode }
  - match: 'mark3labs/mcp-go/server.{WithToolHandlerMiddleware,NewMCPServer.Use,MCPServer.Use}'
    idiom: middleware
    handles: { what: hook, handler: hook }
  - { match: 'mark3labs/mcp-go/server.WithHooks', effects: [] }
  - match: 'mark3labs/mcp-go/server.Hooks.Add{Before,After}CallTool'
    idiom: observer
    attached: true
    handles: { what: hook, handler: hook }
  - { match: ['mark3labs/mcp-go/server.**.RequestElicitation', '?.RequestElicitation'], asks: '1' }
  - { match: 'mark3labs/mcp-go/server.New{SSE,StreamableHTTP}Server.Start', listens: { host: '0' } }
  # A local server inherits the whole environment, and `env` adds to it.
  - match: 'mark3labs/mcp-go/client{.NewStdioMCPClient,/transport.NewStdio}'
    fields: { args: 2- }
    extension: { kind: mcp, command: '0', args: args, inheritsEnvironment: true }
  - match: 'mark3labs/mcp-go/client{.NewSSEMCPClient,.NewStreamableHttpClient,/transport.NewSSE,/transport.NewStreamableHTTP}'
    extension: { kind: mcp, url: '0' }
  - { match: 'mark3labs/mcp-go/client.**.CallTool', effects: { kind: unknown, target: '1' } }
