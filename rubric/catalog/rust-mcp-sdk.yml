name: rust-mcp-sdk
language: rust
packages: '{rust_mcp_sdk,rust_mcp_macros,rust_mcp_schema}'
checked: rust-mcp-sdk 0.9.0 (its quick start, and the handler's methods)
calls:
  # Its tools are the structs that carry `mcp_tool`.
  - { match: 'rust_mcp_sdk.**.{ServerHandler,ServerHandlerCore}', server: true }
  - { match: 'rust_mcp_sdk.**.ServerHandler.handle_call_tool_request', handles: { what: call } }
  - {
      match: 'rust_mcp_sdk.**.StdioTransport.create_with_server_launch',
      extension: { kind: mcp, command: '0', args: '1', inheritsEnvironment: true },
    }
  - {
      match: 'rust_mcp_sdk.**.{ClientSseTransport,ClientStreamableTransport}.new',
      extension: { kind: mcp, url: '0' },
    }
