name: Google API clients
language: typescript
packages: ['googleapis', '@googleapis/*', 'google-auth-library', '@google-cloud/local-auth']
service: google
checked: google-auth-library 10.9.1 (options), @googleapis/gmail 18.0.0 and @googleapis/drive 22.0.0 (method names); @googleapis/calendar 16.0.0 and sheets 14.0.0 (method names) and @google-cloud/local-auth 3.0.1 (options); other services were not checked
calls:
  - match:
      [
        '{googleapis,@googleapis/*,google-auth-library}.**.generateAuthUrl',
        '@google-cloud/local-auth.authenticate',
      ]
    credential: { provider: google, scopes: scope|scopes, identity: operator }
  - match: '{googleapis,@googleapis/*,google-auth-library}.**.GoogleAuth'
    credential: { provider: google, scopes: scopes }
  - match: '{googleapis,@googleapis/*,google-auth-library}.**.JWT'
    credential: { provider: google, scopes: scopes, identity: own }
  - match: '{googleapis,google-auth-library}.**.verifyIdToken'
    check: { kind: signature, subject: idToken, throws: true }
  - match: '{googleapis,@googleapis/*}.**.data.**'
    effects: []
  - match: '{googleapis,@googleapis/*}.**.send'
    effects: { kind: message }
  - match: '{googleapis,@googleapis/*}.**.{list,instances,get,getProfile,getByDataFilter,batchGet*,download,export,search*,query}'
    effects: { kind: remote-read }
  - match: '{googleapis,@googleapis/*}.**.{trash,untrash,drafts.create}'
    effects: { kind: remote-write, reversible: true }
  - match: '{googleapis,@googleapis/*}.**.{create,insert,import,update*,patch,modify,modifyLabels,batchUpdate*,batchModify,append,copy,copyTo,move,quickAdd}'
    effects: { kind: remote-write }
  - match: '{googleapis,@googleapis/*}.**.{delete,batchDelete,clear,batchClear*,emptyTrash}'
    effects: { kind: remote-delete }
