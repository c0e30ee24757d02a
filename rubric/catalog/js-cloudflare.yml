name: Cloudflare Agents and Sandbox
language: typescript
packages: ['agents', '@cloudflare/{sandbox,workers-types,workers-oauth-provider}']
checked: agents 0.33.0, @cloudflare/sandbox 0.12.10 and 1.0.3, and @cloudflare/workers-oauth-provider 1.3.0 (method names)
calls:
  - match: 'agents.**.{McpAgent.serve,McpAgent.serveSSE,createMcpHandler}'
    listens: {}
  - match: '@cloudflare/workers-oauth-provider{,.OAuthProvider}'
    check: { kind: signature, subject: all, throws: true }
  - match: ['agents.**.addMcpServer', '?.addMcpServer']
    extension: { kind: mcp, url: '1' }
  # Version 1 has only `Files`, and runs commands through the Durable Object's container, which is not followed.
  - match: '@cloudflare/sandbox.{getSandbox,Files}'
    sandbox: { kind: remote-service, resourceLimits: true }
  - match: '@cloudflare/sandbox.**.{exec,execStream,startProcess,runCode,runCodeStream}'
    effects: { kind: execute, target: '0', shell: true, timeout: { value: timeout, unit: milliseconds } }
  - match: '@cloudflare/sandbox.**.{readFile,readFileStream,listFiles,readDirectory}'
    effects: { kind: file-read, target: '0' }
  - match: '@cloudflare/sandbox.**.{writeFile,mkdir,moveFile,renameFile,rename}'
    effects: { kind: file-write, target: '0' }
  - match: '@cloudflare/sandbox.**.{deleteFile,Files.remove}'
    effects: { kind: file-delete, target: '0' }
