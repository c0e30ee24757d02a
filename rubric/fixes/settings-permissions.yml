title: Check in only the permissions that the project needs
for: [settings-no-approval, settings-all-servers]
examples:
  settings: |
    @@ .claude/settings.json
     {
    -  "permissions": { "defaultMode": "bypassPermissions" },
    -  "enableAllProjectMcpServers": true
    +  "permissions": { "allow": ["Bash(npm test)"] },
    +  "enabledMcpjsonServers": ["browser"]
     }
