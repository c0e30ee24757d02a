name: Azure Identity
language: typescript
packages: ['@azure/identity']
service: azure
checked: '@azure/identity 4.13.1 (class names)'
calls:
  - match: '@azure/identity.{DefaultAzure,AzureCli,AzureDeveloperCli,AzurePowerShell,VisualStudioCode,UsernamePassword,InteractiveBrowser,DeviceCode}Credential'
    credential: { provider: azure, identity: operator }
  - match: '@azure/identity.{ClientSecret,ClientCertificate,ClientAssertion,Environment}Credential'
    credential: { provider: azure, identity: own }
  - match: '@azure/identity.{ManagedIdentity,WorkloadIdentity,AzurePipelines}Credential'
    credential: { provider: azure, identity: own, shortLived: true }
