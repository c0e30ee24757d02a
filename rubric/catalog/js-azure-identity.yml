name: Azure Identity
language: typescript
packages: ['@azure/identity']
service: azure
checked: Not checked against a source.
calls:
  - match: '@azure/identity.{DefaultAzure,AzureCli,AzureDeveloperCli,InteractiveBrowser,DeviceCode}Credential'
    credential: { provider: azure, identity: operator }
  - match: '@azure/identity.{ClientSecret,ClientCertificate,Environment}Credential'
    credential: { provider: azure, identity: own }
  - match: '@azure/identity.{ManagedIdentity,WorkloadIdentity}Credential'
    credential: { provider: azure, identity: own, shortLived: true }
