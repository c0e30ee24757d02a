name: Linear
language: typescript
packages: ['@linear/sdk']
service: linear
checked: '@linear/sdk 104.2.0 (the names of issue, comment, project and attachment mutations)'
calls:
  - match: '@linear/sdk.LinearClient.createComment'
    effects: { kind: message }
  - match: '@linear/sdk.LinearClient.{create*,update*,archive*,unarchive*,issue.update,issue.archive,*AddLabel,*RemoveLabel,attachmentLink*,commentResolve,commentUnresolve,issueSubscribe,issueUnsubscribe,issueShare,fileUpload,imageUploadFromUrl,agentSessionCreate*}'
    effects: { kind: remote-write }
  - match: '@linear/sdk.LinearClient.{delete*,issue.delete}'
    effects: { kind: remote-delete }
  - match: '@linear/sdk.LinearClient.*'
    effects: { kind: remote-read }
