name: websockets
language: python
packages: ['websockets', 'websocket']
checked: python-websockets/websockets at 04e599ca (signatures); websocket-client 1.9.2 (signatures)
calls:
  - match: ['websockets.**.connect', 'websocket.{create_connection,WebSocketApp,WebSocket.connect}']
    effects: { kind: http, target: uri|url|0 }
  - match: 'websockets.**.serve'
    route: { handler: handler|0 }
    listens: { host: host|1 }
