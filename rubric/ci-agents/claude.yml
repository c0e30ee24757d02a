name: claude
upstream: { repository: anthropics/claude-code, at: 2.1.358 }
commands: [{ run: claude }]
chores: [mcp, config, install, update, doctor, plugin, auth, setup-token, migrate-installer]
packages: ['@anthropic-ai/claude-code', 'claude.ai/install']
settings: { --settings: '', --mcp-config: '' }
files:
  .claude/settings.json: &ignored [--bare, '--setting-sources=user|local|user,local|']
  .claude/settings.local.json: [--bare, '--setting-sources=user|project|user,project|']
  .mcp.json: [--bare, --strict-mcp-config]
# Releases since about 2.1.195 ignore a project's allow rules in a run that nobody attends.
needsTrust: [.permissions.allow, .permissions.defaultMode]
slashCommands: .claude/commands
servers: [.mcpServers]
plugins: [--plugin-dir]
printsTranscript: ['--output-format=stream-json']
allow: [--allowedTools, --allowed-tools, .permissions.allow]
exactCommands: true
only: [--tools]
deny: [--disallowedTools, --disallowed-tools, .permissions.deny]
tools:
  - { names: [Read, Glob, Grep, LS], does: [read] }
  - names: [Bash]
    does: [any-code]
    when:
      - &skip --dangerously-skip-permissions
      - &mode '--permission-mode=bypassPermissions|auto'
      - &file '.permissions.defaultMode=bypassPermissions|auto & !--permission-mode'
      - '.sandbox.enabled & !.sandbox.autoAllowBashIfSandboxed=false'
    unless: [--restricted]
  - names: [Edit, Write, MultiEdit, NotebookEdit]
    does: [edit]
    when: [*skip, *mode, *file, '--permission-mode=acceptEdits', '.permissions.defaultMode=acceptEdits']
  - { names: [WebFetch], does: [fetch], when: [*skip, *mode, *file] }
  - { names: [WebSearch], does: [search], when: [*skip, *mode, *file] }
  - { names: [Task, Agent], does: [delegate], when: [*skip, *mode, *file] }
traits:
  loads-config: { says: 'loads hooks, tools and servers from the folder it runs in', unless: *ignored }
  ignores-config: { says: loads no settings from the folder it runs in, when: *ignored }
  os-sandbox: { says: runs commands in an operating-system sandbox, when: [.sandbox.enabled] }
  sandbox-escape:
    says: lets the model run a command outside its sandbox
    # A command that leaves the sandbox needs permission like any other.
    when:
      - '.sandbox.enabled & --dangerously-skip-permissions'
      - '.sandbox.enabled & --permission-mode=bypassPermissions'
      - '.sandbox.enabled & --allowedTools~Bash|Bash(*)'
      - '.sandbox.enabled & .permissions.allow~Bash|Bash(*)'
    unless: ['.sandbox.allowUnsandboxedCommands=false']
  closed-network:
    says: lets sandboxed commands reach only listed hosts
    when: ['.sandbox.enabled & .sandbox.allowUnsandboxedCommands=false']
  scrubbed-environment:
    says: takes secrets out of its commands’ environment
    when: [$CLAUDE_CODE_SUBPROCESS_ENV_SCRUB]
bounds:
  steps: { options: [--max-turns] }
  dollars: { options: [--max-budget-usd] }
offers: [code_execution, filesystem_write, third_party_extensions, sub_agents]
