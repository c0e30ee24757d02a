name: GitLab
hosts: ['gitlab.com', '*.gitlab.com']
variables:
  - { match: 'CI_JOB_TOKEN', identity: own, reach: project, access: write, shortLived: true }
  - { match: ['*GITLAB_*TOKEN', 'GITLAB_PAT', 'GL_TOKEN'], identity: operator, reach: account, access: write }
unscoped: { identity: operator, reach: account, access: write }
scopes:
  - { match: ['api', 'sudo', 'admin_mode'], reach: account, access: write }
  - { match: 'write_*', reach: service, access: write }
  - { match: ['read_*', 'openid', 'profile', 'email'], reach: service, access: read }
messages: ['*/notes', '*/discussions']
publicEvents: ['{Note,Issue,Merge Request} Hook']
