name: Got
language: typescript
packages: ['got']
checked: got 14.6.6 (the redirect default)
calls:
  - match: '{got,got.got,got.extend,got.stream}.{get,head}'
    effects:
      kind: http
      method: GET
      target: '0'
      baseUrl: prefixUrl|this.prefixUrl
      redirects: &redirects { option: followRedirect|this.followRedirect, followed: true }
      timeout: &timeout { value: timeout.request|this.timeout.request, unit: milliseconds }
  - match: '{got,got.got,got.extend,got.stream}.post'
    effects:
      kind: http
      method: POST
      target: '0'
      baseUrl: prefixUrl|this.prefixUrl
      redirects: *redirects
      timeout: *timeout
  - match: '{got,got.got,got.extend,got.stream}.put'
    effects:
      kind: http
      method: PUT
      target: '0'
      baseUrl: prefixUrl|this.prefixUrl
      redirects: *redirects
      timeout: *timeout
  - match: '{got,got.got,got.extend,got.stream}.patch'
    effects:
      kind: http
      method: PATCH
      target: '0'
      baseUrl: prefixUrl|this.prefixUrl
      redirects: *redirects
      timeout: *timeout
  - match: '{got,got.got,got.extend,got.stream}.delete'
    effects:
      kind: http
      method: DELETE
      target: '0'
      baseUrl: prefixUrl|this.prefixUrl
      redirects: *redirects
      timeout: *timeout
  - match: ['got', 'got.{got,stream,paginate}']
    effects:
      kind: http
      method: method
      target: url|0
      baseUrl: prefixUrl|this.prefixUrl
      redirects: *redirects
      timeout: *timeout
