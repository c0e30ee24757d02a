name: aider
upstream: { repository: Aider-AI/aider, at: 5dc9490b }
commands: [{ run: aider }]
packages: [aider-chat, aider-install, aider.chat/install]
promptFiles: [--message-file, -f]
tools:
  - { names: [read], does: [read] }
  - { names: [edit], does: [edit], unless: [--dry-run] }
  - { names: [test command], does: [workspace-code], when: ['--auto-test & --test-cmd', --test, --lint-cmd] }
traits:
  loads-config: { says: loads `.env` and `.aider.conf.yml` from the folder it runs in }
  loose-log: { says: prints its edits to the job’s log }
offers: [code_execution]
