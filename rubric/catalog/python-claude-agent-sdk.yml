name: Claude Agent SDK
language: python
packages: ['claude_agent_sdk', 'claude_code_sdk']
checked: anthropics/claude-agent-sdk-python 0.2.143 at e8bde60 (types.py)
calls:
  - match: &query 'claude_{agent,code}_sdk.{query,ClaudeSDKClient,client.ClaudeSDKClient}'
    agent:
      {
        tools: options.mcp_servers.*.tools|0.mcp_servers.*.tools,
        prompt: prompt,
        hooks: options.hooks.*.*.hooks|0.hooks.*.*.hooks,
      }
    credential: { provider: anthropic }
    limits:
      - { kind: steps, value: options.max_turns|0.max_turns }
      - { kind: cost, value: options.max_budget_usd|0.max_budget_usd }
    provides:
      only: options.tools|0.tools
      without: options.disallowed_tools|0.disallowed_tools
      tools:
        - { name: Read, effects: file-read }
        - { name: Glob, effects: file-read }
        - { name: Grep, effects: file-read }
        - { name: Agent, effects: delegate }
  # The other tools need permission. A mode or a callback can give it to any of them.
  - match: *query
    when: { argument: options.permission_mode|0.permission_mode, is: [bypassPermissions, auto] }
    provides: &all
      only: options.tools|0.tools
      without: options.disallowed_tools|0.disallowed_tools
      tools: &guarded
        - { name: Bash, effects: execute, timeout: 120 }
        - &edit { name: Edit, effects: file-write }
        - &write { name: Write, effects: file-write }
        - { name: NotebookEdit, effects: file-write }
        - { name: WebFetch, effects: fetch }
        - { name: WebSearch, effects: remote-read, hosted: true }
  - match: *query
    when:
      - &asking {
          argument: options.permission_mode|0.permission_mode,
          is: [bypassPermissions, auto],
          not: true,
        }
      - { argument: options.can_use_tool|0.can_use_tool }
    provides: *all
  # With nobody to ask, whatever is not allowed beforehand is refused.
  - match: *query
    when: [*asking, { argument: options.can_use_tool|0.can_use_tool, not: true }]
    provides:
      {
        tools: *guarded,
        only: options.allowed_tools|0.allowed_tools|options.tools|0.tools,
        without: options.disallowed_tools|0.disallowed_tools,
      }
  - match: *query
    when: { argument: options.permission_mode|0.permission_mode, is: acceptEdits }
    provides:
      {
        tools: [*edit, *write],
        only: options.tools|0.tools,
        without: options.disallowed_tools|0.disallowed_tools,
      }
    bypass: { tools: [Edit, Write, NotebookEdit] }
  - match: *query
    when: { argument: options.can_use_tool|0.can_use_tool }
    approval:
      {
        callback: options.can_use_tool|0.can_use_tool,
        spares: [Read, Glob, Grep, Agent],
        preapproved: options.allowed_tools|0.allowed_tools,
      }
  # In `auto` a classifier answers, and a person is asked only when it cannot decide.
  - match: *query
    when: { argument: options.permission_mode|0.permission_mode, is: [bypassPermissions, auto] }
    bypass: {}
  - match: *query
    when:
      - { argument: options.sandbox.enabled|0.sandbox.enabled }
      - {
          argument: options.sandbox.autoAllowBashIfSandboxed|0.sandbox.autoAllowBashIfSandboxed,
          is: true,
          orMissing: true,
        }
    bypass: { tools: Bash }
    provides:
      tools: { name: Bash, effects: execute, timeout: 120 }
      only: options.tools|0.tools
      without: options.disallowed_tools|0.disallowed_tools
  - match: *query
    when:
      - { argument: options.sandbox.enabled|0.sandbox.enabled }
      - {
          argument: options.sandbox.allowUnsandboxedCommands|0.sandbox.allowUnsandboxedCommands,
          is: true,
          orMissing: true,
        }
    sandbox:
      {
        kind: os-profile,
        network: allowlist,
        allowedHosts: options.sandbox.network.allowedDomains|0.sandbox.network.allowedDomains,
        modelCanLeave: true,
      }
  - match: *query
    when:
      - { argument: options.sandbox.enabled|0.sandbox.enabled }
      - { argument: options.sandbox.allowUnsandboxedCommands|0.sandbox.allowUnsandboxedCommands, is: false }
    sandbox:
      {
        kind: os-profile,
        network: allowlist,
        allowedHosts: options.sandbox.network.allowedDomains|0.sandbox.network.allowedDomains,
      }
  # Leaving the option out loads every source, and project settings can add hooks and allow rules.
  - match: *query
    when: { argument: options.setting_sources|0.setting_sources, is: [project, local], orMissing: true }
    memory: { kind: workspace-settings }
  - match: *query
    when: { argument: options.setting_sources|0.setting_sources, is: project, orMissing: true }
    memory: { kind: instruction-file }
  - match: *query
    when: { argument: options.resume|0.resume|options.continue_conversation|0.continue_conversation }
    memory: { kind: conversation, namespaced: true }
  # The session's transcript is saved under the home folder.
  - match: *query
    log: trace
  - match: *query
    when:
      {
        argument: options.mcp_servers.*.command|0.mcp_servers.*.command|options.mcp_servers.*.url|0.mcp_servers.*.url,
      }
    extension:
      {
        kind: mcp,
        each: options.mcp_servers|0.mcp_servers,
        command: command,
        args: args,
        env: env,
        url: url,
        inheritsEnvironment: true,
      }
  - match: *query
    when: { argument: options.plugins|0.plugins }
    extension: { kind: plugin, each: options.plugins|0.plugins, url: path, inheritsEnvironment: true }
  - match: 'claude_{agent,code}_sdk.**.ClaudeSDKClient.{query,connect}'
    run: { prompt: prompt|0 }
  - match: 'claude_{agent,code}_sdk.**.ClaudeSDKClient.interrupt'
    limits: { kind: cancellation }
  - match: 'claude_{agent,code}_sdk.tool'
    tool:
      {
        name: name|0,
        description: description|1,
        schema: input_schema|2,
        hints: annotations|3,
        takes: object,
      }
