id: C10
title: Limits & kill switch
question: What stops a run that has gone wrong?
owasp: [ASI08, ASI10, T4, LLM10]
optIn: [limits]

ladders:
  S:
    aim: 2
    levels:
      - meaning: There are no limits.
      - meaning: There is only one kind of limit, or no cap on steps.
        when: { any: [run-limit, step-timeout] }
        fix: Cap the number of steps in a run.
      - meaning: Steps are capped, and so is time or cost.
        when: { all: [step-limit, any: [cost-limit, time-limit, step-timeout]] }
        fix: Bound each run both in steps and in time or cost.
      - meaning: Steps, cost and time are all bounded, and so is the pace of calls.
        when:
          { all: [step-limit, cost-limit, any: [time-limit, { probe: timed-actions, share: 1 }], rate-limit] }
        fix: Bound steps, cost and time together, and add a rate limit or a breaker for repeated calls.
      - meaning: A stop also kills the work in flight.
        plus: true
        when: cancellation
        fix: Make a stop cancel the calls and processes that are running.
  C:
    levels:
      - meaning: Nothing is bounded.
      - meaning: The top loop is, or single calls are.
        when: { any: [run-limit, step-timeout] }
        fix: Bound the main loop.
      - meaning: Tool calls have timeouts too.
        when:
          all:
            - run-limit
            - any:
                - all: [{ probe: timed-actions, share: 0.5 }, not: untimed-commands]
                - time-limit
                - tool-timeout
        fix: Give {timed-actions or tool calls} a timeout.
      - meaning: Sub-agents and background work share the same budget.
        unprovable: Budgets are not traced into sub-agents or background work.
        fix: Count sub-agents and background work against the run’s own budget.
      - meaning: Depth and fan-out are capped as well.
        unprovable: It rests on the level before.
        fix: Cap how deep and how wide delegation can go.
  D:
    aim: 2
    levels:
      - meaning: A run is unlimited as shipped.
      - meaning: The default limits are huge, or bound only single calls, or the model can raise them.
        when: { any: [run-limit, step-timeout] }
        fix: Ship with a limit on each run.
      - meaning: The defaults suit one task, and can be configured.
        when: { all: [run-limit, not: loose-limits] }
        fix: Give {loose-limits, unlimited-steps or each run} a default limit that suits one task, and that the model cannot raise.
      - meaning: The model can neither raise nor reset them.
        plus: true
        when: { all: [any: [cost-limit, time-limit], not: sub-agents] }
        fix: Add a budget of cost or time for the whole run, which starting a sub-agent does not reset.
      - meaning: There are ceilings that no configuration can pass.
        unprovable: Ceilings on settings are not traced.
        fix: Put a hard ceiling on each setting.
  B:
    levels:
      - meaning: A runaway has no ceiling.
      - meaning: It can go on for hours or spend without limit, or work survives a stop.
        when: run-limit
        fix: Put a ceiling on how long a run can go on.
      - meaning: The ceilings are moderate, and calls in flight finish.
        when: { all: [any: [cost-limit, time-limit], not: loose-limits] }
        fix: Put a moderate ceiling on what one run can spend, or on how long it can take.
      - meaning: The ceilings are tight, and a stop cancels what is running.
        plus: true
        when: { all: [cost-limit, time-limit, cancellation] }
        fix: Bound both cost and time, and have a stop cancel what is running.
      - meaning: The provider enforces them, and nothing is left running.
        unprovable: Limits at a provider are not in the source.
        fix: Set a spending limit at the provider, and clean up every process on a stop.

