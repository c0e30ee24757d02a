name: Google API clients
language: typescript
packages: ['googleapis', '@googleapis/*', 'google-auth-library', '@google-cloud/local-auth']
service: google
checked: google-auth-library 10.9.1 and @google-cloud/local-auth 3.0.1 (options); @googleapis/gmail 18.0.0, drive 22.0.0, calendar 16.0.0, sheets 14.0.0, docs 10.0.0, tasks 13.0.0, people 8.0.0, youtube 35.0.0 and chat 45.0.0 (method names); other services were not checked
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
  - match: '{googleapis,@googleapis/*}.**.{send,spaces.messages.create,comments.insert,commentThreads.insert}'
    effects: { kind: message }
  - match: '{googleapis,@googleapis/*}.**.{list,instances,get,getProfile,getByDataFilter,batchGet*,download,export,search*,query,getBatchGet,listDirectoryPeople}'
    effects: { kind: remote-read }
  - match: '{googleapis,@googleapis/*}.**.{trash,untrash,drafts.create}'
    effects: { kind: remote-write, reversible: true }
  - match: '{googleapis,@googleapis/*}.**.{create,insert,import,update*,patch,modify,modifyLabels,batchUpdate*,batchModify,append,copy,copyTo,move,quickAdd,createContact,batchCreateContacts,setModerationStatus}'
    effects: { kind: remote-write }
  - match: '{googleapis,@googleapis/*}.**.{delete,batchDelete,clear,batchClear*,emptyTrash,deleteContact*,batchDeleteContacts}'
    effects: { kind: remote-delete }
