title: Hold each run until a reviewer approves it
for: [C2, C2.S, C2.C, C2.D, ci-no-approval, human-approval]
examples:
  gh-aw: |
    @@
     on:
       issues:
         types: [opened]
    +  manual-approval: agent-runs
  workflow: |
    @@
    +environment: agent-runs # add required reviewers; a scan cannot see them, so it earns no level
     permissions:
       contents: write
