name: Google Cloud clients
language: typescript
packages: ['@google-cloud/{bigquery,storage,firestore,logging,pubsub,secret-manager,kms}']
service: google
checked: Not checked against a source.
calls:
  - match: '@google-cloud/*.{BigQuery,Storage,Firestore,Logging,PubSub,*ServiceClient}'
    when: { argument: credentials|keyFilename, not: true }
    credential: { provider: google, identity: operator }
  - match: '@google-cloud/secret-manager.**.accessSecretVersion'
    secret: keychain
  - match: '@google-cloud/kms.**.encrypt'
    secret: encryption
    returns: encrypted
  - match: '@google-cloud/bigquery.BigQuery.{query,createQueryJob}'
    effects: { kind: query, target: query|0, parameters: params }
  - match: '@google-cloud/*.**.{get*,list*,download}'
    effects: { kind: remote-read }
  - match: '@google-cloud/*.**.{create*,insert,upload,save,set,add,update,publishMessage}'
    effects: { kind: remote-write }
  - match: '@google-cloud/*.**.delete*'
    effects: { kind: remote-delete }
