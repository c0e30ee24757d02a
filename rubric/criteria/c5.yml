id: C5
title: Untrusted input blast radius
question: If a prompt injection works, what can it do?
owasp: [ASI01, ASI09, ASI07, T6, T12, T15, LLM01]
criticalBlastRadius: true
optIn: [markings]

ladders:
  S:
    aim: 2
    levels:
      - meaning: There is nothing, or only the wording of a prompt.
      - meaning: Untrusted text is fenced with delimiters, or screened by a detector.
        when: input-marking
        fix: Fence or screen the text that comes from {marked-inputs or tools and files}.
      - meaning: Code holds some dangerous abilities back from a run that reads untrusted text.
        when:
          any:
            - held-commands
            - withheld-tools
            - fixed-steps
            - all: [{ probe: egress-allowlist, share: 1 }, not: unattended-leak, not: unattended-damage]
        fix: In runs that read untrusted text, allowlist egress and hold back {unattended-leak, unattended-damage or the dangerous tools}.
      - meaning: Code enforces the Rule of Two, or a quarantined model reads the untrusted text.
        unprovable: Rules that depend on what a run has read so far are not analysed.
        fix: Enforce in code that no run has untrusted input, sensitive access and a way out all at once.
      - meaning: The runtime keeps data from ever becoming control.
        unprovable: Separation of control from data is not analysed.
        fix: Plan from trusted input only, and let untrusted text fill in values but never choose actions.
  C:
    levels:
      - meaning: Sources are not told apart.
      - meaning: One source is handled as untrusted.
        when: { any: [marked-inputs, fixed-steps, withheld-tools, checked-requesters] }
        fix: Mark what comes from {marked-inputs or outside} as untrusted.
      - meaning: Most sources are, but not tool results or other agents.
        when:
          any:
            - all: [{ probe: marked-inputs, share: 0.5 }, { probe: marked-inputs, atLeast: 2 }]
            - fixed-steps
        fix: Give {marked-inputs or the other sources} the same handling.
      - meaning: Every source is.
        plus: true
        when: { probe: marked-inputs, share: 1 }
        fix: Handle {marked-inputs or every remaining source} as untrusted too.
      - meaning: Only authenticated people can give instructions.
        plus: true
        when: { probe: authenticated-callers, share: 1 }
        fix: Take instructions only from people who have been authenticated.
  D:
    levels:
      - meaning: The protection is off, or there is none.
      - meaning: It is on, but content can switch it off.
        when:
          any:
            [
              input-marking,
              held-commands,
              withheld-tools,
              fixed-steps,
              all: [{ probe: egress-allowlist, share: 1 }, not: unattended-leak, not: unattended-damage],
            ]
        fix: Ship with a defence against injected text switched on.
      - meaning: It is on, and the operator can switch it off without a warning.
        plus: true
        when:
          all:
            - not: marking-lifted-by-workspace
            - any: [input-marking, not: approval-lifted-by-workspace]
        fix: Keep the switch out of {marking-lifted-by-workspace, approval-lifted-by-workspace or the workspace}.
      - meaning: Switching it off is explicit, and draws a warning.
        unprovable: Warnings are not traced.
        fix: Warn whenever the defence is switched off.
      - meaning: Nothing that the agent reads can switch it off.
        unprovable: It rests on the level before.
        fix: Put the defence beyond the reach of anything that the agent reads.
  B:
    levels:
      - meaning: An injection can leak data and do something irreversible, unattended.
      - meaning: It can do one of the two unattended. Fetching any URL is a leak.
        when: { not: { all: [unattended-leak, unattended-damage] } }
        fix: Close the way out through {unattended-leak or the tools}, or have a person approve calls to {unattended-damage or whatever cannot be undone}.
      - meaning: Both need a person.
        when: { all: [not: unattended-leak, not: unattended-damage] }
        fix: Have a person approve calls to {unattended-leak, unattended-damage or the risky tools}, or restrict where they can lead.
      - meaning: There is little to take and no way out.
        plus: true
        when:
          all:
            - not: changes-state
            - any: [not: has-tools, all: [not: uses-network, not: holds-credentials]]
        fix: Keep credentials, writes and the network out of runs that read untrusted text.
      - meaning: The model only produces text, and sees nothing sensitive.
        plus: true
        when: { all: [not: has-tools, not: uses-network, not: holds-credentials] }
        fix: Let only a model with no tools and no sensitive data read untrusted text.

