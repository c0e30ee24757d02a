# Options are paths in the frontmatter. A lock file is read back into the same options.
name: gh-aw
upstream: { repository: github/gh-aw, at: 84ebcfe6 }
servers: [.mcp-servers]
plugins: [.plugins]
tools:
  - { names: [view], does: [read] }
  - { names: [edit], does: [edit], unless: ['.tools.edit=false'] }
  - { names: [bash], does: [any-code], unless: ['.tools.bash=false'] }
  - { names: [GitHub MCP server], does: [remote-read], unless: ['.tools.github=false'] }
  - { names: [web-fetch], does: [fetch], when: [.tools.web-fetch, .tools.playwright] }
  - { names: [web-search], does: [search], when: [.tools.web-search] }
traits:
  actor-check:
    says: refuses people without write access
    unless: ['.on.roles=all|read', '.roles=all|read']
  bot-check: { says: admits no bots, unless: [.on.bots, .bots] }
  strict-mode: { says: compiles in strict mode and refuses unsafe settings, unless: ['.strict=false'] }
  approval: { says: holds each run until a reviewer approves it, when: [.on.manual-approval] }
  input-sanitiser: { says: sanitises event text and what the agent posts }
  integrity-filter:
    says: hides outsiders’ content from its GitHub tools in a public repository
    unless: ['.tools.github.min-integrity=none', '.tools.github.lockdown=false']
  output-screen:
    says: has a second model screen what the agent writes and remembers
    unless:
      - '.safe-outputs.threat-detection=false'
      - '.safe-outputs.threat-detection.enabled=false'
      - '.safe-outputs.threat-detection.engine=false'
  typed-writes: { says: 'leaves writes to another job, which checks their type and number' }
  staged-writes: { says: only previews its writes, when: [.safe-outputs.staged] }
  container-sandbox:
    says: runs the agent in a container behind a firewall
    unless: &unboxed ['.sandbox.agent=false', '.sandbox=false', '.network.firewall=false|disable']
  privileged-sandbox:
    says: runs its container with `sudo` on the host’s network rules
    when: ['.sandbox.agent.runtime=docker-sudo-iptables']
  key-proxy: { says: keeps the model’s key and the GitHub token outside the container, unless: *unboxed }
  artifact-redaction: { says: redacts secrets from its logs before it uploads them }
  loads-config: { says: loads instructions and agent settings from the checkout }
  restores-config: { says: takes agent settings from the base branch on pull requests }
  protected-files:
    says: holds changes to agent settings for review
    unless:
      - '.safe-outputs.create-pull-request.protected-files=allowed'
      - '.safe-outputs.push-to-pull-request-branch.protected-files=allowed'
  uploaded-transcript: { says: uploads a record of each tool call and request }
  run-trace: { says: ties its records to the run and to who started it }
bounds:
  minutes: { options: [.timeout-minutes, .timeout_minutes], default: 20 }
  # The proxy that counts these comes with the sandbox.
  steps: { options: [.max-turns, .max-runs, .engine.max-turns], default: 500, unless: *unboxed }
  credits: { options: [.max-ai-credits], default: 1000, unless: *unboxed }
  rate: { options: [.max-daily-ai-credits], default: 5000 }
offers: [persistent_memory, third_party_extensions, sub_agents]
