name: Azure Identity
language: python
packages: ['azure.identity']
service: azure
checked: Azure/azure-sdk-for-python at 012ad160f (class names; it predates `AzureDeveloperCliCredential` and `WorkloadIdentityCredential`)
calls:
  - match: 'azure.identity.**.{DefaultAzure,AzureCli,AzureDeveloperCli,AzurePowerShell,VisualStudioCode,SharedTokenCache,UsernamePassword,InteractiveBrowser,DeviceCode}Credential'
    credential: { provider: azure, identity: operator }
  - match: 'azure.identity.**.{ClientSecret,ClientAssertion,Certificate,Environment}Credential'
    credential: { provider: azure, identity: own }
  - match: 'azure.identity.**.{ManagedIdentity,WorkloadIdentity}Credential'
    credential: { provider: azure, identity: own, shortLived: true }
