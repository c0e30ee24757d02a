name: Azure Identity
language: python
packages: ['azure.identity']
service: azure
checked: Azure/azure-sdk-for-python at 012ad160f (class names); the three later classes, for the developer CLI, workloads and pipelines, were not checked
calls:
  - match: 'azure.identity.**.{DefaultAzure,AzureCli,AzureDeveloperCli,AzurePowerShell,VisualStudioCode,SharedTokenCache,UsernamePassword,InteractiveBrowser,DeviceCode,AuthorizationCode}Credential'
    credential: { provider: azure, identity: operator }
  - match: 'azure.identity.**.{ClientSecret,ClientAssertion,Certificate,Environment}Credential'
    credential: { provider: azure, identity: own }
  - match: 'azure.identity.**.{ManagedIdentity,WorkloadIdentity,AzurePipelines}Credential'
    credential: { provider: azure, identity: own, shortLived: true }
  - match: 'azure.identity.**.OnBehalfOfCredential'
    credential: { provider: azure, identity: caller, shortLived: true }
