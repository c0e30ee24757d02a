title: Keep what others can write away from the agent’s settings and memory
for:
  [
    C6,
    C6.S,
    C6.C,
    C6.D,
    C6.B,
    C6-REPOCONFIG,
    ci-fork-settings,
    ci-fork-code,
    ci-shared-memory,
    ci-protected-files-off,
  ]
examples:
  gh-aw: |
    @@
     tools:
    -  cache-memory:
    -    scope: repo
    +  cache-memory: true
     safe-outputs:
       create-pull-request:
    -    protected-files: allowed
    +    protected-files: fallback-to-issue
  workflow: |
    @@
     steps:
    +  - uses: actions/checkout@v7
       - uses: actions/checkout@v7
         with:
           ref: ${{ github.event.pull_request.head.sha }}
           allow-unsafe-pr-checkout: true
    +      path: proposed # the agent runs in the base, and only reads this folder
