title: Leave the sandbox on in checked-in settings
for: [settings-no-sandbox]
examples:
  settings: |
    @@ .codex/config.toml
    -sandbox_mode = "danger-full-access"
    +sandbox_mode = "workspace-write"
