name: claude-code-action
extends: claude-base-action
upstream: { repository: anthropics/claude-code-action, at: 24dcd50c }
uses: [anthropics/claude-code-action]
prompts: [prompt, direct_prompt, override_prompt, custom_instructions]
tokens: [github_token]
appToken: { writes: [contents, issues, pull-requests], more: additional_permissions }
tools:
  # Without a prompt it answers mentions, and then edits, commits and pushes to a branch of its own.
  - names: [Edit, Write, MultiEdit]
    does: [edit]
    when: &mention ['!prompt & !mode=agent|experimental-review', track_progress]
  - { names: [git commit], does: [command, edit, post], when: *mention, unless: [use_commit_signing] }
  - { names: [update_claude_comment], does: [remote-read, post], when: *mention }
traits:
  actor-check:
    says: refuses people without write access
    unless: ['allowed_non_write_users=* & github_token', 'allowed_bots=*']
  bot-check:
    says: admits no bots and no guests
    unless: ['allowed_non_write_users & github_token', allowed_bots]
  input-sanitiser: { says: strips hidden text from the comments that it fetches, when: *mention }
  app-token: { says: uses its App’s token whatever `permissions` says, unless: [github_token] }
  restores-config: { says: takes its settings from the base branch on pull requests, since: 1.0.74 }
  scrubbed-environment:
    says: takes secrets out of its commands’ environment
    when: [allowed_non_write_users, $CLAUDE_CODE_SUBPROCESS_ENV_SCRUB]
    unless: ['$CLAUDE_CODE_SUBPROCESS_ENV_SCRUB=0']
