name: opencode
upstream: { repository: anomalyco/opencode, at: 1.19.5 }
commands: [{ run: opencode run }]
packages: [opencode-ai, opencode.ai/install]
settings: { $OPENCODE_PERMISSION: .permission, $OPENCODE_CONFIG_CONTENT: '', $OPENCODE_CONFIG: '' }
files:
  opencode.json: []
  opencode.jsonc: []
servers: [.mcp]
plugins: [.plugin]
printsTranscript: ['--format=json']
folder: [--dir]
allow: [.permission.bash]
tools:
  - { names: [read], does: [read], unless: ['.permission.read=deny'] }
  - names: [bash]
    does: [any-code]
    unless:
      - '.permission.bash=deny'
      - '.permission.bash.*=deny'
      - '.permission.bash=ask & !--auto'
      - '.permission.bash.*=ask & !--auto'
      - '.permission.*=deny|ask & !.permission.bash=allow'
      - '.tools.bash=false'
  - names: [edit]
    does: [edit]
    unless: ['.permission.edit=deny|ask', '.permission.*=deny|ask & !.permission.edit', '.tools.edit=false']
  - names: [webfetch]
    does: [fetch]
    unless:
      [
        '.permission.webfetch=deny|ask',
        '.permission.*=deny|ask & !.permission.webfetch',
        '.tools.webfetch=false',
      ]
traits:
  loads-config: { says: loads plugins and servers from the folder it runs in }
  enables-servers: { says: starts every server in `opencode.json` }
  shares-session: { says: publishes the session, when: [--share, '.share=auto'] }
  loose-log: { says: prints the tools that it calls to the job’s log }
offers: [third_party_extensions, sub_agents]
