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
    +environment: agent-runs # give it required reviewers in the repository's settings
     permissions:
       contents: write
