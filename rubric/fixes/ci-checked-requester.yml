title: Let only trusted people start the agent
for:
  [
    C5,
    C5.C,
    C5.D,
    C5-PUBLICTRIGGER,
    ci-public-trigger,
    ci-open-trigger,
    ci-injection-defence-off,
    ci-unchecked-requester,
  ]
examples:
  claude: |
    @@
     steps:
       - uses: anthropics/claude-code-action@v1
         with:
           anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
           github_token: ${{ github.token }}
           prompt: Label the issue.
    -      allowed_non_write_users: '*'
  codex: |
    @@
     steps:
       - uses: openai/codex-action@v1
         with:
           openai-api-key: ${{ secrets.OPENAI_API_KEY }}
           prompt: Label the issue.
    -      allow-users: '*'
  gh-aw: |
    @@
     on:
       issues:
         types: [opened]
    -  roles: all
    +  roles: [admin, maintainer, write]
     tools:
       github:
    -    min-integrity: none
    +    min-integrity: approved
  workflow: |
    @@
    +if: contains(fromJSON('["OWNER", "MEMBER", "COLLABORATOR"]'), github.event.issue.author_association)
     permissions:
       issues: write
