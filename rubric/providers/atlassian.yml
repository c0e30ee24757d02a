name: Atlassian
hosts: ['*.atlassian.net', '*.atlassian.com', 'bitbucket.org', '*.bitbucket.org']
variables:
  - {
      match: '*{JIRA,CONFLUENCE,ATLASSIAN,BITBUCKET}_*{TOKEN,API_KEY,PASSWORD,PAT}',
      identity: operator,
      reach: service,
      access: write,
    }
unscoped: { identity: operator, reach: service, access: write }
# Jira’s classic scopes were checked against Atlassian’s page of scopes and OmniAuth’s copy. The others were not.
scopes:
  - { match: ['manage:*', 'admin:*'], reach: account, access: write }
  - { match: ['read:*', 'search:*', 'offline_access'], reach: service, access: read }
  - { match: ['write:*', 'delete:*'], reach: service, access: write }
reads: ['*/search', '*/search/jql']
messages: ['*/comment']
