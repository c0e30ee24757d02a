name: LangChain MCP adapters
language: python
packages: ['langchain_mcp_adapters']
checked: langchain-ai/langchain-mcp-adapters at cc0f284 (the client's signature and the stdio environment)
calls:
  - match: 'langchain_mcp_adapters.**.MultiServerMCPClient'
    extension: { kind: mcp, each: connections|0, command: command, args: args, env: env, url: url }
