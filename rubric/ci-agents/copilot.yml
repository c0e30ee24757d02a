name: copilot
upstream: { repository: github/copilot-cli, at: 1.0.102 }
# Other programs have this name, so a prompt must be given.
commands: [{ run: copilot, when: [-p, --prompt, --allow-all-tools, --allow-tool, --allow-all, --yolo] }]
packages: ['@github/copilot', 'gh.io/copilot-install']
settings: { --additional-mcp-config: '' }
servers: [.mcpServers]
allow: [--allow-tool]
only: [--available-tools]
deny: [--deny-tool, --excluded-tools]
tools:
  - { names: [view, read, grep, glob], does: [read] }
  - names: [shell, bash]
    does: [any-code]
    when: &all [--allow-all-tools, --allow-all, --yolo, $COPILOT_ALLOW_ALL]
  - { names: [write, edit, create], does: [edit], when: *all }
  - { names: [web_fetch, url], does: [fetch], when: [--allow-all-urls, --allow-all, --yolo] }
traits:
  loads-config:
    says: loads hooks and servers from the folder it runs in
    when: [--trust-folder, $COPILOT_ALLOW_ALL]
  scrubbed-environment:
    { says: takes named secrets out of its commands’ environment, when: [--secret-env-vars] }
  shares-session: { says: publishes the session as a gist, when: [--share-gist] }
  loose-log: { says: prints the tools that it calls to the job’s log, unless: [-s, --silent] }
bounds:
  credits: { options: [--max-ai-credits] }
offers: [code_execution, filesystem_write, third_party_extensions]
