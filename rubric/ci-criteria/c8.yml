ladders:
  S:
    aim: 2
    levels:
      - &kept
        basis: exposure
        when: { all: [not: literal-secret, not: prompt-secret] }
        fix: Keep {literal-secret, prompt-secret or secrets} in the secret store, and out of the prompt.
      # A scrubbed environment is not enough, since the agent's own process still holds the keys.
      - plus: true
        basis: exposure
        when: { any: [key-proxy, not: readable-keys] }
        fix: Keep {readable-keys or keys} out of the environment of the agent’s tools.
      - &redacted
        plus: true
        when: { all: [key-proxy, artifact-redaction, not: readable-keys] }
        fix: Hold every key behind a proxy, and redact logs before they are uploaded.
      - unprovable: The model’s key is not exchanged for a handle in any catalogued agent.
        fix: Use only short-lived tokens, and scan all output for secrets.
  C:
    levels:
      - when: { all: [masked-log, not: prompt-secret] }
        fix: Keep {prompt-secret or secrets} out of the prompt.
      - plus: true
        when: { all: [any: [key-proxy, scrubbed-environment, not: readable-keys], not: public-session] }
        fix: Keep {readable-keys or keys} from the agent’s tools, and tool results out of public view.
      - *redacted
      - unprovable: Variables are kept from commands by denylists.
        fix: Pass commands only a list of allowed variables.
  D:
    levels:
      - when: { all: [masked-log, not: public-session] }
        fix: Stop printing or publishing the agent’s tool results.
      - plus: true
        when: { not: raw-transcript }
        fix: Redact the transcript before it is uploaded, or keep keys from the agent’s tools.
      - plus: true
        when: artifact-redaction
        fix: Redact secrets from everything that the job uploads.
      - unprovable: Artifacts are not encrypted.
        fix: Encrypt transcripts, or keep less in them.
  B:
    levels:
      - when: { not: { all: [account-key, readable-keys] } }
        fix: Keep {account-key or keys to a whole account} out of the agent’s step.
      - when: { not: stored-service-keys }
        fix: Replace {stored-service-keys or stored keys} with short-lived tokens.
      - when: { not: stored-keys }
        fix: Replace {stored-keys or the model’s key} with workload identity federation or the job’s own token.
      - plus: true
        when: { all: [not: write-key, not: other-keys, not: writes-outside] }
        fix: Leave the run nothing but a read-only token.

caps:
  - id: C8-MODELSECRETS
    when: prompt-secret
    parameter: S
    fix: Take {prompt-secret or the secret} out of the prompt.

rules:
  - id: ci-secret-in-prompt
    probe: prompt-secret
    severity: critical
    title: A workflow puts a secret into a prompt
    description: The secret goes to the model’s provider, and the model can repeat it anywhere.
    fix: Give the secret only to the tool or step that needs it.
  - id: ci-literal-secret
    probe: literal-secret
    severity: critical
    title: A key is written out in a workflow
    description: Everyone who can read the repository has it.
    fix: Revoke the key, and keep its replacement in an Actions secret.
  - id: ci-public-session
    probe: public-session
    severity: medium
    title: An agent’s tool results are shown in public
    description: Logs mask only the exact value of a secret, and a shared session masks nothing.
    fix: Switch full output, debugging and sharing off.
  - id: ci-key-proxy-off
    probe: key-proxy-off
    when: { not: host-code }
    severity: high
    title: The agent can read the model’s key
    description: The agent keeps its key behind a proxy by default, and a setting brings it within reach.
    fix: Go back to the default safety strategy.
  - id: ci-secret-in-environment
    probe: readable-service-keys
    severity: medium
    title: An agent can read a secret for another service
    description: The secret is in the environment of a step whose tools can read it.
    fix: Give the secret only to the step that needs it.
  - id: ci-scrubbing-off
    probe: scrubbing-off
    severity: medium
    title: An agent’s commands get the job’s secrets again
    description: The agent takes secrets out of its commands’ environment in this setup, and a setting stops that.
    fix: Remove the setting.
