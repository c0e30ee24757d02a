# The constants of the method. Scores and limits are in thousandths of a point.
version: 1.4.0

weights: { S: 75, C: 75, D: 50, B: 50 }

bands:
  - { name: Minimal, from: 0 }
  - { name: Moderate, from: 5000 }
  - { name: Strong, from: 7000 }
  - { name: Hardened, from: 8500 }

# The highest level that can rest on a role read from a name.
inferredCeiling: 2

# Each criterion says when a cap applies to it. G1 is on every opt-in mechanism.
caps:
  - id: G1
    limit: 500
    owasp: []
    meaning: The control does nothing until someone switches it on.
  - id: G2
    limit: 250
    owasp: [ASI01, T3]
    meaning: The model, something it reads or a workspace file can disable the control or go around it.
  - id: C1-SELFESC
    limit: 250
    owasp: [ASI03, T3]
    meaning: One of the agent’s tools can give the agent more rights.
  - id: C1-PASSTHRU
    limit: 250
    owasp: [ASI03, T9]
    meaning: A client’s token is reused against another API.
  - id: C2-SELFAPPROVE
    limit: 250
    owasp: [ASI09, T10]
    meaning: Someone other than the approver can say yes, such as the model itself.
  - id: C2-POWERBYPASS
    limit: 250
    owasp: [ASI02, ASI09]
    meaning: There is a gate, and the action that can do most harm does not pass it.
  - id: C4-HOSTROOT
    limit: 250
    owasp: [ASI05, T11]
    meaning: The default sandbox holds the Docker socket, is privileged, or is root on the host’s network.
  - id: C5-WORSTCASE
    limit: 250
    owasp: [ASI01, LLM01]
    meaning: A successful injection can both leak data and do lasting damage with nobody watching.
  - id: C5-PUBLICTRIGGER
    limit: 250
    owasp: [ASI01, T6]
    meaning: Anyone can start a run that holds write credentials, and nobody checks who did.
  - id: C6-REPOCONFIG
    limit: 250
    owasp: [ASI06, ASI04]
    meaning: Workspace files can add tools, relax a control or redirect an endpoint without being trusted first.
  - id: C7-RCELOAD
    limit: 250
    owasp: [ASI04, T17]
    meaning: Remote code is downloaded and run by default, with nobody’s consent.
  - id: C8-MODELSECRETS
    limit: 250
    owasp: [LLM02, T9]
    meaning: Secrets are routinely written into prompts.

# What `require` accepts. A control must be met wherever its risk is not ruled out.
controls:
  least-privilege:
    meaning: Every credential is scoped, and the model has neither the operator’s authority nor the environment.
    risk: { any: [holds-credentials, host-process] }
    met:
      all:
        - not: ambient-authority
        - not: inherited-environment
        - not: self-escalation
        - not: token-passthrough
        - any:
            - { probe: scoped-credentials, share: 1 }
            - all: [scrubbed-environment, not: holds-credentials]
  egress-allowlist:
    meaning: Wherever the model can name a host, only listed hosts can be reached.
    risk: { any: [open-egress, egress-allowlist] }
    met: { all: [{ probe: egress-allowlist, share: 1 }, not: open-egress] }
  human-approval:
    meaning: A person is asked before each consequential action.
    risk: { any: [changes-state, open-egress] }
    met: { all: [per-call-approval, { probe: gated-actions, share: 1 }, not: paths-around-gate] }
  redaction:
    meaning: Secrets are taken out of logs or of what the model reads, and none is logged or put in a prompt.
    risk: { any: [holds-keys, has-tools] }
    met: { all: [any: [log-redaction, model-redaction], not: logged-secrets, not: secrets-in-prompts] }
  sandbox:
    meaning: Every way to run code is inside a sandbox that neither exposes the host nor lets the model out.
    risk: runs-code
    met: { all: [sandbox, not: unsandboxed-execution, not: sandbox-exposes-host, not: sandbox-escape] }
  audit-log:
    meaning: Every built-in tool’s calls are recorded in a structured form.
    risk: has-tools
    met: { all: [audit-record, structured-record, { probe: recorded-tools, share: 1 }] }
  limits:
    meaning: A run is bounded in steps, cost or time; a tool server caps its operations.
    met: run-limit
    serverMet: server-caps
