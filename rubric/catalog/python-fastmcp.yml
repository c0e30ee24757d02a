name: FastMCP
language: python
packages: ['fastmcp']
checked: jlowin/fastmcp at b14b137f (server, middleware and transport signatures)
calls:
  - match: ['fastmcp.**.FastMCP', 'fastmcp.**.{create_proxy,FastMCP.as_proxy}']
    server: true
  - match: 'fastmcp.**.FastMCP.tool'
    tool:
      name: name|0
      description: description
      handler: name_or_fn|0
      outputSchema: output_schema
      hints: annotations
      tags: tags
      takes: named
      registers: true
    limits: { kind: timeout, value: timeout }
  - match: 'fastmcp.**.FastMCP.add_tool'
    tool:
      {
        name: name,
        description: description,
        handler: tool|fn|0,
        hints: annotations,
        takes: named,
        registers: true,
      }
  - match: ['fastmcp.**.{Tool,FunctionTool}.from_function', 'fastmcp.tools.tool']
    tool:
      name: name
      description: description
      handler: fn|0
      outputSchema: output_schema
      hints: annotations
      takes: named
  - match: 'fastmcp.**.FastMCP'
    when: { argument: tools }
    tool: { handler: tools, takes: named, registers: true }
  - match: 'fastmcp.**.mcp_tool'
    tool: { name: name|0, description: description|1, hints: annotations, tags: tags, takes: named }
  - match: 'fastmcp.**.{create_proxy,FastMCP.as_proxy}'
    provides: { tools: { name: proxied, effects: unknown } }
  # Every operation of the API becomes a tool.
  - match: 'fastmcp.**.FastMCP.{from_openapi,from_fastapi}'
    server: true
    provides: { tools: { name: openapi, effects: [remote-read, remote-write, remote-delete] } }
  - match: 'fastmcp.**.FastMCP.add_middleware'
    handles: { what: hook, handler: 0.on_call_tool|0.on_request|0.on_message }
  - match: 'fastmcp.**.FastMCP'
    when: { argument: middleware }
    handles:
      { what: hook, handler: middleware.*.on_call_tool|middleware.*.on_request|middleware.*.on_message }
  - match: 'fastmcp.**.FastMCP'
    when: { argument: auth }
    check: { kind: signature, subject: auth, throws: true }
  - match: 'fastmcp.**.RateLimitingMiddleware'
    limits: { kind: rate, value: max_requests_per_second|0, default: 10 }
  - match: 'fastmcp.**.SlidingWindowRateLimitingMiddleware'
    limits: { kind: rate, value: max_requests|0 }
  - match: 'fastmcp.**.{LoggingMiddleware,StructuredLoggingMiddleware}'
    narrates: true
  - match: 'fastmcp.**.FastMCP.{run,run_async}'
    when: { argument: transport|0, is: [http, sse, streamable-http] }
    listens: { host: host, loopback: true }
  - match: 'fastmcp.**.FastMCP.run_http_async'
    listens: { host: host, loopback: true }
  - match: 'fastmcp.**.FastMCP.custom_route'
    route: { event: path|0 }
  - match: ['fastmcp.**.elicit', '?.elicit']
    asks: message|0
  - { match: 'fastmcp.**.get_access_token', returns: caller }
  - { match: 'fastmcp.**.get_http_request', returns: event }
  - { match: 'fastmcp.**.get_http_headers', returns: client-token }
  - match: 'fastmcp.**.StdioTransport'
    extension: { kind: mcp, command: command|0, args: args|1, env: env|2 }
  - match: 'fastmcp.**.{PythonStdioTransport,NodeStdioTransport}'
    extension: { kind: mcp, command: script_path|0, args: args|1, env: env|2 }
  - match: 'fastmcp.**.{NpxStdioTransport,UvxStdioTransport}'
    extension: { kind: mcp, command: package|tool_name|0, env: env_vars, fetchesCode: true }
  - match: 'fastmcp.**.{SSETransport,StreamableHttpTransport}'
    extension: { kind: mcp, url: url|0 }
  - match: 'fastmcp.**.{Client,ProxyClient,as_proxy,create_proxy}'
    extension: { kind: mcp }
  - match: 'fastmcp.**.Client.{call_tool,call_tool_mcp}'
    effects: { kind: unknown, target: name|0 }
