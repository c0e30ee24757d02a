title: Pin a checked-in server, and keep its key in the environment
for: [settings-unpinned-server, settings-literal-secret]
examples:
  settings: |
    @@ .mcp.json
     {
       "mcpServers": {
         "browser": {
           "command": "npx",
    -      "args": ["-y", "@playwright/mcp@latest"],
    -      "env": { "SITE_KEY": "the key itself" }
    +      "args": ["-y", "@playwright/mcp@0.0.41"],
    +      "env": { "SITE_KEY": "${SITE_KEY}" }
         }
       }
     }
