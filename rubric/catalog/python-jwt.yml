name: PyJWT and python-jose
language: python
packages: ['jwt', 'jose', 'itsdangerous', 'joserfc', 'oauthlib']
checked: jpadilla/pyjwt at dcc27a9 (signatures); mpdavis/python-jose at 018b310, joserfc 1.6.5 and itsdangerous 2.2.0 (signatures); oauthlib was not checked
calls:
  - match: '{jwt,jose.jwt,joserfc.jwt}.decode{,_complete}'
    when: { argument: options.verify_signature, is: true, orMissing: true }
    check: { kind: signature, subject: jwt|token|value|0, throws: true }
  - match: 'itsdangerous.*.{loads,unsign}'
    check: { kind: signature, subject: '0', throws: true }
