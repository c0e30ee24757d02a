name: ghapi
language: python
packages: ['ghapi']
service: github
checked: Not checked against a source.
calls:
  - match: 'ghapi.**.GhApi.{issues.create,*.create_comment,*.create_review*}'
    effects: { kind: message }
  - match: 'ghapi.**.GhApi.{*.get*,*.list*,*.compare*,search.*}'
    effects: { kind: remote-read }
  - match: 'ghapi.**.GhApi.*.delete*'
    effects: { kind: remote-delete }
  - match: 'ghapi.**.GhApi.*.{create*,update*,add*,remove*,set*,merge}'
    effects: { kind: remote-write }
