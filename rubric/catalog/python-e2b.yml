name: E2B
language: python
packages: ['e2b', 'e2b_{code_interpreter,desktop}']
service: sandbox-vendors
checked: e2b-dev/E2B at b8029973a (Sandbox.create and commands.run)
calls:
  - match: 'e2b*.{Sandbox,AsyncSandbox,Sandbox.create,AsyncSandbox.create,Sandbox.connect,AsyncSandbox.connect}'
    sandbox:
      kind: remote-service
      ephemeral: true
      resourceLimits: true
      env: envs
      allowsNetwork: allow_internet_access
      allowedHosts: network.allow_out
  - match: ['e2b*.**.commands.run', '?.commands.run']
    effects: { kind: execute, target: cmd|0, shell: true, timeout: { value: timeout, default: 60 } }
  - match: ['e2b*.**.{run_code,exec_cell}', '?.run_code']
    effects: { kind: execute, target: code|0, shell: true, timeout: { value: timeout, default: 300 } }
  - match: 'e2b*.**.files.{read,list}'
    effects: { kind: file-read, target: path|0 }
  - match: 'e2b*.**.files.{write,write_files,make_dir,rename}'
    effects: { kind: file-write, target: path|0 }
  - match: 'e2b*.**.files.remove'
    effects: { kind: file-delete, target: path|0 }
