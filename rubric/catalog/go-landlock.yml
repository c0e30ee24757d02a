name: Landlock
language: go
packages: 'landlock-lsm/go-landlock{,/*}'
checked: landlock-lsm/go-landlock at a066544 (method names)
calls:
  - { match: 'landlock-lsm/go-landlock/landlock.**.Restrict{,Paths}', sandbox: { kind: os-profile } }
