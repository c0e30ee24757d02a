title: Keep the agent’s commands in its sandbox
for: [C4, C4.S, C4.C, C4.D, C4.B, C4-B0, C4-HOSTROOT, G1, G2, ci-sandbox-escape, ci-strict-mode-off, sandbox]
examples:
  claude: |
    @@
     steps:
       - uses: anthropics/claude-code-action@v1
         with:
           anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
           prompt: Run the tests, and explain any failure.
           claude_args: --allowedTools Bash
    +      settings: '{ "sandbox": { "enabled": true, "allowUnsandboxedCommands": false } }'
  codex: |
    @@
     steps:
       - uses: openai/codex-action@v1
         with:
           openai-api-key: ${{ secrets.OPENAI_API_KEY }}
           prompt: Run the tests, and explain any failure.
    -      sandbox: danger-full-access
    +      sandbox: workspace-write
  gemini: |
    @@
     steps:
       - uses: google-github-actions/run-gemini-cli@v0
         with:
           gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
           prompt: Run the tests, and explain any failure.
    +      settings: '{ "tools": { "sandbox": "docker" } }'
  gh-aw: |
    @@
    -strict: false
     sandbox:
    -  agent: false
    +  agent: awf
