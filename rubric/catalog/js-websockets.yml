name: WebSockets and event streams
language: typescript
packages: ['ws', 'socket.io', 'socket.io-client', 'eventsource']
checked: ws 8.23.4 (the server’s default address); socket.io and socket.io-client 4.8.4, and eventsource 4.1.1 (exports and event names)
calls:
  - match:
      [
        '{ws,ws.WebSocket,eventsource.EventSource}',
        '{socket.io-client,socket.io-client.io,socket.io-client.connect}',
      ]
    when: { argument: '0' }
    effects: { kind: http, target: '0' }
  - match: 'ws.{WebSocketServer,Server}'
    when: { argument: port }
    listens: { host: host }
  - match: '{ws.WebSocketServer,ws.Server,socket.io.Server}.on'
    when: { argument: '0', is: [connection, connect] }
    route: { handler: '1' }
