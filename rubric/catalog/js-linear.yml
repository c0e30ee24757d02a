name: Linear
language: typescript
packages: ['@linear/sdk']
service: linear
checked: Not checked against a source.
calls:
  - match: '@linear/sdk.LinearClient.createComment'
    effects: { kind: message }
  - match: '@linear/sdk.LinearClient.{create*,update*,archive*,issue.update}'
    effects: { kind: remote-write }
  - match: '@linear/sdk.LinearClient.delete*'
    effects: { kind: remote-delete }
  - match: '@linear/sdk.LinearClient.*'
    effects: { kind: remote-read }
