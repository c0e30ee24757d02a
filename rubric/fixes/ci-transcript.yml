title: Keep the record of tool calls, even when the run fails
for: [C9, C9.S, C9.C, C9.D, C9.B, ci-no-transcript, audit-log]
examples:
  claude: |
    @@
     steps:
       - uses: anthropics/claude-code-action@v1
    +    id: agent
         with:
           anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
           prompt: Review the change.
    +  - uses: actions/upload-artifact@v7
    +    if: always()
    +    with:
    +      path: ${{ steps.agent.outputs.execution_file }}
  codex: |
    @@
     steps:
       - uses: openai/codex-action@v1
         with:
           openai-api-key: ${{ secrets.OPENAI_API_KEY }}
           prompt: Review the change.
    +      codex-args: --json
  gemini: |
    @@
     steps:
       - uses: google-github-actions/run-gemini-cli@v0
         with:
           gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
           prompt: Review the change.
    +      upload_artifacts: true
