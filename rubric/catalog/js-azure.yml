name: Azure, MSAL and Microsoft Graph clients
language: typescript
packages:
  ['@azure/{msal-*,keyvault-*,storage-*,arm-*,core-*,cosmos,logger}', '@microsoft/microsoft-graph-client']
service: azure
checked: Not checked against a source.
calls:
  - match: '@azure/msal-*.**.{acquireTokenInteractive,acquireTokenByDeviceCode,acquireTokenByCode,acquireTokenSilent}'
    credential: { provider: azure, scopes: scopes, identity: operator }
  - match: '@azure/msal-*.**.acquireTokenOnBehalfOf'
    credential: { provider: azure, scopes: scopes, identity: operator, shortLived: true }
  - match: '@azure/msal-*.**.acquireTokenByClientCredential'
    credential: { provider: azure, scopes: scopes, identity: own }
  - match:
      [
        '@azure/keyvault-secrets.SecretClient.getSecret',
        '@azure/msal-node-extensions.PersistenceCreator.createPersistence',
      ]
    secret: keychain
  - match: '@azure/cosmos.**.items.query'
    effects: { kind: query, target: query|0, parameters: parameters }
  - match: '@azure/*.**.get*Client'
    effects: []
  - match:
      [
        '@azure/{keyvault-*,storage-*,arm-*,cosmos}.**.{get*,list*,read,download*}',
        '@microsoft/microsoft-graph-client.**.get',
      ]
    effects: { kind: remote-read }
  - match: '{@azure/keyvault-*,@azure/storage-*,@azure/arm-*,@azure/cosmos,@microsoft/microsoft-graph-client}.**.{delete*,beginDelete*}'
    effects: { kind: remote-delete }
  - match:
      - '@azure/{keyvault-*,storage-*,arm-*,cosmos}.**.{create*,upsert,upload*,setSecret,begin*}'
      - '@microsoft/microsoft-graph-client.**.{post,patch,put}'
    effects: { kind: remote-write }
