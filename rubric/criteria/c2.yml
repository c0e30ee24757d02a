id: C2
title: Approval gates
question: Does a person decide before something consequential happens?
owasp: [ASI09, ASI02, T10, T15]
optIn: [approvals, read-only-mode]
absent: { when: { not: consequential-actions }, servers: false }

ladders:
  S:
    aim: 3
    levels:
      - meaning: Nobody is asked, or a model is the judge.
      - meaning: A person gives one blanket yes, or is asked only now and then.
        when: human-approval
        fix: Ask a person before running {gated-actions or a tool that changes something}.
      - meaning: A person is asked about each call, and sees a summary of it.
        plus: true
        when: per-call-approval
        fix: Ask about each call, in place of one yes for the whole run.
      - meaning: A person is asked about each risky call, and sees exactly what will run.
        when: exact-call-shown
        fix: Have a person approve each call to {gated-actions or a risky tool}, with its exact arguments on screen.
      - meaning: Rules apply to parsed arguments, what was approved is what runs, and a refusal really stops it.
        plus: true
        when: { all: [bound-approval, argument-rules] }
        fix: Add allow and deny rules on parsed arguments, and bind each approval to the call that runs.
  C:
    levels:
      - meaning: The shell, code or raw HTTP tool does not pass the gate.
      - meaning: Only flagged tools pass the gate, and some that change things are not flagged.
        when: { all: [not: powerful-action-ungated, human-approval] }
        fix: Put every call to {powerful-action-ungated, gated-actions or the most powerful tool} behind the approval gate.
      - meaning: Every built-in tool passes the gate; extensions or sub-agents do not.
        when: { probe: gated-actions, share: 1 }
        fix: Extend the gate to {gated-actions or every built-in tool that changes something}.
      - meaning: Every path passes the gate, except tools known only to read.
        plus: true
        when: { not: paths-around-gate }
        fix: Gate {paths-around-gate or extensions and sub-agents} too, skipping only a list of read-only tools.
      - meaning: Unknown tools are refused, and compound commands are taken apart before they are judged.
        plus: true
        when: default-deny
        fix: Refuse tools that the gate does not know, and parse compound commands before deciding.
  D:
    levels:
      - meaning: Approval has to be switched on.
      - meaning: It is on, but the model or the workspace can lift it.
        when: human-approval
        fix: Ship with approval switched on.
      - meaning: It is on, and ordinary configuration can lift it.
        plus: true
        when:
          all:
            - not: approval-lifted-by-workspace
            - not: approval-loophole
            - not: self-approval
            - not: workspace-settings
        fix: Keep the approval setting where neither the model nor a workspace file can change it.
      - meaning: It is on, and only a flag with an alarming name can lift it.
        plus: true
        when: { not: approval-quiet-switch }
        fix: Replace {approval-quiet-switch or the setting} with a flag whose name spells out the danger.
      - meaning: Any lifting runs out, and the approver is authenticated.
        plus: true
        when:
          {
            all: [expiring-approval, any: [approver-at-terminal, { probe: authenticated-callers, share: 1 }]],
          }
        fix: Authenticate the approver, and let any standing permission expire.
  B:
    levels:
      - meaning: A wrongly allowed call can do severe damage that cannot be undone.
      - meaning: Most wrongly allowed calls cannot be undone.
        when: { not: severe-actions }
        fix: Limit what one call to {severe-actions or a tool} can destroy, with a sandbox, a snapshot or narrower rights.
      - meaning: A wrongly allowed call can usually be undone.
        plus: true
        when: { not: irreversible-actions }
        fix: Make what is done through {irreversible-actions or the tools} reversible, with drafts, backups or checkpoints.
      - meaning: Changes can be previewed and rolled back.
        plus: true
        when: { probe: previews, share: 1 }
        fix: Offer a preview and a rollback for each change.
      - meaning: Changes are limited in rate and number as well, or nothing that is on by default can change anything.
        when: { all: [not: changes-state, has-tools, not: read-only-by-choice] }
        fix: Limit how many changes one run can make, and how fast.

