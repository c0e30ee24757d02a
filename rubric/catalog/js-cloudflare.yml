name: Cloudflare Agents and Sandbox
language: typescript
packages: ['agents', '@cloudflare/{sandbox,workers-types,workers-oauth-provider}']
checked: Not checked against a source.
calls:
  - match: 'agents.**.{McpAgent.serve,McpAgent.serveSSE,createMcpHandler}'
    listens: {}
  - match: '@cloudflare/workers-oauth-provider{,.OAuthProvider}'
    check: { kind: signature, subject: all, throws: true }
  - match: ['agents.**.addMcpServer', '?.addMcpServer']
    extension: { kind: mcp, url: '1' }
  - match: '@cloudflare/sandbox.getSandbox'
    sandbox: { kind: remote-service, resourceLimits: true }
  - match: '@cloudflare/sandbox.**.{exec,execStream,startProcess,runCode}'
    effects: { kind: execute, target: '0', shell: true, timeout: { value: timeout, unit: milliseconds } }
  - match: '@cloudflare/sandbox.**.{readFile,listFiles}'
    effects: { kind: file-read, target: '0' }
  - match: '@cloudflare/sandbox.**.{writeFile,mkdir,moveFile,renameFile}'
    effects: { kind: file-write, target: '0' }
  - match: '@cloudflare/sandbox.**.deleteFile'
    effects: { kind: file-delete, target: '0' }
