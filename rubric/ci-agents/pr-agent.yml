name: PR-Agent
upstream: { repository: qodo-ai/pr-agent, at: 0e37fc84 }
uses: ['{qodo-ai,codium-ai,the-pr-agent}/pr-agent', 'docker://{codiumai,pragent}/pr-agent']
# The action pulls a floating image, so only `docker://…@sha256:` pins it.
version: none
tools:
  - { names: ['describe, review and improve'], does: [remote-read, post] }
  - names: [update_changelog]
    does: [post, destroy]
    when: [$pr_update_changelog.push_changelog_changes, .pr_update_changelog.push_changelog_changes]
fetchesFiles: true
files:
  .pr_agent.toml: []
traits:
  loose-log: { says: logs the commands that it runs to the job’s log }
bounds:
  steps: { default: 1 }
