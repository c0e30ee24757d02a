title: Run the agent on a machine that is thrown away
for: [ci-self-hosted-runner]
examples:
  workflow: |
    @@
    -runs-on: [self-hosted, linux]
    +runs-on: ubuntu-latest
