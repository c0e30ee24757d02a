name: Ky
language: typescript
packages: ['ky']
checked: ky 1.14.3 (the timeout default)
calls:
  - match: '{ky,ky.create,ky.extend,ky.KyInstance}.{get,head}'
    effects:
      kind: http
      method: GET
      target: '0'
      baseUrl: prefixUrl|this.prefixUrl|this.baseUrl
      redirects: &redirects { option: redirect|this.redirect, followed: true }
      timeout: &timeout { value: timeout|this.timeout, unit: milliseconds, default: 10000 }
  - match: '{ky,ky.create,ky.extend,ky.KyInstance}.post'
    effects:
      kind: http
      method: POST
      target: '0'
      baseUrl: prefixUrl|this.prefixUrl|this.baseUrl
      redirects: *redirects
      timeout: *timeout
  - match: '{ky,ky.create,ky.extend,ky.KyInstance}.put'
    effects:
      kind: http
      method: PUT
      target: '0'
      baseUrl: prefixUrl|this.prefixUrl|this.baseUrl
      redirects: *redirects
      timeout: *timeout
  - match: '{ky,ky.create,ky.extend,ky.KyInstance}.patch'
    effects:
      kind: http
      method: PATCH
      target: '0'
      baseUrl: prefixUrl|this.prefixUrl|this.baseUrl
      redirects: *redirects
      timeout: *timeout
  - match: '{ky,ky.create,ky.extend,ky.KyInstance}.delete'
    effects:
      kind: http
      method: DELETE
      target: '0'
      baseUrl: prefixUrl|this.prefixUrl|this.baseUrl
      redirects: *redirects
      timeout: *timeout
  - match: 'ky'
    effects:
      kind: http
      method: method
      target: '0'
      baseUrl: prefixUrl|this.prefixUrl|this.baseUrl
      redirects: *redirects
      timeout: *timeout
