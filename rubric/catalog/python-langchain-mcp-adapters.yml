name: LangChain MCP adapters
language: python
packages: ['langchain_mcp_adapters']
checked: Not checked against a source.
calls:
  - match: 'langchain_mcp_adapters.**.MultiServerMCPClient'
    extension: { kind: mcp, each: connections|0, command: command, args: args, env: env, url: url }
