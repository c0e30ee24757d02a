name: Deep Agents
language: typescript
packages: ['deepagents', '@langchain/{daytona,modal,deno}']
checked: deepagents 1.16.2 (backend names and the recursion limit)
calls:
  - match: 'deepagents.createDeepAgent'
    agent:
      tools: tools
      prompt: systemPrompt
      subagents: subagents
      backend: backend
      hooks: middleware
      hookMethods: wrapToolCall
    provides: { tools: { name: task, effects: delegate } }
    limits: { kind: steps, default: 10000 }
  # Without a backend, files exist only in the run's state.
  - match: 'deepagents.createDeepAgent'
    when: { argument: backend }
    provides:
      tools:
        - { name: ls, effects: file-read, usesBackend: true }
        - { name: read_file, effects: file-read, usesBackend: true }
        - { name: glob, effects: file-read, usesBackend: true }
        - { name: grep, effects: file-read, usesBackend: true }
        - { name: write_file, effects: file-write, usesBackend: true }
        - { name: edit_file, effects: file-write, usesBackend: true }
        - { name: execute, effects: execute, usesBackend: true }
  - match: 'deepagents.createDeepAgent'
    when: { argument: interruptOn }
    approval: { tools: interruptOn }
  - match: 'deepagents.createDeepAgent'
    when: { argument: memory|skills }
    memory: { kind: instruction-file, path: memory|skills }
  - match: 'deepagents.createDeepAgent.**.{invoke,stream,streamEvents}'
    run: { prompt: '0' }
    limits: { kind: steps, value: 1.recursionLimit }
  - match: 'deepagents.createDeepAgent.withConfig'
    limits: { kind: steps, value: recursionLimit }
  - match: 'deepagents.{StateBackend,StoreBackend,FilesystemBackend,ContextHubBackend}'
    sandbox: { kind: none }
  - match: 'deepagents.StoreBackend'
    memory: { kind: store }
  - match: 'deepagents.{LocalShellBackend,LocalShellBackend.create}'
    sandbox: { kind: host, env: env }
  - match:
      [
        'deepagents.{LangSmithSandbox,LangSmithSandbox.create}',
        '@langchain/{daytona,modal,deno}.{*Sandbox,*Sandbox.create}',
      ]
    sandbox: { kind: remote-service, resourceLimits: true }
  - match: 'deepagents.CompositeBackend'
    intrinsic: first
  - match: '{deepagents,@langchain/*}.{*Backend,*Sandbox,*BackendProtocol}.{execute,create.execute}'
    effects: { kind: execute, target: '0', shell: true }
