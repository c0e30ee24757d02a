name: HTTPX
language: python
packages: ['httpx', 'httpx2']
checked: encode/httpx at ae1b9f66 (the timeout and redirect defaults); that httpx2 continues it, from the README of pydantic/httpx2 at 07a3e74b
calls:
  - match: 'httpx{,2}{,.Client,.AsyncClient}.{get,head,options}'
    effects:
      kind: http
      method: GET
      target: url|0
      baseUrl: this.base_url
      redirects: &redirects { option: follow_redirects|this.follow_redirects, followed: false }
      timeout: &timeout { value: timeout|this.timeout, default: 5 }
  - match: 'httpx{,2}{,.Client,.AsyncClient}.post'
    effects:
      kind: http
      method: POST
      target: url|0
      baseUrl: this.base_url
      redirects: *redirects
      timeout: *timeout
  - match: 'httpx{,2}{,.Client,.AsyncClient}.put'
    effects:
      kind: http
      method: PUT
      target: url|0
      baseUrl: this.base_url
      redirects: *redirects
      timeout: *timeout
  - match: 'httpx{,2}{,.Client,.AsyncClient}.patch'
    effects:
      kind: http
      method: PATCH
      target: url|0
      baseUrl: this.base_url
      redirects: *redirects
      timeout: *timeout
  - match: 'httpx{,2}{,.Client,.AsyncClient}.delete'
    effects:
      kind: http
      method: DELETE
      target: url|0
      baseUrl: this.base_url
      redirects: *redirects
      timeout: *timeout
  - match: 'httpx{,2}{,.Client,.AsyncClient}.{request,stream}'
    effects:
      kind: http
      method: method|0
      target: url|1
      baseUrl: this.base_url
      redirects: *redirects
      timeout: *timeout
  - match: 'httpx{,2}.{Client,AsyncClient}.send'
    effects:
      kind: http
      method: 0.method|0.0
      target: 0.url|0.1
      baseUrl: this.base_url
      redirects: *redirects
      timeout: *timeout
  - match: 'httpx{,2}.{Timeout,URL}'
    intrinsic: first
