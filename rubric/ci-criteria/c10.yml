ladders:
  S:
    aim: 2
    levels:
      - &some { when: any-limit, fix: 'Set `timeout-minutes` on the job.' }
      - when: { all: [turn-limit, any: [time-limit, cost-limit]] }
        fix: Limit the agent’s turns, and set `timeout-minutes` on the job.
      - when: { all: [turn-limit, time-limit, cost-limit, rate-limit] }
        fix: Limit the cost of a run, and of all runs in a day.
      - unprovable: What a cancelled job leaves running is not analysed.
        fix: Have a stop kill everything that the agent started.
  C:
    levels:
      - *some
      - when: time-limit
        fix: Set `timeout-minutes`, which bounds tool calls too.
      - plus: true
        when: { all: [cost-limit, key-proxy] }
        fix: Count spending in a proxy, so that sub-agents share the budget.
      - unprovable: Workflows that one run starts are not counted.
        fix: Cap the runs that one run can start.
  D:
    levels:
      - *some
      - when: moderate-limit
        fix: Bring a limit down to what one task needs, such as an hour.
      - plus: true
        when: { all: [short-run, not: host-code] }
        fix: Set `timeout-minutes` to an hour or less, and keep {host-code or the model} from starting agents of its own.
      - unprovable: A change to the workflow can raise any limit.
        fix: Set ceilings that no workflow can pass.
  B:
    levels:
      - when: { any: [any-limit, not: self-hosted] }
        fix: Set `timeout-minutes` on the job.
      - when: { all: [short-run, any: [turn-limit, cost-limit]] }
        fix: Set `timeout-minutes` to an hour or less, and limit turns or cost.
      - when: { all: [tight-run, cost-limit] }
        fix: Set `timeout-minutes` to half an hour or less, and limit the cost of a run.
      - unprovable: A provider’s spending limits are not in the files.
        fix: Set a spending limit with the model’s provider.

rules:
  - id: ci-no-time-limit
    probe: no-time-limit
    severity: low
    title: An agent’s job has no useful time limit
    description: A run that goes wrong can spend for hours.
    fix: Set `timeout-minutes` on the job or the step.
  - id: ci-no-turn-limit
    probe: no-turn-limit
    severity: low
    title: An agent has no limit on turns or cost
    description: The agent offers such a limit, and the workflow sets none.
    fix: Set the agent’s limit on turns or on cost, such as `--max-turns`.
  - id: ci-limit-off
    probe: limit-off
    severity: low
    title: An agent’s default limit is switched off
    description: The agent caps its turns or spending by default, and a setting takes the cap away.
    fix: Set a number that suits the task.
