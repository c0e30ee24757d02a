name: Azure Identity
language: python
packages: ['azure.identity']
service: azure
checked: Not checked against a source.
calls:
  - match: 'azure.identity.**.{DefaultAzure,AzureCli,AzureDeveloperCli,InteractiveBrowser,DeviceCode}Credential'
    credential: { provider: azure, identity: operator }
  - match: 'azure.identity.**.{ClientSecret,Certificate,Environment}Credential'
    credential: { provider: azure, identity: own }
  - match: 'azure.identity.**.{ManagedIdentity,WorkloadIdentity}Credential'
    credential: { provider: azure, identity: own, shortLived: true }
