name: gemini
upstream: { repository: google-gemini/gemini-cli, at: 5411f113 }
commands: [{ run: gemini }]
chores: [extensions, extension, mcp, skills, hooks]
packages: ['@google/gemini-cli']
files:
  .gemini/settings.json: []
servers: [.mcpServers]
printsTranscript: ['--output-format=stream-json', '-o=stream-json']
allow: [--allowed-tools, .tools.allowed]
only: [.tools.core, .coreTools]
deny: [.tools.exclude, .excludeTools]
tools:
  - names: [read_file, read_many_files, list_directory, glob, grep_search, search_file_content, 'Read*Tool']
    does: [read]
  - { names: [google_web_search, WebSearchTool], does: [search] }
  - names: [run_shell_command, ShellTool]
    does: [any-code]
    when: [-y, --yolo, '--approval-mode=yolo']
  - names: [write_file, replace, WriteFileTool, EditTool]
    does: [edit]
    when: [-y, --yolo, '--approval-mode=yolo|auto_edit']
  - { names: [web_fetch, WebFetchTool], does: [fetch], when: [-y, --yolo, '--approval-mode=yolo'] }
traits:
  container-sandbox:
    says: runs in a container
    when: [--sandbox, -s, $GEMINI_SANDBOX, .tools.sandbox, .sandbox]
  scrubbed-environment: { says: filters its commands’ environment in GitHub Actions }
  loads-config:
    says: loads hooks and servers from the folder it runs in
    when: [--skip-trust, $GEMINI_CLI_TRUST_WORKSPACE]
  verbose-log: { says: prints debugging output to the job’s log, when: [--debug, -d, gemini_debug] }
bounds:
  steps: { options: [.model.maxSessionTurns, .maxSessionTurns] }
offers: [code_execution, filesystem_write, third_party_extensions]
