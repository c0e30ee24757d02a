title: Bound the run in time and in turns
for:
  [C10, C10.S, C10.C, C10.D, C10.B, ci-no-time-limit, ci-no-turn-limit, limits, ci-limit-off, ci-many-writes]
examples:
  claude: |
    @@
    +timeout-minutes: 15
     steps:
       - uses: anthropics/claude-code-action@v1
         with:
           anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
           prompt: Review the change.
    +      claude_args: --max-turns 20 --max-budget-usd 2
  gemini: |
    @@
    +timeout-minutes: 15
     steps:
       - uses: google-github-actions/run-gemini-cli@v0
         with:
           gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
           prompt: Review the change.
    +      settings: '{ "model": { "maxSessionTurns": 20 } }'
  gh-aw: |
    @@
    -timeout-minutes: 360
    -max-ai-credits: -1
    +timeout-minutes: 15
    +max-ai-credits: 500
     safe-outputs:
       add-comment:
    -    max: 100
    +    max: 3
  workflow: |
    @@
     runs-on: ubuntu-latest
    +timeout-minutes: 15
