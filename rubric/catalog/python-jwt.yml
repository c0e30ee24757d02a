name: PyJWT and python-jose
language: python
packages: ['jwt', 'jose', 'itsdangerous', 'joserfc', 'oauthlib']
checked: jpadilla/pyjwt at dcc27a9 (signatures); the others were not checked
calls:
  - match: '{jwt,jose.jwt,joserfc.jwt}.decode{,_complete}'
    when: { argument: options.verify_signature, is: true, orMissing: true }
    check: { kind: signature, subject: jwt|token|0, throws: true }
  - match: 'itsdangerous.*.{loads,unsign}'
    check: { kind: signature, subject: '0', throws: true }
