title: Keep keys out of the prompt, the log and the agent’s commands
for:
  [
    C8,
    C8.S,
    C8.C,
    C8.D,
    C8-MODELSECRETS,
    ci-secret-in-prompt,
    ci-literal-secret,
    ci-public-session,
    ci-key-proxy-off,
    redaction,
    ci-secret-in-environment,
    ci-scrubbing-off,
  ]
examples:
  claude: |
    @@
     steps:
       - uses: anthropics/claude-code-action@v1
    +    env:
    +      CLAUDE_CODE_SUBPROCESS_ENV_SCRUB: 1
         with:
           anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
    -      prompt: Check the site, with the key ${{ secrets.SITE_KEY }}.
    -      show_full_output: true
    +      prompt: Check the site.
  codex: |
    @@
     steps:
       - uses: openai/codex-action@v1
         with:
           openai-api-key: ${{ secrets.OPENAI_API_KEY }}
    -      prompt: Check the site, with the key ${{ secrets.SITE_KEY }}.
    -      safety-strategy: unsafe
    +      prompt: Check the site.
  gemini: |
    @@
     steps:
       - uses: google-github-actions/run-gemini-cli@v0
         with:
           gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
    -      prompt: Check the site, with the key ${{ secrets.SITE_KEY }}.
    -      gemini_debug: true
    +      prompt: Check the site.
  gh-aw: |
    @@
    -strict: false
    -env:
    -  SITE_KEY: ${{ secrets.SITE_KEY }}
    +steps:
    +  - run: ./fetch-site.sh > site.txt
    +    env:
    +      SITE_KEY: ${{ secrets.SITE_KEY }}
