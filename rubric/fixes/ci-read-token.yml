title: Give the agent the job’s own token, and only reading rights
for:
  [
    C1,
    C1.S,
    C1.C,
    C1.D,
    C1.B,
    C1-B0,
    C2.B,
    C5.B,
    C5-B0,
    C5-WORSTCASE,
    C8.B,
    ci-broad-credential,
    ci-write-token,
    ci-unstated-permissions,
    ci-injection-worst-case,
    least-privilege,
    ci-personal-token-for-writes,
    ci-event-text-in-prompt,
  ]
examples:
  claude: |
    @@
     permissions:
    -  contents: write
    -  id-token: write
    +  contents: read
     steps:
       - uses: anthropics/claude-code-action@v1
         with:
           anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
    +      github_token: ${{ github.token }}
           prompt: Review the change.
  gh-aw: |
    @@
     permissions:
    -  issues: write
    +  issues: read
    +safe-outputs:
    +  add-comment:
    +    max: 1
  workflow: |
    @@
    -permissions: write-all
    +permissions:
    +  contents: read