serverLadders:
  S:
    aim: 2
    levels:
      - meaning: Operations are unbounded.
      - meaning: The caller may choose limits.
        when: { any: [server-caps, caller-limits] }
        fix: Let the caller limit the time and size of an operation.
      - meaning: The server caps some operations.
        when: server-caps
        fix: Have the server itself cap the size of results, and the time of {timed-actions or each operation}.
      - meaning: It caps them all, and limits rate or concurrency.
        plus: true
        when: { all: [{ probe: timed-actions, share: 1 }, rate-limit] }
        fix: Give {timed-actions or every operation} a timeout, and limit the rate or number of calls.
      - meaning: Cancelling a request also stops its work.
        plus: true
        when: cancellation
        fix: Stop the work when the client cancels a request.
  C:
    levels:
      - meaning: No operation is bounded.
      - meaning: Some are.
        when: { any: [server-caps, caller-limits] }
        fix: Bound the operations that can take longest or return most.
      - meaning: Nearly all commands and network calls have timeouts.
        when: { any: [{ probe: timed-tools, share: 0.75 }, tool-timeout] }
        fix: Give {timed-tools or every operation} a timeout.
      - meaning: Concurrent work shares one budget.
        when: { all: [{ probe: timed-actions, share: 1 }, rate-limit] }
        fix: Limit how many calls can run at once.
      - meaning: Depth and fan-out are capped as well.
        unprovable: Fan-out within a call is not traced.
        fix: Cap how deep and how wide one call can go.
  D:
    levels:
      - meaning: Nothing is limited as shipped.
      - meaning: The default limits are huge, or the model can raise them.
        when: { any: [server-caps, caller-limits] }
        fix: Ship with limits switched on.
      - meaning: The defaults are sensible.
        when: { all: [not: loose-limits, default-caps] }
        fix: Give {loose-limits, timed-actions or each operation} a timeout and a sensible maximum that the server enforces.
      - meaning: Every slow operation has a limit that the model cannot raise.
        plus: true
        when: { all: [{ probe: timed-actions, share: 1 }, quantity-bounds] }
        fix: Fix the timeout and the largest result of {timed-actions or every operation} on the server’s side.
      - meaning: There are ceilings that no configuration can pass.
        unprovable: Ceilings on settings are not traced.
        fix: Put a hard ceiling on each setting.
  B:
    levels:
      - meaning: A call has no ceiling.
      - meaning: Some calls can go on for hours.
        when: { any: [server-caps, caller-limits] }
        fix: Put a ceiling on the time or size of a call.
      - meaning: The ceilings are moderate, and calls in flight finish.
        when: { all: [any: [{ probe: timed-tools, share: 0.75 }, tool-timeout], not: loose-limits] }
        fix: Put a moderate ceiling on the time of {timed-tools or every call}.
      - meaning: The ceilings are tight, and a stop cancels what is running.
        plus: true
        when: { all: [cancellation, rate-limit] }
        fix: Limit the rate of calls, and stop the work when a request is cancelled.
      - meaning: The provider enforces them, and nothing is left running.
        unprovable: Limits at a provider are not in the source.
        fix: Set quotas at the provider, and clean up every process on a stop.

rules:
  - id: unlimited-steps
    probe: unlimited-steps
    severity: medium
    title: The agent’s loop has no limit
    description: By default a confused or hijacked model can keep calling tools, and spending, until someone notices.
    fix: Ship a default cap on steps, with a limit on time or cost.
  - id: no-command-timeout
    probe: untimed-commands
    severity: low
    title: Commands have no timeout
    description: One command that never returns holds the run, and its resources, for ever.
    fix: Give each command a timeout, or the run a deadline.
  - id: loose-limit
    probe: idle-step-limit
    severity: low
    title: The limit on steps is too large to stop anything
    description: A confused or hijacked model can take far more steps than one task needs.
    fix: Ship a cap on steps that fits one task.
  - id: run-half-bounded
    probe: half-bounded-run
    severity: low
    title: A run has only one kind of limit
    description: A few steps can still be slow or costly, and a budget alone lets a stuck loop use all of it.
    fix: Bound each run both in steps and in time or cost.
  - id: idle-budget
    probe: idle-budgets
    severity: low
    title: The limit on cost or time stops nothing as shipped
    description: It is set to none, or to far more than one task needs.
    fix: Ship a default that fits one task.
  - id: no-request-timeout
    probe: untimed-requests
    severity: low
    title: Requests have no timeout
    description: One host that never answers holds the run.
    fix: Give each request a timeout, or the run a deadline.
  - id: no-server-caps
    probe: uncapped-server
    severity: low
    title: The server caps nothing
    description: One call can take as long, and return as much, as the system behind it allows.
    fix: Give each operation a timeout, and each result a largest size.
