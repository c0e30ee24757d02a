name: LangSmith
language: typescript
packages: ['langsmith']
service: langsmith
checked: Not checked against a source.
calls:
  - match: 'langsmith.{traceable,wrapOpenAI,wrapAnthropic,wrapSDK,wrapAISDK}'
    intrinsic: first
    log: trace
  - match: 'langsmith.createAnonymizer'
    secret: redaction
