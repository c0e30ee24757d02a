name: aiohttp
language: python
packages: ['aiohttp']
checked: aio-libs/aiohttp at 495e77836 (the timeout and redirect defaults)
calls:
  - match: 'aiohttp.{ClientSession,client.ClientSession}.{get,head,options,ws_connect}'
    effects:
      kind: http
      method: GET
      target: url|0
      baseUrl: this.base_url|this.0
      redirects: &redirects { option: allow_redirects, followed: true }
      timeout: &timeout { value: timeout.total|timeout|this.timeout.total, default: 300 }
  - match: 'aiohttp.{ClientSession,client.ClientSession}.post'
    effects:
      kind: http
      method: POST
      target: url|0
      baseUrl: this.base_url|this.0
      redirects: *redirects
      timeout: *timeout
  - match: 'aiohttp.{ClientSession,client.ClientSession}.put'
    effects:
      kind: http
      method: PUT
      target: url|0
      baseUrl: this.base_url|this.0
      redirects: *redirects
      timeout: *timeout
  - match: 'aiohttp.{ClientSession,client.ClientSession}.patch'
    effects:
      kind: http
      method: PATCH
      target: url|0
      baseUrl: this.base_url|this.0
      redirects: *redirects
      timeout: *timeout
  - match: 'aiohttp.{ClientSession,client.ClientSession}.delete'
    effects:
      kind: http
      method: DELETE
      target: url|0
      baseUrl: this.base_url|this.0
      redirects: *redirects
      timeout: *timeout
  - match: 'aiohttp.{request,ClientSession.request}'
    effects:
      kind: http
      method: method|0
      target: url|1
      baseUrl: this.base_url|this.0
      redirects: *redirects
      timeout: *timeout
  - match: 'aiohttp.web.{Application.router.add_get,Application.router.add_post,get,post}'
    route: { event: '0', handler: '1' }
  - match: 'aiohttp.web.RouteTableDef.{get,post,put,patch,delete}'
    route: { event: '0' }
  - match: 'aiohttp.web.run_app'
    listens: { host: host }
  - match: 'aiohttp.web.TCPSite'
    listens: { host: host|1 }
