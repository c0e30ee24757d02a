name: LangSmith
language: python
packages: ['langsmith']
service: langsmith
checked: langchain-ai/langsmith-sdk at bc8dd672a (the sandbox client)
calls:
  # These send nothing until LANGSMITH_TRACING is set, so they are not on-by-default telemetry.
  - match: 'langsmith.**.traceable'
    intrinsic: keep
    log: trace
  - match: 'langsmith.wrappers.wrap_*'
    intrinsic: first
    log: trace
  - match: 'langsmith.**.{trace,tracing_context,OpenAIAgentsTracingProcessor}'
    log: trace
  - match: 'langsmith.**.tracing_context'
    when: { argument: enabled }
    telemetry: { content: true }
  - match: 'langsmith.**.create_anonymizer'
    secret: redaction
  - match: 'langsmith.**.{Client,AsyncClient}.{read_*,list_*,get_*,pull_prompt}'
    effects: { kind: remote-read }
  - match: 'langsmith.**.{Client,AsyncClient}.{create_*,update_*,push_prompt,share_*}'
    effects: { kind: remote-write }
  - match: 'langsmith.**.{Client,AsyncClient}.delete_*'
    effects: { kind: remote-delete }

  - match: 'langsmith.sandbox.**.{SandboxClient,AsyncSandboxClient}.{create_sandbox,get_sandbox}'
    sandbox: { kind: remote-service, resourceLimits: true }
  # The context manager deletes the sandbox on exit.
  - match: 'langsmith.sandbox.**.{SandboxClient,AsyncSandboxClient}.sandbox'
    sandbox: { kind: remote-service, resourceLimits: true, ephemeral: true }
  - match: 'langsmith.sandbox.**.{Sandbox,AsyncSandbox,sandbox,create_sandbox,get_sandbox,to_sync,to_async}.run'
    effects: { kind: execute, target: command|0, shell: true, timeout: { value: timeout, default: 60 } }
  - match: 'langsmith.sandbox.**.{Sandbox,AsyncSandbox,sandbox,create_sandbox,get_sandbox,to_sync,to_async}.read'
    effects: { kind: file-read, target: path|0 }
  - match: 'langsmith.sandbox.**.{Sandbox,AsyncSandbox,sandbox,create_sandbox,get_sandbox,to_sync,to_async}.write'
    effects: { kind: file-write, target: path|0 }
