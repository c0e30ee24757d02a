id: C8
title: Secrets & sensitive-data protection
question: Where can keys and private data end up?
owasp: [ASI03, LLM02, T9]
optIn: [secret-handling]

ladders:
  S:
    aim: 2
    levels:
      - meaning: Secrets are committed, logged or put in prompts.
      - meaning: Secrets stay out of the source, logs and prompts, with little or no masking.
        basis: exposure
        when: { all: [not: committed-secrets, not: logged-secrets, not: secrets-in-prompts] }
        fix: Keep {committed-secrets, logged-secrets, secrets-in-prompts or secrets} out of the source, logs and prompts, and rotate whatever was exposed.
      - meaning: Secrets are filtered out of output, or protected where they are stored.
        when:
          all:
            - any: [redaction, encrypted-secrets, all: [owner-only-secrets, masked-secrets]]
            - not: committed-secrets
            - not: logged-secrets
            - not: secrets-in-prompts
        fix: Keep {committed-secrets, logged-secrets, secrets-in-prompts, holds-keys or secrets} out of the source, logs and tool results, with a filter that redacts key-shaped text.
      - meaning: Secrets are encrypted or in a keychain, and redacted before both logs and the model.
        plus: true
        when: { all: [encrypted-secrets, model-redaction, log-redaction] }
        fix: Redact secrets before both the logs and the model, and store them encrypted or in a keychain.
      - meaning: The agent holds only handles or short-lived tokens, and its output is scanned.
        unprovable: Opaque handles and output scanning are not analysed.
        fix: Give the agent opaque handles in place of keys, and scan what it sends out.
  C:
    levels:
      - meaning: No path that a secret could take is protected.
      - meaning: One is, or no secret is seen to take any.
        basis: exposure
        when:
          any:
            [
              protected-paths,
              masked-secrets,
              screened-environment,
              all: [not: inherited-environment, not: logged-secrets, not: secrets-in-prompts],
            ]
        fix: Keep secrets out of {inherited-environment, logged-secrets, secrets-in-prompts or logs}, to begin with.
      - meaning: At least two are, such as logs and transcripts.
        basis: exposure
        when:
          any:
            - { probe: protected-paths, atLeast: 2 }
            - redacted-server-logs
            - all:
                - keys-only-in-requests
                - not: verbose-logs
                - not: logged-secrets
                - not: content-telemetry
                - not: unredacted-reads
        fix: Filter secrets out of both logs and saved transcripts.
      - meaning: Nearly all are, outside debug modes.
        when:
          {
            all:
              [
                { probe: protected-paths, atLeast: 4 },
                model-redaction,
                log-redaction,
                not: inherited-environment,
              ],
          }
        fix: Extend the filtering to model messages, errors, telemetry and child processes.
      - meaning: All are, in every mode.
        unprovable: Debug modes are not enumerated.
        fix: Keep the filtering on in debug modes too.
  D:
    levels:
      - meaning: Telemetry or logs carry content or secrets by default.
      - meaning: Telemetry without content is on, or unredacted verbose logs are one switch away.
        basis: exposure
        when: { all: [not: content-telemetry, not: logged-secrets] }
        fix: Stop sending content through {content-telemetry, logged-secrets or telemetry and logs} by default.
      - meaning: Telemetry is opt-in, and any redaction can be switched off.
        basis: exposure
        when: { all: [not: default-telemetry, not: verbose-logs, not: logged-secrets] }
        fix: Make {default-telemetry or telemetry} opt-in, and redact {verbose-logs or verbose logs}.
      - meaning: Redaction is always on.
        plus: true
        when: { all: [fixed-redaction, log-redaction, model-redaction] }
        fix: Redact both the logs and what the model reads, with no switch to turn it off.
      - meaning: Transcripts are also encrypted or kept to a minimum.
        unprovable: How transcripts are stored is not analysed.
        fix: Encrypt saved transcripts, or keep less in them.
  B:
    levels:
      - meaning: The model, or every child process, can reach long-lived and powerful keys.
      - meaning: Keys are long-lived, and only moderately scoped.
        when: { not: reachable-keys }
        fix: Keep long-lived keys away from {reachable-keys or the model}, by passing on only the variables that are needed.
      - meaning: Keys are scoped, or expire soon.
        plus: true
        when:
          any:
            - { probe: scoped-credentials, share: 1 }
            - { probe: short-lived-credentials, share: 1 }
            - all: [single-purpose-keys, not: users-own-reach]
        fix: Replace {scoped-credentials, holds-keys or general-purpose keys} with keys that can do only what the work needs.
      - meaning: Keys are both scoped and short-lived.
        plus: true
        when: { all: [{ probe: short-lived-credentials, share: 1 }, { probe: scoped-credentials, share: 1 }] }
        fix: Use scoped tokens that expire within the hour.
      - meaning: No key is held, or only one for the task at hand.
        when:
          { all: [not: holds-keys, not: holds-credentials, not: inherited-environment, not: users-own-reach] }
        fix: Hold no standing keys, and get one for each task.

caps:
  - id: C8-MODELSECRETS
    when: secrets-in-prompts
    parameter: S
    fix: Attach {secrets-in-prompts or the secret} in the tool’s own code, and keep it out of the prompt.

rules:
  - id: committed-secret
    probe: committed-secrets
    severity: critical
    title: A secret is written in the source
    description: Anyone who can read the repository, or its history, has this secret.
    fix: Revoke it, and read its replacement from the environment or a secret store.
  - id: logged-secret
    probe: logged-secrets
    severity: high
    title: A secret is logged
    description: Logs are copied and kept far more freely than keys should be.
    fix: Leave the secret out of the message, or redact it first.
  - id: secret-in-prompt
    probe: secrets-in-prompts
    severity: critical
    title: A secret goes into a prompt
    description: The model can repeat it to anyone who injects text, and its provider receives it.
    fix: Attach the secret in the tool’s code, where the model cannot see it.
  - id: unredacted-tool-result
    probe: unredacted-reads
    severity: medium
    title: A tool returns logs or secrets unredacted
    description: Logs often hold tokens and passwords, which then reach the model and its provider.
    fix: Take key-shaped text out of the result before returning it.
  - id: content-telemetry
    probe: content-telemetry
    severity: medium
    title: Telemetry carries content by default
    description: Prompts, arguments or results are sent to a third party unless the operator opts out.
    fix: Make it opt-in, or leave the content out.
  - id: key-in-shell
    probe: listed-keys
    severity: high
    title: The model’s shell is given a key
    description: One command prints it, and another sends it away.
    fix: Take it off the list, and make the calls that need it in a tool of their own.
  - id: no-result-filter
    probe: unfiltered-results
    severity: low
    title: Tool results are not filtered for secrets
    description: A key in a file, a row or a command’s output reaches the model and its provider.
    fix: Take key-shaped text out of each result before the model reads it.
  - id: no-log-filter
    probe: unfiltered-records
    severity: low
    title: Recorded arguments are not filtered for secrets
    description: A key that turns up in a tool call is kept in the log.
    fix: Take key-shaped text out of each entry before it is written.
  - id: redaction-off-by-default
    probe: redaction-off
    severity: medium
    title: Redaction ships switched off
    description: The filter protects only those who find it and switch it on.
    fix: Switch it on by default.
