name: jose and jsonwebtoken
language: typescript
packages: ['jose', 'jsonwebtoken', 'express-jwt', 'jwks-rsa']
checked: jose 6.3.1, jsonwebtoken 9.0.3 and express-jwt 8.5.1 (exports)
calls:
  - match: ['jose.{jwtVerify,compactVerify,jwtDecrypt}', 'jsonwebtoken.verify', 'express-jwt.expressjwt']
    check: { kind: signature, subject: '0', throws: true }
