name: undici and node-fetch
language: typescript
packages:
  [
    'undici',
    'node-fetch',
    'cross-fetch',
    'isomorphic-fetch',
    'ofetch',
    'superagent',
    'graphql-request',
    'openapi-fetch',
  ]
checked: undici 7.30.5 and node-fetch 3.3.2 (timeout and redirect defaults), ofetch 1.5.1 and graphql-request 7.4.0 (options and exports); cross-fetch 4.1.0, isomorphic-fetch 3.0.0, superagent 10.4.2 and openapi-fetch 0.17.0 (exports and method names)
calls:
  - match:
      ['{node-fetch,cross-fetch,isomorphic-fetch}', '{undici,cross-fetch}.fetch', 'ofetch.{ofetch,$fetch}']
    effects:
      kind: http
      method: method
      target: '0'
      baseUrl: baseURL
      redirects: { option: redirect, followed: true }
      timeout: { value: timeout|signal.0, unit: milliseconds }
  - match: 'undici.{request,stream}'
    effects:
      kind: http
      method: method
      target: '0'
      redirects: { option: maxRedirections, followed: false }
      timeout: { value: headersTimeout|signal.0, unit: milliseconds, default: 300000 }
  - match: 'undici.{Client,Pool}.request'
    effects: { kind: http, method: method, target: path, baseUrl: this.0 }
  - match: 'superagent.{get,head}'
    effects: { kind: http, target: '0' }
  - match: ['superagent.{post,put,patch}', 'graphql-request.{request,rawRequest}']
    effects: { kind: http, method: POST, target: url|0 }
  - match: 'superagent.{del,delete}'
    effects: { kind: http, method: DELETE, target: '0' }
  - match: 'graphql-request.GraphQLClient.{request,rawRequest}'
    effects: { kind: http, method: POST, target: this.0 }
  - match: 'openapi-fetch.**.GET'
    effects: { kind: remote-read }
  - match: 'openapi-fetch.**.{POST,PUT,PATCH}'
    effects: { kind: remote-write }
  - match: 'openapi-fetch.**.DELETE'
    effects: { kind: remote-delete }
