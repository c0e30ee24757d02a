name: websockets
language: python
packages: ['websockets']
checked: Not checked against a source.
calls:
  - match: 'websockets.**.connect'
    effects: { kind: http, target: uri|0 }
  - match: 'websockets.**.serve'
    route: { handler: handler|0 }
    listens: { host: host|1 }
