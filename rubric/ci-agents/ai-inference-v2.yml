name: ai-inference
extends: ai-inference
upstream: { repository: actions/ai-inference, at: a7805884 }
uses: [actions/ai-inference]
refs: ['v{0,1,2}*', 'a7805884*']
tokens: [token, github-mcp-token]
tools:
  - { names: [GitHub MCP server], does: [remote-read], when: [enable-github-mcp] }
bounds:
  steps: { default: 5, unless: [copilot-allow-tools] }
