name: jose and jsonwebtoken
language: typescript
packages: ['jose', 'jsonwebtoken', 'express-jwt', 'jwks-rsa']
checked: Not checked against a source.
calls:
  - match: ['jose.{jwtVerify,compactVerify,jwtDecrypt}', 'jsonwebtoken.verify', 'express-jwt.expressjwt']
    check: { kind: signature, subject: '0', throws: true }
