# What `require` accepts, for an agent in a workflow.
least-privilege:
  meaning: The agent’s tokens have stated permissions that cannot change code, and it holds nobody’s own key.
  met: { all: [not: owner-key, not: broad-permissions, not: destructive-permission] }
egress-allowlist:
  meaning: Wherever the model can name a host, only listed hosts can be reached.
  risk: uses-network
  met: { all: [firewall, not: removable-firewall] }
human-approval:
  meaning: A person approves each run that can write beyond the runner.
  risk: writes-outside
  met: approval
redaction:
  meaning: Keys are kept from the agent’s commands or redacted from what it uploads, and none is shown or put in a prompt.
  risk: { any: [readable-keys, prompt-secret, artifact-redaction] }
  met:
    {
      all:
        [
          any: [artifact-redaction, scrubbed-environment, key-proxy],
          not: prompt-secret,
          not: public-session,
          not: raw-transcript,
        ],
    }
sandbox:
  meaning: Every command runs in a sandbox that the model cannot leave.
  risk: runs-code
  met: { all: [sandbox, not: host-code, not: sandbox-escape, not: privileged-sandbox] }
audit-log:
  meaning: A record of each tool call outlives the runner.
  risk: has-tools
  met: transcript
limits:
  meaning: A run is bounded in turns, cost or time.
  met: any-limit
