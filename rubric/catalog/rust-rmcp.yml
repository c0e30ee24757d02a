name: rmcp
language: rust
packages: '{rmcp,rmcp_macros}'
checked: modelcontextprotocol/rust-sdk at 4a738b9 (the macros' options and signatures)
calls:
  # A trait or an attribute is a call for each value of the type, with the method as what it decorates.
  - { match: ['rmcp.**.ServerHandler', 'rmcp{,_macros}.{tool_router,tool_box}'], server: true }
  - match: 'rmcp{,_macros}.tool'
    tool:
      {
        name: name,
        description: description,
        hints: annotations,
        outputSchema: output_schema,
        takes: object,
        registers: true,
      }
  - { match: 'rmcp.**.ServerHandler.list_tools', handles: { what: list } }
  - { match: 'rmcp.**.ServerHandler.call_tool', handles: { what: call } }
  - { match: 'rmcp.**.Tool.new{,_with_raw}', fields: { name: '0', description: '1', input_schema: '2' } }
  - { match: 'rmcp.**.Tool.**.{annotate,with_annotations}', fields: { annotations: '0' }, idiom: builder }
  - { match: 'rmcp.**.ToolAnnotations.**.read_only', fields: { read_only_hint: '0' } }
  - { match: 'rmcp.**.ToolAnnotations.**.destructive', fields: { destructive_hint: '0' } }
  - match: 'rmcp.**.Tool{,.new,.new_with_raw}'
    tool:
      {
        name: name,
        description: description,
        schema: input_schema,
        hints: annotations,
        takes: object,
        validates: false,
      }
  - match: 'rmcp.**.ToolRoute.new{,_dyn}'
    tool:
      {
        name: 0.name,
        description: 0.description,
        schema: 0.input_schema,
        hints: 0.annotations,
        handler: '1',
        takes: object,
        registers: true,
      }
  - { match: '{rmcp,?}.**.{elicit,elicit_with_timeout,create_elicitation}', asks: '0' }
  - {
      match: 'rmcp.**.TokioChildProcess.{new,builder}',
      extension: { kind: mcp, command: 0.argv, inheritsEnvironment: true },
    }
  - {
      match: 'rmcp.**.{StreamableHttpClientTransport.from_uri,SseClientTransport.start}',
      extension: { kind: mcp, url: '0' },
    }
  - {
      match: 'rmcp.**.{serve,serve_client,RunningService,Peer}.**.call_tool',
      effects: { kind: unknown, target: '0' },
    }
