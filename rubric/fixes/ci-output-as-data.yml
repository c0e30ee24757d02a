title: Pass the agent’s answer through a variable
for: [ci-output-injection]
examples:
  workflow: |
    @@
     steps:
       - uses: openai/codex-action@v1
         id: agent
         with:
           openai-api-key: ${{ secrets.OPENAI_API_KEY }}
           prompt: Summarise the change.
    -  - run: echo "${{ steps.agent.outputs.final-message }}" > summary.md
    +  - run: printf '%s\n' "$ANSWER" > summary.md
    +    env:
    +      ANSWER: ${{ steps.agent.outputs.final-message }}
