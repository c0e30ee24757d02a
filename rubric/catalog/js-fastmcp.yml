name: FastMCP
language: typescript
packages: ['fastmcp']
checked: fastmcp 4.20.16 (the tool timeout option)
calls:
  - match: 'fastmcp.FastMCP'
    server: true
  - match: 'fastmcp.FastMCP'
    when: { argument: authenticate|auth }
    check: { kind: signature, subject: authenticate|auth, throws: true }
  - match: ['fastmcp.FastMCP.addTool', '?.addTool']
    tool:
      name: name
      description: description
      handler: execute
      schema: parameters
      outputSchema: outputSchema
      hints: annotations
      takes: object
      registers: true
    limits: { kind: timeout, value: timeoutMs, unit: milliseconds }
  - match: 'fastmcp.FastMCP.start'
    when: { argument: transportType, is: [httpStream, sse] }
    listens: { host: httpStream.host, loopback: true }
