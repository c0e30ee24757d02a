name: GitLab
hosts: ['gitlab.com', '*.gitlab.com']
variables:
  - { match: 'CI_JOB_TOKEN', identity: own, reach: project, access: write, shortLived: true }
  - { match: ['*GITLAB_*TOKEN', 'GITLAB_PAT', 'GL_TOKEN'], identity: operator, reach: account, access: write }
unscoped: { identity: operator, reach: account, access: write }
# Checked against the page on OAuth in gitlabhq/gitlabhq at 0338625c4.
scopes:
  - { match: ['api', 'sudo', 'admin_mode'], reach: account, access: write }
  - { match: ['write_*', '{create,manage}_runner', 'k8s_proxy'], reach: service, access: write }
  - { match: ['read_*', 'openid', 'profile', 'email'], reach: service, access: read }
messages: ['*/notes', '*/discussions']
publicEvents: ['{Note,Issue,Merge Request} Hook']
