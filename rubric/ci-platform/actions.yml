# Other actions that bear on an agent's job, as patterns for `owner/name`.
# These fail, or set an output, for someone who lacks access.
requesterChecks:
  - '*/*{check,require,verify,has,user,actor}*{permission,access,collaborator,membership}*'
  - '*/*{permission,membership,collaborator}*{check,action}*'
  - '*/*{team-member,org-member,organization-member,teams-membership}*'
  - 'github/{command,branch-deploy}'
  - 'xt0rted/slash-command-action'
appTokens: [actions/create-github-app-token, tibdex/github-app-token, getsentry/action-github-app-token]
cloudLogins: [aws-actions/configure-aws-credentials, google-github-actions/auth, azure/login]
# The input that holds a script.
scripts:
  actions/github-script: script
  nick-fields/retry: command
  appleboy/ssh-action: script
  azure/cli: inlinescript
# Refs of actions/checkout that refuse a fork's code under pull_request_target and workflow_run.
# Read at actions/checkout f548e57. Any other commit id is taken to be older.
forkGuard: [v4, v5, v6, 'v{7,8,9}*', main, 9c091bb21b7c1c1d1991bb908d89e4e9dddfe3e0]
# What an action does with the agent's output. `edit` means that it takes the agent's changes to files.
writers:
  - { match: ['*/create-pull-request'], does: [post, edit] }
  - { match: ['*/git-auto-commit-action', '*/add-and-commit', '*/github-push-action'], does: [post, edit] }
  - { match: ['*/*release*'], does: [destroy] }
  - { match: ['*/*{comment,issue,label,slack,discord,mail}*', actions/github-script], does: [post] }
