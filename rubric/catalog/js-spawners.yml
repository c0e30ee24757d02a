name: cross-spawn and node-pty
language: typescript
packages:
  ['cross-spawn', 'nano-spawn', 'tinyexec', 'node-pty', '@lydell/node-pty', 'open', 'ssh2', 'node-ssh']
checked: cross-spawn 7.1.2, nano-spawn 2.1.0, tinyexec 1.6.0, node-pty 1.1.0, open 11.0.4 and node-ssh 13.2.1 (exports and options); ssh2 2.0.0 (the signature of `exec`)
calls:
  - match: ['cross-spawn', 'cross-spawn.{spawn,sync}', '{node-pty,@lydell/node-pty}.spawn']
    effects:
      {
        kind: execute,
        target: '0',
        args: '1',
        shell: shell,
        env: env,
        timeout: &timeout { value: timeout, unit: milliseconds },
      }
  # These two add `env` to the parent's environment.
  - match: ['nano-spawn', 'tinyexec.{x,exec}{,Sync}']
    effects: { kind: execute, target: '0', args: '1', shell: shell|nodeOptions.shell, timeout: *timeout }
  - match:
      [
        '{node-pty,@lydell/node-pty}.{spawn,IPty}.write',
        'ssh2.Client.exec',
        'node-ssh.NodeSSH.{exec,execCommand}',
      ]
    effects: { kind: execute, target: '0', shell: true }
  - match: 'open'
    effects: { kind: browse, target: '0' }
