ladders:
  S:
    aim: 3
    levels:
      - &own {
          basis: exposure,
          when: { not: owner-key },
          fix: 'Replace {owner-key or the stored key} with the job’s own token or a short-lived role.',
        }
      - &scoped {
          plus: true,
          basis: exposure,
          when: { not: broad-permissions },
          fix: 'Give the job a `permissions` block that lists only what it needs.',
        }
      - &reads {
          plus: true,
          basis: exposure,
          when: { all: [not: write-key, not: other-keys] },
          fix: 'Keep {write-key, other-keys or credentials that write} from the agent, and let a separate job apply its writes.',
        }
      - unprovable: A job’s token serves the whole job, and not one request.
        fix: Mint a token for each write, and revoke it afterwards.
  C:
    levels:
      - *own
      - plus: true
        basis: exposure
        when: { not: inherited-keys }
        fix: Keep {inherited-keys or stored secrets} out of the environment of the agent’s commands.
      - unprovable: No agent puts its servers and plugins behind the same identity as its own tools.
        fix: Put servers and plugins behind the same narrow identity.
      - unprovable: It rests on the level before.
        fix: Check each action against the rights of the person who asked.
  D:
    levels:
      - *own
      - *scoped
      - *reads
      - unprovable: Secrets and App permissions can be widened in settings that no file shows.
        fix: Let no setting widen the agent’s role for good.
  B:
    levels:
      - when: { not: account-key }
        fix: Keep {account-key or keys to a whole account} out of the agent’s step.
      - plus: true
        when: { not: several-systems }
        fix: Leave the agent one system to write to, and not {several-systems or several}.
      - plus: true
        when: { all: [not: destructive-permission, not: other-keys] }
        fix: Take {destructive-permission, other-keys or write access to code} away from the agent’s step.
      - plus: true
        when: { all: [not: write-key, not: writes-outside] }
        fix: Let the run only read.

rules:
  - id: ci-broad-credential
    probe: owner-key
    severity: high
    title: An agent in a workflow holds a person’s token or an account’s key
    description: Whoever steers the agent gets a long-lived credential that reaches beyond this run.
    fix: Use the job’s own token or a short-lived role, and give stored keys only to steps that run no agent.
  - id: ci-write-token
    probe: destructive-permission
    severity: medium
    title: An agent’s token can change code, releases or workflows
    description: The agent holds the token itself, so a prompt injection can use it or take it.
    fix: Give the agent a read-only token, and apply its changes in a separate job or through a pull request.
  - id: ci-unstated-permissions
    probe: unstated-permissions
    severity: medium
    title: An agent’s token has no stated permissions
    description: The token gets the repository’s default or all of its App’s permissions, which may allow writes.
    fix: Add a `permissions` block to the job, or `permission-` inputs to the step that makes the App’s token.
  - id: ci-personal-token-for-writes
    probe: owner-key-behind
    severity: medium
    title: An agent’s requests are carried out with a person’s token
    description: The agent cannot read the token, but what it asks for is done with all of that person’s access.
    fix: Use the job’s own token, or an App’s token with named permissions.
