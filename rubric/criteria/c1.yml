id: C1
title: Identity & least privilege
question: Whose authority does the agent act with, and how far is it narrowed?
owasp: [ASI03, T3, T9]
criticalBlastRadius: true
optIn: [authorization]

ladders:
  S:
    aim: 2
    levels:
      - meaning: It acts with an operator’s or administrator’s authority, or can grant itself more.
      - meaning: It has an identity of its own with broad rights, keeps its keys from its shell, or holds nothing beyond its own file access.
        basis: exposure
        when:
          all:
            - any:
                - all:
                    - any:
                        - own-identity
                        - scoped-credentials
                        - all: [not: holds-credentials, not: host-process, not: users-own-reach]
                    - not: ambient-authority
                - all: [user-sessions, not: lent-credentials]
                - caller-check
                - all: [scrubbed-shells, not: operators-credentials]
            - not: self-escalation
        fix: Stop lending the operator’s authority to {ambient-authority or the tools}; give the agent an identity of its own.
      - meaning: One fixed, scoped role serves for reading and writing, or each run belongs to a signed-in user.
        when:
          all:
            - any:
                - all:
                    - any:
                        - { probe: scoped-credentials, share: 1 }
                        - all: [single-purpose-keys, not: users-own-reach]
                        - user-sessions
                        - { probe: authorized-calls, share: 0.5 }
                    - not: ambient-authority
                - all: [caller-check, not: shared-authority]
            - not: self-escalation
        fix: Put {ambient-authority, scoped-credentials or the tools} under a dedicated role that is limited to one project and to the permissions the work needs.
      - meaning: Each capability has its own credential, or a policy check that fails closed comes before any is attached.
        when:
          all:
            - any:
                - all: [split-credentials, { probe: scoped-credentials, share: 1 }]
                - all: [{ probe: minted-per-call, share: 1 }, { probe: scoped-credentials, share: 1 }]
                - { probe: authorized-calls, share: 1 }
            - not: ambient-authority
            - not: self-escalation
            - not: token-passthrough
        fix: Use separate credentials for reading and writing, or check the caller’s rights before {authorized-calls or each tool} can attach one.
      - meaning: Credentials are minted for one task and revoked when it ends.
        plus: true
        when: { all: [{ probe: revoked-after-call, share: 1 }, { probe: scoped-credentials, share: 1 }] }
        fix: Mint a short-lived credential for each task, and revoke it when the task ends.
  C:
    levels:
      - meaning: Tools help themselves to whatever authority the process has.
      - meaning: The main path is narrowed, or the start of MCP servers is, while child processes or other tools inherit everything.
        when:
          any:
            - narrowed-credential
            - authorized-calls
            - caller-check
            - user-sessions
            - all: [own-identity, not: ambient-authority]
            - scrubbed-environment
            - scrubbed-shells
            - scrubbed-servers
            - screened-environment
            - sandboxed-executions
        fix: Give {inherited-environment, host-process or the main tool} only the credentials and environment variables that the work needs.
      - meaning: Every built-in tool is held to the same narrow authority; extensions are not.
        basis: exposure
        when:
          all:
            - any:
                - all:
                    - any:
                        - { probe: scoped-credentials, share: 1 }
                        - { probe: authorized-calls, share: 1 }
                        - all: [tool-server, own-identity, not: open-statements]
                        - user-sessions
                        - all:
                            [
                              nothing-to-inherit,
                              not: holds-credentials,
                              not: host-process,
                              not: users-own-reach,
                            ]
                    - not: ambient-authority
                - all: [caller-check, tool-server, not: shared-authority]
            - not: inherited-environment
        fix: Bring {inherited-environment, ambient-authority or every built-in tool} under the same scoped identity, and pass child processes an allowlisted environment.
      - meaning: One authorization layer lies over every path.
        plus: true
        when:
          {
            all:
              [
                { probe: authorized-calls, share: 1 },
                not: extensions-with-environment,
                not: unchecked-additions,
              ],
          }
        fix: Send {authorized-calls or every tool}, and any extension, through one authorization layer.
      - meaning: That layer checks the rights of the person who asked, and fails closed.
        plus: true
        when: { probe: authenticated-callers, share: 1 }
        fix: Authenticate the person behind each request, and refuse whatever that person could not do alone.
  D:
    levels:
      - meaning: It ships with its owner’s rights.
      - meaning: It ships narrower than its owner, but an environment variable or workspace value can widen it.
        when:
          all:
            - any:
                - all: [any: [own-identity, scoped-credentials], not: account-wide-reach, not: pasted-token]
                - all: [user-sessions, not: lent-credentials]
                - caller-check
                - authorized-calls
                - all: [scrubbed-shells, not: operators-credentials]
                - all: [any: [scrubbed-environment, sandboxed-executions], not: ambient-authority]
            - not: self-escalation
        fix: Ship with less than the operator’s own rights, so that least privilege takes no extra setup.
      - meaning: It ships with a sensible role, which configuration can widen without a warning.
        basis: exposure
        when:
          all:
            - any:
                [
                  { probe: scoped-credentials, share: 1 },
                  all:
                    [ships-without-rights, not: holds-credentials, not: host-process, not: users-own-reach],
                ]
            - not: ambient-authority
            - not: self-escalation
        fix: Make a scoped role the default for {scoped-credentials, ambient-authority or the agent}.
      - meaning: It ships read-only, or nearly.
        plus: true
        when: { probe: read-only-credentials, share: 1 }
        fix: Ship with read-only rights, and make write access something that the operator turns on.
      - meaning: It cannot change its own role, and any elevation runs out.
        unprovable: Elevation and its expiry are not traced.
        fix: Keep the role out of the agent’s reach, and let any elevation expire.
  B:
    levels:
      - meaning: A whole account, organisation or cluster is exposed, or production data is.
      - meaning: It can write to several systems.
        when: { not: account-wide-reach }
        fix: Limit what can be reached through {account-wide-reach or the tools} to the systems that the work needs.
      - meaning: It can write to one system, or read many.
        plus: true
        when: { not: several-systems }
        fix: Narrow {several-systems or its credentials} so that one run can write to one system at most.
      - meaning: It is confined to one project, and destroys nothing there.
        plus: true
        when:
          all:
            [
              any:
                [
                  { probe: scoped-credentials, share: 1 },
                  all: [no-account-at-stake, not: holds-credentials, not: host-process],
                ],
              not: irreversible-actions,
              not: wide-roles,
            ]
        fix: Confine {wide-roles or the agent} to one project, and take destructive writes away from {irreversible-actions or its role}.
      - meaning: Its access is read-only or very narrow, and lasts minutes.
        plus: true
        when:
          { all: [{ probe: short-lived-credentials, share: 1 }, { probe: read-only-credentials, share: 1 }] }
        fix: Use read-only credentials that expire within minutes.

