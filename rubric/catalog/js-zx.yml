name: zx
language: typescript
packages: ['zx']
partial: true
checked: Not checked against a source.
calls:
  # What a template interpolates is quoted, so the shell sees it as one word.
  - match: 'zx.{$,$.sync}'
    effects: { kind: execute, target: '0', env: env, timeout: { value: timeout, unit: milliseconds } }
  - match: 'zx.fetch'
    effects: { kind: http, target: '0', method: method, redirects: { option: redirect, followed: true } }
  - match: 'zx.question'
    asks: '0'
  - match: ['zx.{$,chalk,path}.**', 'zx.{sleep,echo,quote,spinner}']
    effects: []
