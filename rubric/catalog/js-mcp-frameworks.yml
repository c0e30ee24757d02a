name: MCP frameworks
language: typescript
packages: ['mcp-framework', '@rekog/mcp-nest']
checked: mcp-framework 0.2.22, and @rekog/mcp-nest 1.9.11 and 2.0.9 (signatures)
calls:
  # Its tools are the project's subclasses of MCPTool.
  - match: 'mcp-framework.MCPServer'
    server: true
  - match: '@rekog/mcp-nest.{McpStrategy,McpModule.forRoot,McpModule.forRootAsync}'
    server: true
  - match: '@rekog/mcp-nest.Tool'
    tool:
      name: name
      description: description
      schema: parameters
      outputSchema: outputSchema
      hints: annotations
      takes: object
      registers: true