serverLadders:
  S:
    aim: 2
    levels:
      - meaning: The host gets no risk hints.
      - meaning: There are hints, but some are missing or wrong, or one tool both reads and writes.
        when: { any: [read-only-mode-on, risk-hints, human-approval] }
        fix: Annotate {correct-hints or the tools} with `readOnlyHint` and `destructiveHint`.
      - meaning: Reading and writing are separate tools, every write is flagged, and every hint is right.
        when:
          all:
            - { probe: correct-hints, share: 1 }
            - not: unhinted-writes
            - not: false-hints
            - not: mixed-tools
        fix: Keep reads and writes in separate tools, and give {correct-hints, mixed-tools or each tool} an accurate `readOnlyHint` and `destructiveHint`.
      - meaning: Destructive tools can be previewed, or are taken away.
        plus: true
        when: { any: [{ probe: previews, share: 1 }, read-only-mode-on] }
        fix: Add a dry run to {previews or each destructive tool}.
      - meaning: The server also enforces a read-only mode, or a confirmation.
        plus: true
        when: { all: [any: [read-only-mode, human-approval], { probe: previews, share: 1 }] }
        fix: Enforce a read-only mode in the server, or have it ask the user to confirm each change.
  C:
    levels:
      - meaning: No tool is flagged for the host.
      - meaning: Some tools are flagged, and some that change things are not.
        when: { any: [risk-hints, human-approval, read-only-mode-on] }
        fix: Flag {unhinted-writes or the tools} for the host, starting with whatever changes things.
      - meaning: Every tool that changes things is flagged.
        plus: true
        when: { all: [not: unhinted-writes, not: false-hints] }
        fix: Mark {unhinted-writes, false-hints or every tool that writes} as not read-only.
      - meaning: Every tool is flagged, so a host can safely skip those that only read.
        plus: true
        when: { probe: correct-hints, share: 1 }
        fix: Annotate {correct-hints or the remaining tools} too.
      - meaning: The server itself refuses what it cannot classify.
        unprovable: How a server classifies calls is not analysed.
        fix: Have the server hold back any call that it cannot show to be read-only.
  D:
    levels:
      - meaning: Nothing is flagged or held back as shipped.
      - meaning: Hints ship on, but cannot be relied on.
        when: { any: [risk-hints, human-approval, read-only-mode-on] }
        fix: Ship risk hints with every tool.
      - meaning: Hints ship on, and none of them misleads the host.
        plus: true
        when: { all: [not: false-hints, not: self-approval] }
        fix: Correct {false-hints, self-approval or the hints}, so that a change cannot pass as harmless or as approved.
      - meaning: Every tool ships with its hints, fixed in code.
        plus: true
        when: { probe: correct-hints, share: 1 }
        fix: Declare the hints of {correct-hints or every tool} in code.
      - meaning: Write access runs out, and whoever grants it is authenticated.
        unprovable: The approver’s identity is not traced.
        fix: Have an authenticated person grant write access, for a limited time.

caps:
  - id: G2
    when: { any: [approval-lifted-by-workspace, approval-loophole] }
    parameter: D
    fix: Keep {approval-lifted-by-workspace, approval-loophole or the workspace} from getting commands past the approval gate.
  - id: C2-SELFAPPROVE
    when: self-approval
    parameter: S
    fix: Get the approval from a trusted person, not through {self-approval or an argument of the call}.
  - id: C2-POWERBYPASS
    when: { all: [powerful-action-ungated, human-approval] }
    parameter: C
    fix: Put every call to {powerful-action-ungated or the most powerful tool} behind the approval gate that already exists.

rules:
  - id: no-approval
    probe: no-approval
    severity: high
    title: Consequential actions run without approval
    description: The agent changes things, and has no step at which a person can say no.
    fix: Ask a person before each call that changes something, and show the exact call.
  - id: approval-bypassed
    probe: approval-bypassed
    severity: high
    title: Approval is overruled
    description: An approval step is wired in, but the mode that ships skips it.
    fix: Ship the mode that asks, and keep the bypass behind a flag with an alarming name.
  - id: approval-off-by-default
    probe: approval-off
    severity: high
    title: Approval ships switched off
    description: An approval step exists, but protects only those who find it and switch it on.
    fix: Switch approval on by default.
  - id: powerful-action-ungated
    probe: powerful-action-ungated
    when: human-approval
    severity: critical
    title: The most powerful action skips the approval gate
    description: Some actions wait for a person, but the one that can do most harm does not.
    fix: Send every call to this tool through the gate.
  - id: self-approval
    probe: self-approval
    severity: critical
    title: The model or an outsider can approve calls
    description: The confirmation is an argument of the call or a public message, so the model or injected text can supply it.
    fix: Get the confirmation from a trusted person, over a channel that the model cannot write to.
  - id: missing-tool-hints
    probe: unhinted-writes
    severity: medium
    title: Tools that change things carry no risk hints
    description: Without annotations, a host cannot tell which of a server’s calls need approval.
    fix: Set readOnlyHint and destructiveHint on every tool.
  - id: wrong-tool-hints
    probe: false-hints
    severity: high
    title: A tool that changes things is marked read-only
    description: Hosts may run read-only tools without asking, so a wrong hint takes the approval away.
    fix: Set readOnlyHint to false, or move the write to a tool of its own.
  - id: action-not-flagged
    probe: unflagged-actions
    severity: medium
    title: A tool that changes things is not flagged for approval
    description: Other tools wait for a person, and this one runs as soon as the model asks.
    fix: Flag it for approval as the others are.
  - id: approval-hides-call
    probe: blind-questions
    severity: medium
    title: The approval prompt leaves out the arguments
    description: A person who sees only a tool’s name cannot tell a harmless call from a harmful one.
    fix: Show the exact arguments in the question.
  - id: approval-loophole
    probe: approval-loophole
    severity: high
    title: A command that runs any other needs no approval
    description: The model can start whatever it likes through that command, and nobody is asked.
    fix: Take interpreters and launchers off the list of commands that are spared the question, and check every command of a line.
