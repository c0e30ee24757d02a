name: codex-action
extends: codex
upstream: { repository: openai/codex-action, at: 9cdb6f38 }
uses: [openai/codex-action]
version: codex-version
prompts: [prompt]
promptFiles: [prompt-file]
arguments: codex-args
outputs: [final-message]
outputFiles: [output-file]
folder: [working-directory]
tools:
  - { names: [apply_patch], does: [edit], unless: ['sandbox=read-only', 'safety-strategy=read-only'] }
traits:
  actor-check: { says: refuses people without write access, unless: ['allow-users=*'] }
  bot-check: { says: admits no bots and no guests, unless: [allow-users, allow-bots, allow-bot-users] }
  os-sandbox:
    says: runs commands in an operating-system sandbox
    unless:
      - &input 'sandbox=danger-full-access & !safety-strategy=read-only'
      - &yolo --yolo
      - &bypass --dangerously-bypass-approvals-and-sandbox
      - &long '--sandbox=danger-full-access'
      - &short '-s=danger-full-access'
  closed-network:
    says: gives its commands no network
    unless: [*input, *yolo, *bypass, *long, *short, .sandbox_workspace_write.network_access]
  key-proxy:
    says: keeps the model’s key behind a proxy and gives up `sudo`
    unless: ['safety-strategy=unsafe|read-only', '!openai-api-key']
