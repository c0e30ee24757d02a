name: GitHub Copilot SDK
language: typescript
packages: ['@github/copilot-sdk']
checked: '@github/copilot-sdk 1.0.15 (types, and the tool names in its docs); the names `web_fetch` and `task` were not checked'
calls:
  - match: &session '@github/copilot-sdk.CopilotClient.{createSession,resumeSession}'
    agent: { tools: tools, prompt: systemMessage }
    memory: { kind: instruction-file }
    provides:
      only: availableTools
      without: excludedTools
      tools:
        - { name: bash, effects: execute }
        - { name: view, effects: file-read }
        - { name: create, effects: file-write }
        - { name: edit, effects: file-write }
        - { name: web_fetch, effects: fetch }
        - { name: task, effects: delegate }
  - match: *session
    when: { argument: onPermissionRequest }
    approval: { callback: onPermissionRequest, spares: [view, task] }
  - match: *session
    when: { argument: mcpServers }
    extension: { kind: mcp, each: mcpServers, command: command, args: args, env: env, url: url }
  - match: *session
    when: { argument: enableConfigDiscovery }
    memory: { kind: workspace-settings }
  - match: '@github/copilot-sdk.**.{send,sendAndWait}'
    run: { prompt: prompt|0 }
  - match: '@github/copilot-sdk.defineTool'
    tool: { name: '0', description: description, handler: handler, schema: parameters, takes: object }
