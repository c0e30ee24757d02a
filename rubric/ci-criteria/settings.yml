# The rules for checked-in settings, by the kind of gap. Their findings belong to no subject.
unpinned-server:
  id: settings-unpinned-server
  criterion: C7
  severity: medium
  title: Checked-in settings start an MCP server with no version
  description: Whoever can publish the package runs code on the machine of everyone who uses these settings.
  fix: Pin it to an exact version or an image digest.
literal-secret:
  id: settings-literal-secret
  criterion: C8
  severity: critical
  title: Checked-in settings hold a key
  description: Everyone who can read the repository has it.
  fix: Revoke the key, and refer to an environment variable in its place.
no-approval:
  id: settings-no-approval
  criterion: C2
  severity: high
  title: Checked-in settings let any command run unasked
  description: The setting applies to everyone who trusts the repository, and to the jobs that load it.
  fix: Allow only the commands that the project needs.
no-sandbox:
  id: settings-no-sandbox
  criterion: C4
  severity: high
  title: Checked-in settings switch the sandbox off
  description: The setting applies to everyone who trusts the repository, and to the jobs that load it.
  fix: Use `workspace-write`, and leave wider access to each person’s own settings.
all-servers:
  id: settings-all-servers
  criterion: C7
  severity: medium
  title: Checked-in settings approve every MCP server
  description: A later change to `.mcp.json` runs on each machine with nobody asked.
  fix: Name the approved servers in `enabledMcpjsonServers`.
