name: Azure, MSAL and Microsoft Graph clients
language: typescript
packages:
  ['@azure/{msal-*,keyvault-*,storage-*,arm-*,core-*,cosmos,logger}', '@microsoft/microsoft-graph-client']
service: azure
checked: '@azure/msal-node 7.2.5, msal-node-extensions 5.6.1, cosmos 4.9.3, keyvault-secrets 4.11.2, -keys 4.10.2 and -certificates 4.10.3, storage-blob 12.32.0, -queue 12.30.0, -file-share 12.31.0 and -file-datalake 12.29.0, arm-resources 7.0.0, the virtual machines of arm-compute 24.1.0, and @microsoft/microsoft-graph-client 3.0.7 (method names); the other management clients were not checked'
calls:
  - match: '@azure/msal-*.**.{acquireTokenInteractive,acquireTokenByDeviceCode,acquireTokenByCode,acquireTokenSilent}'
    credential: { provider: azure, scopes: scopes, identity: operator }
  - match: '@azure/msal-*.**.acquireTokenOnBehalfOf'
    credential: { provider: azure, scopes: scopes, identity: caller, shortLived: true }
  - match: '@azure/msal-*.**.acquireTokenByClientCredential'
    credential: { provider: azure, scopes: scopes, identity: own }
  - match:
      [
        '@azure/keyvault-secrets.SecretClient.getSecret',
        '@azure/msal-node-extensions.PersistenceCreator.createPersistence',
      ]
    secret: keychain
  - match: '@azure/keyvault-keys.**.{encrypt,wrapKey}'
    secret: encryption
    returns: encrypted
  - match: '@azure/arm-compute.**.{runCommand,beginRunCommand,beginRunCommandAndWait}'
    effects: { kind: execute }
  - match: '@azure/cosmos.**.items.query'
    effects: { kind: query, target: query|0, parameters: parameters }
  - match: '@azure/*.**.get*Client'
    effects: []
  - match:
      [
        '@azure/{keyvault-*,storage-*,arm-*,cosmos}.**.{get*,list*,read,download*}',
        '@azure/cosmos.**.items.readAll',
        '@azure/storage-*.**.{receiveMessages,peekMessages,readToBuffer,readToFile}',
        '@microsoft/microsoft-graph-client.**.{get,getStream}',
      ]
    effects: { kind: remote-read }
  - match: '{@azure/keyvault-*,@azure/storage-*,@azure/arm-*,@azure/cosmos,@microsoft/microsoft-graph-client}.**.{del,delete*,beginDelete*,purge*,clearMessages}'
    effects: { kind: remote-delete }
  - match:
      - '@azure/{keyvault-*,storage-*,arm-*,cosmos}.**.{create*,upsert,upload*,setSecret,begin*}'
      - '@azure/{keyvault-*,storage-*}.**.*Client.{set*,update*,import*,restore*,rotateKey,sendMessage,append,move,rename}'
      - '@azure/arm-*.*Client.*.{update,start,restart,powerOff,deallocate,redeploy,reimage}'
      - '@azure/cosmos.**.{item.replace,item.patch,items.bulk,items.batch}'
      - '@microsoft/microsoft-graph-client.**.{post,patch,put,putStream,api.create,api.update}'
    effects: { kind: remote-write }
