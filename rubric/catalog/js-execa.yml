name: execa
language: typescript
packages: ['execa']
checked: execa 9.6.1 (exports, and that `env` extends the environment)
calls:
  # `env` adds to the parent's environment, and replaces it only with `extendEnv: false`. No option is called `none`.
  - match: &program ['execa', 'execa.{execa,execaSync,execaNode,sync}']
    when: &replaces { argument: extendEnv, is: false }
    effects:
      {
        kind: execute,
        target: '0',
        args: '1',
        shell: shell,
        env: env,
        timeout: &timeout { value: timeout|cancelSignal|signal, unit: milliseconds },
      }
  - match: *program
    effects: { kind: execute, target: '0', args: '1', shell: shell, env: none, timeout: *timeout }
  - match: &line 'execa.{execaCommand,execaCommandSync,command,commandSync,$,$.sync}'
    when: *replaces
    effects: { kind: execute, target: '0', shell: shell, env: env, timeout: *timeout }
  - match: *line
    effects: { kind: execute, target: '0', shell: shell, env: none, timeout: *timeout }
