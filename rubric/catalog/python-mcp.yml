name: MCP SDK
language: python
packages: ['mcp', 'mcp_types']
checked: modelcontextprotocol/python-sdk at 57394b054 (version 2 signatures); its release 1.27.0 (version 1 signatures and the default host)
calls:
  - match: 'mcp.**.{FastMCP,MCPServer,Server}'
    server: true
  - match: 'mcp.**.{FastMCP,MCPServer}.tool'
    tool: { name: name|0, description: description, hints: annotations, takes: named, registers: true }
  - match: 'mcp.**.{FastMCP,MCPServer}.add_tool'
    tool:
      {
        name: name|1,
        description: description,
        handler: fn|0,
        hints: annotations,
        takes: named,
        registers: true,
      }
  # The low-level server lists tools in one function and runs them all in another.
  - match: '{mcp,mcp_types}.**.Tool'
    tool:
      name: name
      description: description
      schema: inputSchema|input_schema
      outputSchema: outputSchema|output_schema
      hints: annotations
      takes: object
  - match: 'mcp.**.Server.list_tools'
    handles: { what: list }
  - match: 'mcp.**.Server.call_tool'
    handles: { what: call }
  - match: 'mcp.**.Server'
    when: { argument: on_list_tools }
    handles: { what: list, handler: on_list_tools }
  - match: 'mcp.**.Server'
    when: { argument: on_call_tool }
    handles: { what: call, handler: on_call_tool }
  - match: 'mcp.**.Server.add_request_handler'
    when: { argument: method|0, is: tools/call }
    handles: { what: call, handler: handler|2 }
  - match: 'mcp.**.Server.add_request_handler'
    when: { argument: method|0, is: tools/list }
    handles: { what: list, handler: handler|2 }
  - match: 'mcp.**.MCPServer'
    when: { argument: middleware }
    handles: { what: hook, handler: middleware.* }
  - match: 'mcp.**.{FastMCP,MCPServer}'
    when: { argument: token_verifier|auth_server_provider }
    check: { kind: signature, subject: token_verifier|auth_server_provider, throws: true }
  - match: 'mcp.**.{FastMCP,MCPServer}.run'
    when: { argument: transport|0, is: [sse, streamable-http] }
    listens: { host: host|this.host, loopback: true }
  - match: 'mcp.**.{FastMCP,MCPServer}.{run_sse_async,run_streamable_http_async}'
    listens: { host: host|this.host, loopback: true }
  - match: 'mcp.**.{FastMCP,MCPServer}.custom_route'
    route: { event: path|0 }
  - match: ['mcp.**.{elicit,elicit_form}', '?.elicit']
    asks: message|0
  - match: 'mcp.**.get_access_token'
    returns: caller
  # A local server gets a short list of variables, such as PATH and HOME, and whatever `env` adds.
  - match: 'mcp.**.StdioServerParameters'
    extension: { kind: mcp, command: command, args: args, env: env }
  - match: 'mcp.**.{sse_client,streamablehttp_client,streamable_http_client,websocket_client}'
    extension: { kind: mcp, url: url|0 }
  - match: 'mcp.**.{ClientSession,ClientSessionGroup}'
    extension: { kind: mcp }
  - match: 'mcp.**.{ClientSession,ClientSessionGroup,Client}.call_tool'
    effects: { kind: unknown, target: name|0 }
