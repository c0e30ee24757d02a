name: urllib3
language: python
packages: ['urllib3']
checked: Not checked against a source.
calls:
  - match: 'urllib3.{request,*Manager.request,*Manager.urlopen}'
    effects:
      kind: http
      method: method|0
      target: url|1
      redirects: { option: redirect, followed: true }
      timeout: { value: timeout|this.timeout }
