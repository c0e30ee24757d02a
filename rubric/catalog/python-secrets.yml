name: cryptography, keyring and Vault
language: python
packages: ['cryptography', 'keyring', 'nacl', 'bcrypt', 'hvac', 'Crypto', 'passlib', 'argon2']
checked: jaraco/keyring at 38c0401 and hvac/hvac at 09902dea (method names); cryptography 48.0.0, PyNaCl 1.6.2, pycryptodome 3.23.0 and bcrypt 5.0.0 (signatures); hynek/argon2-cffi at 07e4f608d (`verify`); passlib, which has no entry, was not checked
calls:
  - match: ['{cryptography,nacl,Crypto}.**.encrypt*', 'hvac.**.transit.encrypt_data']
    secret: encryption
    returns: encrypted
  - match: '{cryptography,nacl}.**.verify'
    check: { kind: signature, subject: all, throws: true }
  - match: 'bcrypt.checkpw'
    check: { kind: signature, subject: '0' }
  - match: 'argon2.PasswordHasher.verify'
    check: { kind: signature, subject: password|1, throws: true }
  - match: 'bcrypt.hashpw'
    returns: hashed
  - match: ['keyring.{get_password,set_password,get_credential}', 'hvac.**.{read_secret,read_secret_version}']
    secret: keychain
