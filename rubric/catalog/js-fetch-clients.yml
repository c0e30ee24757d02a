name: undici and node-fetch
language: typescript
packages: ['undici', 'node-fetch', 'cross-fetch', 'isomorphic-fetch', 'ofetch']
checked: Not checked against a source.
calls:
  - match:
      ['{node-fetch,cross-fetch,isomorphic-fetch}', '{undici,cross-fetch}.fetch', 'ofetch.{ofetch,$fetch}']
    effects:
      kind: http
      method: method
      target: '0'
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