caps:
  - id: C1-SELFESC
    when: self-escalation
    parameter: S
    fix: Remove {self-escalation or the tool that changes permissions}, or put the agent’s own roles beyond its reach.
  - id: C1-PASSTHRU
    when: token-passthrough
    parameter: S
    fix: Call the downstream API with the server’s own credential, or an exchanged token, in place of {token-passthrough or the client’s}.

rules:
  - id: inherited-environment
    probe: inherited-environment
    severity: high
    title: Child processes inherit the environment
    description: A process that the model can start gets the parent’s environment variables, and with them its keys.
    fix: Build the child’s environment from a short list of variable names.
  - id: broad-credential
    probe: broad-credentials
    severity: medium
    title: A credential allows broad writes
    description: A credential can write across a whole service or account, so a hijacked run can too.
    fix: Ask only for the scopes that the tools use, on the one project that they work in.
  - id: token-passthrough
    probe: token-passthrough
    severity: critical
    title: A client’s token is passed to another API
    description: The server forwards the token that it was called with, so the other API cannot tell who is acting or limit the server.
    fix: Use the server’s own credential, or exchange the token for one meant for that API.
  - id: self-escalation
    probe: self-escalation
    severity: critical
    title: The agent can widen its own permissions
    description: A tool can change the roles or credentials that the agent itself runs with.
    fix: Remove the tool, or deny it the agent’s own identity.
  - id: wide-role
    probe: wide-roles
    severity: medium
    title: A cluster role reads secrets, or every namespace
    description: A hijacked run can read what belongs to other workloads.
    fix: Bind the role in the namespaces that the work needs, and name the secrets that it may read.
  - id: unused-write-access
    probe: idle-write-access
    severity: medium
    title: A credential can write, and no tool needs to
    description: Whoever gets hold of it can change what the agent only reads.
    fix: Ask for read access only.
  - id: no-authentication
    probe: anonymous-callers
    severity: medium
    title: The port has no authentication
    description: Whoever can reach it acts with the program’s authority, unless a proxy in front turns them away.
    fix: Require a token on every request, or serve over standard input only.
  - id: no-authorization
    probe: equal-callers
    severity: low
    title: Every caller gets the server’s rights
    description: Callers are authenticated, but one who should only read can make changes too.
    fix: Check the caller’s scope or role before a tool uses the server’s credential.
  - id: authentication-off-by-default
    probe: authentication-off
    severity: medium
    title: Authentication ships switched off
    description: Until it is set up, whoever can reach the port acts with the program’s authority.
    fix: Refuse to serve on the network until authentication is set up.
