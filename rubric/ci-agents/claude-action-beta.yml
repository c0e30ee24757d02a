name: claude-code-action
extends: claude-action
upstream: { repository: anthropics/claude-code-action, at: 28f83620 }
uses: [anthropics/claude-code-action]
refs: [beta, 'v0*']
allowedHosts: experimental_allowed_domains
needsTrust: []
traits:
  actor-check: { says: refuses people without write access, unless: ['allowed_bots=*'] }
  logged-transcript: { says: prints each tool call to the job’s log }
  restores-config: null
  scrubbed-environment: null
bounds:
  steps: { options: [max_turns] }
  minutes: { options: [timeout_minutes], default: 30 }
