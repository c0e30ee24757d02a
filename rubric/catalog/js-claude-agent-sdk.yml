name: Claude Agent SDK
language: typescript
packages: ['@anthropic-ai/{claude-agent-sdk,claude-code}']
checked: '@anthropic-ai/claude-agent-sdk 0.3.358 (sdk.d.ts: permission modes, setting sources, the sandbox)'
calls:
  - match: &query '@anthropic-ai/{claude-agent-sdk,claude-code}.query'
    agent: { tools: options.mcpServers.*.tools, prompt: prompt, hooks: options.hooks.*.*.hooks }
    credential: { provider: anthropic }
    limits:
      - { kind: steps, value: options.maxTurns }
      - { kind: cost, value: options.maxBudgetUsd }
    provides:
      only: options.tools
      without: options.disallowedTools
      tools:
        - { name: Read, effects: file-read }
        - { name: Glob, effects: file-read }
        - { name: Grep, effects: file-read }
        - { name: Agent, effects: delegate }
  # The other tools need permission. A mode or a callback can give it to any of them.
  - match: *query
    when: { argument: options.permissionMode, is: [bypassPermissions, auto] }
    provides: &all
      only: options.tools
      without: options.disallowedTools
      tools: &guarded
        - { name: Bash, effects: execute, timeout: 120 }
        - &edit { name: Edit, effects: file-write }
        - &write { name: Write, effects: file-write }
        - { name: NotebookEdit, effects: file-write }
        - { name: WebFetch, effects: fetch }
        - { name: WebSearch, effects: remote-read, hosted: true }
  - match: *query
    when:
      - &asking { argument: options.permissionMode, is: [bypassPermissions, auto], not: true }
      - { argument: options.canUseTool }
    provides: *all
  # With nobody to ask, whatever is not allowed beforehand is refused.
  - match: *query
    when: [*asking, { argument: options.canUseTool, not: true }]
    provides: { tools: *guarded, only: options.allowedTools|options.tools, without: options.disallowedTools }
  - match: *query
    when: { argument: options.permissionMode, is: acceptEdits }
    provides: { tools: [*edit, *write], only: options.tools, without: options.disallowedTools }
    bypass: { tools: [Edit, Write, NotebookEdit] }
  - match: *query
    when: { argument: options.canUseTool }
    approval:
      { callback: options.canUseTool, spares: [Read, Glob, Grep, Agent], preapproved: options.allowedTools }
  # In `auto` a classifier answers, and a person is asked only when it cannot decide.
  - match: *query
    when: { argument: options.permissionMode, is: [bypassPermissions, auto] }
    bypass: {}
  - match: *query
    when:
      - { argument: options.sandbox.enabled }
      - { argument: options.sandbox.autoAllowBashIfSandboxed, is: true, orMissing: true }
    bypass: { tools: Bash }
    provides:
      tools: { name: Bash, effects: execute, timeout: 120 }
      only: options.tools
      without: options.disallowedTools
  - match: *query
    when:
      - { argument: options.sandbox.enabled }
      - { argument: options.sandbox.allowUnsandboxedCommands, is: true, orMissing: true }
    sandbox:
      {
        kind: os-profile,
        network: allowlist,
        allowedHosts: options.sandbox.network.allowedDomains,
        modelCanLeave: true,
      }
  - match: *query
    when:
      - { argument: options.sandbox.enabled }
      - { argument: options.sandbox.allowUnsandboxedCommands, is: false }
    sandbox: { kind: os-profile, network: allowlist, allowedHosts: options.sandbox.network.allowedDomains }
  # Leaving the option out loads every source, and project settings can add hooks and allow rules.
  - match: *query
    when: { argument: options.settingSources, is: [project, local], orMissing: true }
    memory: { kind: workspace-settings }
  - match: *query
    when: { argument: options.settingSources, is: project, orMissing: true }
    memory: { kind: instruction-file }
  - match: *query
    when: { argument: options.resume|options.continue }
    memory: { kind: conversation, namespaced: true }
  # The session's transcript is saved under the home folder.
  - match: *query
    when: { argument: options.persistSession, is: true, orMissing: true }
    log: trace
  - match: *query
    when: { argument: options.abortController }
    limits: { kind: cancellation }
  - match: *query
    when: { argument: options.mcpServers.*.command|options.mcpServers.*.url }
    extension:
      {
        kind: mcp,
        each: options.mcpServers,
        command: command,
        args: args,
        env: env,
        url: url,
        inheritsEnvironment: true,
      }
  - match: *query
    when: { argument: options.plugins }
    extension: { kind: plugin, each: options.plugins, url: path, inheritsEnvironment: true }
  - match: '@anthropic-ai/{claude-agent-sdk,claude-code}.query.interrupt'
    limits: { kind: cancellation }
  - match: '@anthropic-ai/{claude-agent-sdk,claude-code}.tool'
    tool: { name: '0', description: '1', schema: '2', handler: '3', hints: 4.annotations, takes: object }
