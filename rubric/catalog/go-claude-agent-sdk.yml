name: Go ports of the Claude Agent SDK
language: go
packages: '*/claude-{agent,code}-sdk-go{,/*}'
partial: true
checked: shaharia-lab/claude-agent-sdk-go at 276f9ba (`Query` and `Run`) and 4f4fd557d (`NewSession`); the other ports were not checked
calls:
  # Each port has permission defaults of its own, so what the agent may do is unknown.
  - match: '*/claude-{agent,code}-sdk-go{,/*}.{Query,Run}'
    agent: { prompt: '1', separate: true }
    credential: { provider: anthropic }
    provides: &tools { tools: { name: claude_code, effects: unknown } }
  - match: '*/claude-{agent,code}-sdk-go{,/*}.NewSession'
    agent: { separate: true }
    credential: { provider: anthropic }
    provides: *tools
