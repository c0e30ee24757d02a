name: Google Cloud clients
language: typescript
packages: ['@google-cloud/{bigquery,storage,firestore,logging,pubsub,secret-manager,kms}']
service: google
checked: '@google-cloud/bigquery 8.3.1 and @google-cloud/storage 7.22.0 (method names); firestore 8.7.1, pubsub 5.3.1, logging 11.4.0, secret-manager 6.3.0 and kms 5.7.0 (class and method names)'
calls:
  - match: '@google-cloud/*.{BigQuery,Storage,Firestore,Logging,PubSub,*ServiceClient}'
    when: { argument: credentials|keyFilename, not: true }
    credential: { provider: google, identity: operator }
  - match: '@google-cloud/secret-manager.**.accessSecretVersion'
    secret: keychain
  - match: '@google-cloud/kms.**.encrypt'
    secret: encryption
    returns: encrypted
  - match: '@google-cloud/bigquery.BigQuery.{query,createQueryJob,createQueryStream}'
    effects: { kind: query, target: query|0, parameters: params }
  - match: '@google-cloud/*.**.{get*,list*,download,createReadStream,tailEntries}'
    effects: { kind: remote-read }
  - match: '@google-cloud/*.**.{create*,insert,upload,save,set,add,update,copy,move,rename,makePublic,setMetadata,setFilter,publish,publishMessage}'
    effects: { kind: remote-write }
  - match: '@google-cloud/secret-manager.**.{addSecretVersion,updateSecret,enableSecretVersion,disableSecretVersion,setIamPolicy}'
    effects: { kind: remote-write }
  - match: '@google-cloud/*.**.{delete*,recursiveDelete,destroySecretVersion}'
    effects: { kind: remote-delete }
  - match: '@google-cloud/logging.Logging.{log,logSync}.{write,info,notice,warning,error}'
    log: info
