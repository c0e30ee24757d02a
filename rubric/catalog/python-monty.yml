name: Monty
language: python
packages: ['pydantic_monty']
checked: pydantic/monty at 00612439f (the class names, `feed_run` and `feed_start`), and public code that uses the older form of `Monty`; the source of older releases was not checked
calls:
  - { match: 'pydantic_monty.{,Async}Monty{,Repl}', sandbox: { kind: embedded-runtime, network: closed } }
  # Older releases take the code when the interpreter is made, and newer ones feed it to a session.
  - match: 'pydantic_monty.Monty'
    when: { argument: code|0 }
    effects: &run { kind: execute, target: code|0, shell: true }
  - { match: 'pydantic_monty.**.feed_{run,start}{,_async}', effects: *run }
