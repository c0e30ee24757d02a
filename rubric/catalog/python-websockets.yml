name: websockets
language: python
packages: ['websockets', 'websocket']
checked: Not checked against a source.
calls:
  - match: ['websockets.**.connect', 'websocket.{create_connection,WebSocketApp,WebSocket.connect}']
    effects: { kind: http, target: uri|url|0 }
  - match: 'websockets.**.serve'
    route: { handler: handler|0 }
    listens: { host: host|1 }
