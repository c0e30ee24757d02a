name: E2B
language: typescript
packages: ['e2b', '@e2b/{code-interpreter,desktop}']
service: sandbox-vendors
checked: e2b 2.52.0 (the network options)
calls:
  - match: '{e2b,@e2b/*}.{create,connect,Sandbox.create,Sandbox.connect}'
    sandbox:
      kind: remote-service
      ephemeral: true
      resourceLimits: true
      env: envs
      allowsNetwork: allowInternetAccess
      allowedHosts: network.allowOut
  - match: ['{e2b,@e2b/*}.**.{commands.run,runCode}', '?.{commands.run,runCode}']
    effects:
      {
        kind: execute,
        target: '0',
        shell: true,
        timeout: { value: timeoutMs, unit: milliseconds, default: 60000 },
      }
  - match: '{e2b,@e2b/*}.**.files.{read,list}'
    effects: { kind: file-read, target: '0' }
  - match: '{e2b,@e2b/*}.**.files.{write,makeDir,rename}'
    effects: { kind: file-write, target: '0' }
  - match: '{e2b,@e2b/*}.**.files.remove'
    effects: { kind: file-delete, target: '0' }
