name: keytar
language: typescript
packages: ['keytar', '@github/keytar', '@napi-rs/keyring']
checked: keytar 7.9.0 and @napi-rs/keyring 2.1.3 (method names)
calls:
  - match: '{keytar,@github/keytar,@napi-rs/keyring}.**.{getPassword,setPassword,findPassword,findCredentials,getSecret,setSecret}'
    secret: keychain
