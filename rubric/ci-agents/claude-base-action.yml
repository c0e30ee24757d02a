name: claude-code-base-action
extends: claude
upstream: { repository: anthropics/claude-code-action, at: 24dcd50c }
uses: [anthropics/claude-code-base-action, anthropics/claude-code-action/base-action]
prompts: [prompt, system_prompt, append_system_prompt]
promptFiles: [prompt_file]
arguments: claude_args
settings: { settings: '', mcp_config: '', --settings: '', --mcp-config: '' }
plugins: [plugins, plugin_marketplaces]
outputs: [structured_output]
transcripts: [execution_file]
transcriptFiles:
  [/runner/temp/claude-execution-output.json, /home/runner/work/_temp/claude-execution-output.json]
allow: [--allowedTools, --allowed-tools, allowed_tools, .permissions.allow]
deny: [--disallowedTools, --disallowed-tools, disallowed_tools, .permissions.deny]
traits:
  enables-servers: { says: starts every server in `.mcp.json`, unless: [--bare, --strict-mcp-config] }
  logged-transcript:
    { says: prints each tool call to the job’s log, when: [show_full_output, display_report] }
  verbose-log:
    says: prints tool results, which can hold secrets, to the job’s log
    when: [show_full_output, display_report]
bounds:
  steps: { options: [--max-turns, max_turns] }
  dollars: { options: [--max-budget-usd] }
