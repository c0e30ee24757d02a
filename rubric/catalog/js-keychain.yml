name: keytar
language: typescript
packages: ['keytar', '@github/keytar', '@napi-rs/keyring']
checked: Not checked against a source.
calls:
  - match: '{keytar,@github/keytar,@napi-rs/keyring}.**.{getPassword,setPassword,findCredentials}'
    secret: keychain
