name: GitHub
hosts: ['github.com', '*.github.com', '*.githubusercontent.com', '*.ghe.com']
variables:
  - {
      match: ['*{GITHUB,GH}_APP_*{KEY,PEM}*', '*GITHUB_PRIVATE_KEY*'],
      identity: own,
      reach: service,
      access: write,
    }
  - {
      match: '*{GITHUB,GH}_*INSTALLATION_TOKEN',
      identity: own,
      reach: service,
      access: write,
      shortLived: true,
    }
  # An OAuth client's secret opens nothing without a user's grant.
  - { match: '*GITHUB_*CLIENT_SECRET', identity: own, reach: project, access: unknown }
  - {
      match: ['*GITHUB_*TOKEN', 'GH_*TOKEN', '*_GH_TOKEN', '*{GITHUB,GH}_PAT', 'GITHUB_API_KEY'],
      identity: operator,
      reach: account,
      access: write,
    }
unscoped: { identity: operator, reach: account, access: write }
# OAuth scopes were checked against github/docs at 05e50059a. Those of apps, against @octokit/openapi-types 30.0.0.
scopes:
  - {
      match:
        [
          'admin:*',
          'delete_repo',
          'site_admin',
          'organization_*:{write,admin}',
          '{administration,members,workflows,secrets,custom_properties_for_organizations,git_ssh_keys}:write',
        ],
      reach: account,
      access: write,
    }
  - { match: ['repo', 'workflow', 'write:org', 'manage_*:enterprise'], reach: account, access: write }
  - {
      match:
        [
          'public_repo',
          'gist',
          'project',
          'notifications',
          'write:*',
          'delete:*',
          'repo:*',
          'repo_deployment',
          'security_events',
          'codespace',
          'user',
          'user:follow',
        ],
      reach: service,
      access: write,
    }
  - { match: ['read:*', 'user:email', '*:read'], reach: service, access: read }
  - { match: '*:{write,admin}', reach: service, access: write }
mints: ['*/app/installations/*/access_tokens']
reads: ['*/login/oauth/access_token', '*/markdown']
messages: ['*/comments', '*/comments/*/replies', '*/reviews', '*/issues']
publicEvents:
  - '{issues,issue_comment,discussion,discussion_comment,commit_comment,fork,watch,star}'
  - '{issues,issue_comment,discussion,discussion_comment,commit_comment}.{opened,reopened,created,edited}'
  - '{pull_request,pull_request_target,pull_request_review,pull_request_review_comment}'
  - 'pull_request.{opened,reopened,edited,synchronize,ready_for_review}'
  - '{pull_request_review,pull_request_review_comment}.{submitted,created,edited}'
