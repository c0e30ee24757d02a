name: urllib3
language: python
packages: ['urllib3']
checked: urllib3/urllib3 at 6a8536b6 (signatures, and the timeout and redirect defaults)
calls:
  - match: 'urllib3.request'
    effects:
      {
        kind: http,
        method: method|0,
        target: url|1,
        redirects: { option: redirect, followed: true },
        timeout: { value: timeout, default: 3 },
      }
  - match: 'urllib3.*Manager.{request,urlopen}'
    effects:
      kind: http
      method: method|0
      target: url|1
      redirects: { option: redirect, followed: true }
      timeout: { value: timeout|this.timeout }
