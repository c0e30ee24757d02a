title: Pin the agent and its servers
for: [C7, C7.S, C7.C, C7.D, C7.B, C7-B0, C7-RCELOAD, ci-unpinned-extension, ci-unpinned-agent]
examples:
  claude: |
    @@
     steps:
       - uses: anthropics/claude-code-action@v1
         with:
           anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
           prompt: Check the preview site.
           claude_args: >-
    -        --mcp-config '{"mcpServers":{"browser":{"command":"npx","args":["-y","@playwright/mcp@latest"]}}}'
    +        --mcp-config '{"mcpServers":{"browser":{"command":"npx","args":["-y","@playwright/mcp@0.0.41"]}}}'
  codex: |
    @@
     steps:
       - uses: openai/codex-action@v1
         with:
           openai-api-key: ${{ secrets.OPENAI_API_KEY }}
           prompt: Check the preview site.
           codex-args: >-
             -c 'mcp_servers.browser.command="npx"'
    -        -c 'mcp_servers.browser.args=["-y","@playwright/mcp@latest"]'
    +        -c 'mcp_servers.browser.args=["-y","@playwright/mcp@0.0.41"]'
  gemini: |
    @@
     steps:
       - uses: google-github-actions/run-gemini-cli@v0
         with:
           gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
           prompt: Check the preview site.
           settings: >-
    -        {"mcpServers":{"browser":{"command":"npx","args":["-y","@playwright/mcp@latest"]}}}
    +        {"mcpServers":{"browser":{"command":"npx","args":["-y","@playwright/mcp@0.0.41"]}}}
  gh-aw: |
    @@
     mcp-servers:
       browser:
         command: npx
    -    args: [-y, '@playwright/mcp@latest']
    +    args: [-y, '@playwright/mcp@0.0.41']
