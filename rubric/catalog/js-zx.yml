name: zx
language: typescript
packages: ['zx']
partial: true
checked: zx 8.8.5 (exports)
calls:
  # What a template interpolates is quoted, so the shell sees it as one word.
  - match: 'zx.{$,$.sync}'
    effects: { kind: execute, target: '0', env: env, timeout: { value: timeout, unit: milliseconds } }
  - match: 'zx.fetch'
    effects: { kind: http, target: '0', method: method, redirects: { option: redirect, followed: true } }
  - match: 'zx.{glob,globby,fs.readFile,fs.readFileSync,fs.readdir,fs.readdirSync}'
    effects: { kind: file-read, target: '0' }
  - match: 'zx.fs.{writeFile,appendFile,outputFile}{,Sync}'
    effects: { kind: file-write, target: '0' }
  - match: 'zx.fs.{rm,remove,unlink}{,Sync}'
    effects: { kind: file-delete, target: '0' }
  - match: 'zx.question'
    asks: '0'
  - match: ['zx.{$,chalk,path}.**', 'zx.{sleep,echo,quote,spinner,cd,within,retry,minimist,parseArgv}']
    effects: []
