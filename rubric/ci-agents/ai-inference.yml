name: ai-inference
upstream: { repository: actions/ai-inference, at: 7379148d }
uses: [actions/ai-inference]
prompts: [prompt, system-prompt, input]
promptFiles: [prompt-file, system-prompt-file]
tokens: [token]
defaultToken: true
outputs: [response]
outputPaths: [response-file]
allow: [copilot-allow-tools]
tools:
  - { names: [shell, bash], does: [any-code], when: [] }
  - { names: [write, edit, create], does: [edit], when: [] }
  - { names: [url, web_fetch], does: [fetch], when: [] }
traits:
  loose-log: { says: logs its request to the job’s log }
bounds:
  steps: { default: 1, unless: [copilot-allow-tools] }
offers: [code_execution, filesystem_write]
