name: Daytona
language: typescript
packages: ['@daytonaio/sdk', '@daytona/sdk']
service: sandbox-vendors
checked: '@daytonaio/sdk 0.230.0 (network options and process signatures)'
calls:
  - match: '@daytona*/sdk.Daytona.{create,get,findOne}'
    sandbox:
      {
        kind: remote-service,
        resourceLimits: true,
        env: envVars,
        blocksNetwork: networkBlockAll,
        allowedHosts: networkAllowList,
      }
  - match: ['@daytona*/sdk.**.process.executeCommand', '?.process.executeCommand']
    effects: { kind: execute, target: '0', shell: true, timeout: { value: '3' } }
  - match: ['@daytona*/sdk.**.process.codeRun', '?.process.codeRun']
    effects: { kind: execute, target: '0', shell: true, timeout: { value: '2' } }
  - match: '@daytona*/sdk.**.process.executeSessionCommand'
    effects: { kind: execute, target: 1.command, shell: true }
  - match: '@daytona*/sdk.**.fs.{downloadFile,listFiles,findFiles,searchFiles}'
    effects: { kind: file-read, target: '0' }
  - match: '@daytona*/sdk.**.fs.{uploadFile,uploadFiles,createFolder,moveFiles,replaceInFiles}'
    effects: { kind: file-write }
  - match: '@daytona*/sdk.**.fs.deleteFile'
    effects: { kind: file-delete, target: '0' }