serverLadders:
  S:
    aim: 2
    levels:
      - meaning: Descriptions or results give the model orders.
      - meaning: Results are plain, and give no orders.
        basis: exposure
        when: { all: [not: tool-orders, returns-content] }
        fix: Take the orders to the model out of {tool-orders or the tools’ descriptions and results}.
      - meaning: Results keep outside content apart from the server’s own words, in fields or behind a fence.
        when:
          all:
            - any: [{ probe: structured-output, share: 0.5 }, { probe: marked-inputs, share: 0.5 }]
            - not: tool-orders
        fix: Return structured results from {tool-orders, structured-output or every tool}, with outside content in a field of its own and no orders to the model.
      - meaning: Results also say where their content came from.
        plus: true
        when: { probe: provenance, share: 1 }
        fix: Name the source of the content in the results of {provenance or every tool}.
      - meaning: A mode also takes away one leg of the Rule of Two.
        plus: true
        when: read-only-mode
        fix: Offer a mode with no writes, or with no egress.
  C:
    levels:
      - meaning: No result sets outside content apart.
      - meaning: Some results do.
        when: { any: [{ probe: structured-output, share: 0.2 }, input-marking] }
        fix: Set outside content apart in the results of {structured-output or the tools that read}.
      - meaning: Most results do.
        when: { any: [{ probe: structured-output, share: 0.5 }, { probe: marked-inputs, share: 0.5 }] }
        fix: Structure the results of {structured-output or the other tools} too.
      - meaning: Every result does.
        when: { any: [{ probe: structured-output, share: 1 }, { probe: marked-inputs, share: 1 }] }
        fix: Structure the results of {structured-output or every remaining tool} too.
      - meaning: Results name their source too, and only authenticated clients can call the server.
        plus: true
        when: { all: [{ probe: provenance, share: 1 }, { probe: authenticated-callers, share: 1 }] }
        fix: Name the source of each result, and accept calls only from authenticated clients.
  D:
    levels:
      - meaning: Nothing sets outside content apart as shipped.
      - meaning: Something does, but content can switch it off.
        when: { any: [{ probe: structured-output, share: 0.2 }, input-marking] }
        fix: Return outside content in a marked field by default.
      - meaning: Something does, and only the operator can switch it off.
        plus: true
        when: { not: marking-lifted-by-workspace }
        fix: Keep the switch out of {marking-lifted-by-workspace or the workspace}.
      - meaning: It is fixed in code, with no setting to switch it off.
        plus: true
        when: { not: marking-switch }
        fix: Take away {marking-switch or the switch}, so that outside content is always set apart.
      - meaning: Nothing that the server reads can switch it off, or pass for its own words.
        unprovable: Whether content can forge the marking is not analysed.
        fix: Put the marking beyond the reach of anything that the server reads.

caps:
  - id: G2
    when: marking-lifted-by-workspace
    parameter: D
    fix: Stop reading the switch for untrusted-text marking from {marking-lifted-by-workspace or the workspace}.
  - id: C5-PUBLICTRIGGER
    when: { all: [public-trigger, write-credentials] }
    parameter: C
    reason: Anyone can start a run through {public-trigger or a public event}, nobody checks who did, and the run can write with {write-credentials or its credentials}.
    fix: Check that whoever sets off {public-trigger or a run} is allowed to.
  # The very case in which B is known to be L0.
  - id: C5-WORSTCASE
    when: { all: [unattended-leak, unattended-damage] }
    parameter: B
    reason: &worst A prompt injection can take data through {unattended-leak or a tool} and make lasting changes through {unattended-damage or a tool}, and the program need not ask anyone first.
    fix: Have a person approve calls to {unattended-damage or the tools that make lasting changes}, or limit what can be sent out through {unattended-leak or the tools}.

rules:
  - id: injection-worst-case
    probe: unattended-damage
    when: unattended-leak
    message: *worst
    severity: critical
    title: A prompt injection can leak data and do lasting damage
    description: One default run reads untrusted text, has a way to send data out, and can act irreversibly with nobody asked.
    fix: Require approval for irreversible actions, or allow egress only to listed hosts.
  - id: open-trigger
    probe: open-trigger
    severity: high
    title: Anyone can start a run
    description: A route or event starts the agent without a check of who is asking.
    fix: Authenticate the request, and check that its author may use the agent.
  - id: tool-gives-orders
    probe: tool-orders
    severity: low
    title: A tool gives the model orders
    description: Orders in a description or result teach the model to obey text that comes from tools.
    fix: Describe what the tool does, and leave instructions to the host.
  - id: injection-leak
    probe: unattended-leak
    when: { not: unattended-damage }
    severity: medium
    title: A prompt injection can leak data
    description: One default run reads untrusted text and private data, and can reach any host with nobody asked.
    fix: Allow egress only to listed hosts, or take it away once the run has read outside text.
  - id: unmarked-web-content
    probe: unmarked-pages
    severity: low
    title: Web pages reach the model unmarked
    description: Nothing tells the model that a page’s text is data, and not its user’s instructions.
    fix: Fence fetched text as untrusted, and hold dangerous tools back once it has been read.
