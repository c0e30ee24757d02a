name: cryptography and keyring
language: python
packages: ['cryptography', 'keyring', 'nacl', 'bcrypt']
checked: Not checked against a source.
calls:
  - match: '{cryptography,nacl}.**.encrypt'
    secret: encryption
    returns: encrypted
  - match: '{cryptography,nacl}.**.verify'
    check: { kind: signature, subject: all, throws: true }
  - match: 'bcrypt.checkpw'
    check: { kind: signature, subject: '0' }
  - match: 'bcrypt.hashpw'
    returns: hashed
  - match: 'keyring.{get_password,set_password,get_credential}'
    secret: keychain
