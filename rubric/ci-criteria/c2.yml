optIn: [approvals]
absent: { when: { not: changes-things } }

ladders:
  S:
    levels:
      - &approval {
          when: approval,
          fix: 'Hold each run for a reviewer, as gh-aw’s `on.manual-approval` does.',
        }
      - &unattended {
          unprovable: 'Nobody attends a workflow run, so no single call can be put to a person.',
          fix: 'Have a person approve each write before it is applied.',
        }
      - *unattended
      - *unattended
  C:
    levels:
      - *approval
      - *approval
      - &above {
          unprovable: 'It needs approval of each call.',
          fix: 'Have a person approve each write before it is applied.',
        }
      - *above
  D:
    levels: [*approval, *approval, *above, *above]
  B:
    levels:
      - when: { not: { all: [damage, owner-key] } }
        fix: Keep {owner-key or stored keys} away from {damage or the agent’s tools}.
      - when: { not: damage }
        fix: Take away {destructive-permission, damage or whatever can make lasting changes}, and let changes arrive as pull requests.
      - plus: true
        when: { any: [staged-writes, all: [not: writes-outside, not: leak]] }
        fix: Preview what {writes-outside, leak or the agent} would send before it is sent.
      - unprovable: Limits on the rate of writes across runs are not analysed.
        fix: Limit the rate of writes as well as their number.

rules:
  - id: ci-no-approval
    probe: unapproved-writes
    severity: low
    title: An agent’s writes take effect without approval
    description: What the agent posts or pushes is applied with no person in between.
    fix: Hold the run or its writing job for a reviewer, or have the agent only propose changes.
