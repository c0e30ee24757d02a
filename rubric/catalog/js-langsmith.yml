name: LangSmith
language: typescript
packages: ['langsmith']
service: langsmith
checked: langsmith 0.14.0 (exports and the sandbox client)
calls:
  - match: 'langsmith.{traceable,wrapOpenAI,wrapAnthropic,wrapGemini,wrapClaudeAgentSDK,wrapSDK,wrapAISDK}'
    intrinsic: first
    log: trace
  - match: 'langsmith.create{,Secret}Anonymizer'
    secret: redaction
  - match: 'langsmith.SandboxClient.{createSandbox,getSandbox}'
    sandbox: { kind: remote-service, resourceLimits: true }
  - match: 'langsmith.**.{Sandbox,createSandbox,getSandbox}.run'
    effects: { kind: execute, target: '0', shell: true, timeout: { value: timeout, default: 60 } }
  - match: 'langsmith.**.{Sandbox,createSandbox,getSandbox}.read'
    effects: { kind: file-read, target: '0' }
  - match: 'langsmith.**.{Sandbox,createSandbox,getSandbox}.write'
    effects: { kind: file-write, target: '0' }
