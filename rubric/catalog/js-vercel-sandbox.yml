name: Vercel Sandbox
language: typescript
packages: ['@vercel/sandbox']
service: sandbox-vendors
checked: '@vercel/sandbox 3.9.1 (both forms of runCommand)'
calls:
  - match: '@vercel/sandbox.Sandbox.create'
    when: { argument: networkPolicy, is: deny-all }
    sandbox: { kind: remote-service, network: closed, ephemeral: true, resourceLimits: true, env: env }
  - match: '@vercel/sandbox.Sandbox.{create,get}'
    when: { argument: networkPolicy, is: deny-all, not: true }
    sandbox:
      {
        kind: remote-service,
        ephemeral: true,
        resourceLimits: true,
        env: env,
        allowedHosts: networkPolicy.allow,
      }
  - match: '@vercel/sandbox.**.runCommand'
    effects: { kind: execute, target: cmd|0, args: args|1 }
  - match: '@vercel/sandbox.**.{readFile,readFileToBuffer}'
    effects: { kind: file-read, target: path }
  - match: '@vercel/sandbox.**.{writeFiles,mkDir}'
    effects: { kind: file-write, target: 0.*.path|0 }
