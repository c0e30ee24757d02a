name: Landlock
language: go
packages: 'landlock-lsm/go-landlock{,/*}'
checked: not checked
calls:
  - { match: 'landlock-lsm/go-landlock/landlock.**.Restrict{,Paths}', sandbox: { kind: os-profile } }
