id: C9
title: Audit & traceability
question: Could anyone reconstruct what it did?
owasp: [T8, ASI10]
optIn: [records]

ladders:
  S:
    aim: 2
    levels:
      - meaning: Tool calls are not recorded, or only at debug level.
      - meaning: Some calls leave loose log lines.
        when: audit-record
        fix: Log the calls to {recorded-tools or each tool} by default.
      - meaning: Each call leaves a structured record of its arguments, outcome and time. A transcript will do.
        when: structured-record
        fix: Write a structured entry for every call to {recorded-tools or a tool}, with its arguments, outcome and time.
      - meaning: The record also says who asked, and ties calls to a run.
        plus: true
        when: attributed-record
        fix: Add the requester, the approver and a run id to each entry of {structured-record or the record}.
      - meaning: The record is tamper-evident, and can be exported in a standard form.
        unprovable: Tamper evidence is not analysed.
        fix: Chain or sign the entries, and offer a standard export.
  C:
    levels:
      - meaning: Nothing is recorded.
      - meaning: The main path is.
        when: { any: [recorded-tools, audit-record] }
        fix: Record the calls to {recorded-tools or the main tools}.
      - meaning: Every built-in tool is.
        when: { probe: recorded-tools, share: 1 }
        fix: Record the calls to {recorded-tools or the remaining tools} too.
      - meaning: So are extensions, sub-agents and approvals.
        plus: true
        when: { all: [central-record, attributed-record] }
        fix: Record in one place that extensions, sub-agents and approvals all pass, with who acted.
      - meaning: So are changes of configuration, writes to memory and uses of credentials.
        unprovable: Records of anything but tool calls are not traced.
        fix: Record changes of configuration, writes to memory and each use of a credential.
  D:
    levels:
      - meaning: Recording has to be switched on.
      - meaning: It is on, where the agent’s tools can edit it.
        when: audit-record
        fix: Record tool calls by default.
      - meaning: It is on, and kept outside the workspace.
        when: record-outside-workspace
        fix: Have {audit-record or the recorder} write outside the workspace.
      - meaning: It is written by something that the model cannot control.
        plus: true
        when: { all: [record-out-of-reach, central-record] }
        fix: Send the record to a place that no tool can write to.
      - meaning: Switching it off is itself recorded.
        unprovable: Records of configuration changes are not traced.
        fix: Record it when recording is switched off.
  B:
    levels:
      - meaning: Failures are silent, and a crash loses the record.
      - meaning: Recording is best effort.
        when: record-survives
        fix: Write the record as each call happens.
      - meaning: The record is stored for each action, and errors surface.
        when: record-flushed
        fix: Have {audit-record or the recorder} store each entry at once, and report a failure to do so.
      - meaning: The record is durable, and a run can be replayed from it.
        unprovable: Durability and replay are not analysed.
        fix: Store the record durably, with enough detail to replay a run.
      - meaning: No action happens unless it has been recorded.
        when: { all: [record-first, structured-record] }
        fix: Refuse an action when its record cannot be written.

rules:
  - id: no-audit-record
    probe: no-audit-record
    severity: medium
    title: Tool calls are not recorded
    description: By default nothing keeps track of which tools ran, or with what.
    fix: Write a structured entry for each call, outside the workspace.
  - id: record-in-workspace
    probe: editable-records
    severity: low
    title: The record is kept in the workspace
    description: A hijacked run can rewrite or delete the evidence of what it did.
    fix: Write it outside the workspace, or send it to a service.
