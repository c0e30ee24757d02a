# Checked-in settings that yield findings of their own: where each lists MCP servers, and what it can loosen.
.claude/settings.json: &claude
  hazards:
    - kind: no-approval
      when: ['.permissions.defaultMode=bypassPermissions']
      says: asks for every tool to run without approval
    - kind: no-approval
      when: ['.permissions.allow~Bash|Bash(*)|Bash(:*) & !.sandbox.enabled']
      says: allows any shell command without approval
    - kind: all-servers
      when: [.enableAllProjectMcpServers]
      says: starts every server that `.mcp.json` names, now or after a later change
.claude/settings.local.json: *claude
.mcp.json: { servers: [.mcpServers] }
.cursor/mcp.json: { servers: [.mcpServers] }
.vscode/mcp.json: { servers: [.servers] }
.codex/config.toml:
  servers: [.mcp_servers]
  hazards:
    - kind: no-sandbox
      when: ['.sandbox_mode=danger-full-access']
      says: runs commands outside the sandbox
.gemini/settings.json:
  servers: [.mcpServers]
  hazards:
    - kind: no-approval
      when: ['.tools.allowed~run_shell_command|ShellTool']
      says: allows any shell command without approval
opencode.json: &opencode
  servers: [.mcp]
opencode.jsonc: *opencode
