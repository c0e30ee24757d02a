name: opencode
extends: opencode
upstream: { repository: anomalyco/opencode, at: v1.18.3 }
uses: [anomalyco/opencode/github, sst/opencode/github]
commands: [{ run: opencode github run }]
version: none
prompts: [prompt, $PROMPT]
appToken: { writes: [contents, issues, pull-requests] }
tools:
  - { names: [comment and pull request], does: [remote-read, post] }
traits:
  actor-check: { says: refuses people without write access }
  app-token:
    { says: uses its App’s token whatever `permissions` says, unless: [use_github_token, $USE_GITHUB_TOKEN] }
  shares-session:
    says: publishes the session where the repository is public
    unless: ['share=false', '$SHARE=false', '.share=disabled']
