name: ShellJS
language: typescript
packages: ['shelljs']
checked: shelljs 0.10.0 (argument order and the default environment)
calls:
  - match: 'shelljs.exec'
    effects:
      { kind: execute, target: '0', shell: true, env: env, timeout: { value: timeout, unit: milliseconds } }
  - match: 'shelljs.cmd'
    effects: { kind: execute, target: '0', args: all }
  - match: 'shelljs.{cat,ls,find,grep,head,tail}'
    effects: { kind: file-read, target: last }
  - match: ['shelljs.{cp,mv,mkdir,touch,ln,chmod,sed}', 'shelljs.*.{to,toEnd}']
    effects: { kind: file-write, target: last }
  - match: 'shelljs.rm'
    effects: { kind: file-delete, target: last }
