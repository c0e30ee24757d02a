name: OpenCode SDK
language: typescript
packages: ['@opencode-ai/sdk']
checked: Not checked against a source.
calls:
  - match: '@opencode-ai/sdk.{createOpencode,createOpencodeServer,createOpencodeClient}'
    agent: {}
    memory: { kind: workspace-settings }
    provides:
      tools:
        - { name: bash, effects: execute }
        - { name: read, effects: file-read }
        - { name: edit, effects: file-write }
        - { name: webfetch, effects: fetch }
  - match: '@opencode-ai/sdk.**.session.{prompt,promptAsync}'
    run: { prompt: body.parts|parts }
