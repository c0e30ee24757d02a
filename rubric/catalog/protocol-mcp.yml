name: MCP, without a known SDK
language: protocol
packages: [mcp]
checked: the Model Context Protocol's specification of 2025-06-18 (the names of the two methods)
calls:
  - { match: mcp.list, server: true, handles: { what: list } }
  - { match: mcp.call, handles: { what: call } }
  # Through a library that is not in the catalog. Each call shows where a tool has its parts.
  - { match: mcp.serve, server: true }
  - { match: mcp.register, tool: { takes: object, registers: true, validates: false } }
