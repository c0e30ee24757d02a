name: codex
upstream: { repository: openai/codex, at: 0.177.3 }
commands: [{ run: codex exec }, { run: codex e }, { run: codex review }, { run: codex, when: [-q, --quiet] }]
packages: ['@openai/codex']
overrides: [-c, --config]
files:
  .codex/config.toml: ['!--trust']
servers: [.mcp_servers]
outputFiles: [-o, --output-last-message]
printsTranscript: [--json]
folder: [-C, --cd]
tools:
  - { names: [shell], does: [any-code] }
  - names: [apply_patch]
    does: [edit]
    when: [--full-auto, '--sandbox=workspace-write', '-s=workspace-write', '.sandbox_mode=workspace-write']
  - { names: [web_search], does: [search], when: [--search] }
traits:
  os-sandbox:
    says: runs commands in an operating-system sandbox
    unless:
      - &yolo --yolo
      - &bypass --dangerously-bypass-approvals-and-sandbox
      - &long '--sandbox=danger-full-access'
      - &short '-s=danger-full-access'
      - &file '.sandbox_mode=danger-full-access & !--sandbox & !-s & !--full-auto'
  closed-network:
    says: gives its commands no network
    unless: [*yolo, *bypass, *long, *short, *file, .sandbox_workspace_write.network_access]
  loads-config:
    says: loads hooks and servers from the folder it runs in
    when: [--trust, --dangerously-bypass-hook-trust]
  loose-log: { says: prints the commands that it runs to the job’s log }
offers: [filesystem_write, network_egress, third_party_extensions]
