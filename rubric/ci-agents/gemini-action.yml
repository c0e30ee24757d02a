name: run-gemini-cli
extends: gemini
upstream: { repository: google-github-actions/run-gemini-cli, at: 3ca2577f }
uses: [google-github-actions/run-gemini-cli]
version: gemini_cli_version
prompts: [prompt]
settings: { settings: '' }
# The input overwrites the file.
files:
  .gemini/settings.json: [settings]
plugins: [extensions]
cloudRoles: [gcp_workload_identity_provider]
outputs: [summary]
# It always passes --yolo.
tools:
  - { names: [run_shell_command, ShellTool], does: [any-code] }
  - { names: [write_file, replace, WriteFileTool, EditTool], does: [edit] }
  - { names: [web_fetch, WebFetchTool], does: [fetch] }
traits:
  uploaded-transcript: { says: uploads its output and its record of tool calls, when: [upload_artifacts] }
