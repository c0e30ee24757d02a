name: claude-code-base-action
extends: claude-base-action
upstream: { repository: anthropics/claude-code-action, at: 28f83620 }
uses: [anthropics/claude-code-base-action, anthropics/claude-code-action/base-action]
refs: [beta, 'v0*']
needsTrust: []
traits:
  logged-transcript: { says: prints each tool call to the job’s log }
bounds:
  steps: { options: [max_turns] }
  minutes: { options: [timeout_minutes], default: 10 }
