name: cursor-agent
upstream: { repository: cursor.com/docs/cli, at: '2026' }
commands: [{ run: cursor-agent }, { run: agent, when: ['-p & $CURSOR_API_KEY', '--print & $CURSOR_API_KEY'] }]
chores: [login, logout, status, update, upgrade, mcp, ls, models, about, install-shell-integration]
packages: [cursor.com/install]
files:
  .cursor/cli.json: []
  .cursor/mcp.json: ['!--approve-mcps']
servers: [.mcpServers]
printsTranscript: ['--output-format=stream-json']
folder: [--workspace]
allow: [.permissions.allow]
deny: [.permissions.deny]
tools:
  - { names: [Read], does: [read] }
  - { names: [Write], does: [edit], unless: &asks ['--mode=ask|plan', --plan] }
  - { names: [Shell], does: [any-code], when: [--force, -f, --yolo], unless: *asks }
  - { names: [WebFetch], does: [fetch], when: [--force, -f, --yolo] }
traits:
  loads-config: { says: loads permissions and hooks from the folder it runs in }
  enables-servers: { says: starts every server in `.cursor/mcp.json`, when: [--approve-mcps] }
  os-sandbox: { says: runs commands in an operating-system sandbox, when: ['--sandbox=enabled'] }
offers: [code_execution, filesystem_write, third_party_extensions]
