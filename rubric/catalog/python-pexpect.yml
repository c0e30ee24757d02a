name: Pexpect
language: python
packages: ['pexpect', 'ptyprocess']
checked: pexpect/pexpect at fc8f062 (signatures and the timeout default)
calls:
  - match: 'pexpect.{run,runu}'
    effects: { kind: execute, target: command|0, env: env, timeout: { value: timeout|1, default: 30 } }
  - match: ['pexpect.**.{spawn,spawnu,PopenSpawn}', 'ptyprocess.PtyProcess*.spawn']
    effects: { kind: execute, target: command|0, args: args|1, env: env }
  - match: ['pexpect.**.{send,sendline,run_command}', '?.sendline']
    effects:
      {
        kind: execute,
        target: '0',
        shell: true,
        env: this.env,
        timeout: { value: timeout|this.timeout, default: 30 },
      }
