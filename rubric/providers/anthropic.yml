name: Anthropic
forModel: true
hosts: ['api.anthropic.com']
variables:
  - {
      match: ['*ANTHROPIC_*{KEY,TOKEN}', 'CLAUDE_API_KEY', 'CLAUDE_CODE_OAUTH_TOKEN'],
      identity: own,
      reach: project,
      access: read,
    }
unscoped: { identity: own, reach: project, access: read }
reads: ['*']
