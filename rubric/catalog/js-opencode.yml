name: OpenCode SDK
language: typescript
packages: ['@opencode-ai/sdk']
checked: '@opencode-ai/sdk 1.19.6 (exports, session methods and the tool names in its permissions; the server was not checked)'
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
  - match: '@opencode-ai/sdk.**.session.shell'
    effects: { kind: execute, target: body.command|command, shell: true }
