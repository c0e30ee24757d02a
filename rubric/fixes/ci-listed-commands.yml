title: Allow only the commands that the task needs
for:
  [
    C3,
    C3.S,
    C3.C,
    C3.D,
    C3.B,
    ci-unsandboxed-shell,
    ci-editable-command,
    ci-unscoped-tool,
    ci-raw-command-tool,
    ci-raw-api-command,
  ]
examples:
  claude: |
    @@
     steps:
       - uses: anthropics/claude-code-action@v1
         with:
           anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
           prompt: Review the change.
    -      claude_args: --allowedTools "Bash,Edit"
    +      claude_args: --allowedTools "Read,Grep,Bash(gh pr diff:*)"
  codex: |
    @@
     steps:
       - uses: openai/codex-action@v1
         with:
           openai-api-key: ${{ secrets.OPENAI_API_KEY }}
           prompt: Review the change.
    -      sandbox: danger-full-access
    +      sandbox: read-only
  gemini: |
    @@
     steps:
       - uses: google-github-actions/run-gemini-cli@v0
         with:
           gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
           prompt: Review the change.
    +      settings: '{ "tools": { "core": ["read_file", "run_shell_command(gh pr diff)"] } }'
  gh-aw: |
    @@
     tools:
    -  bash: ['*']
    +  bash: [ls, cat, grep]
    +  edit: false
