name: PyGithub
language: python
packages: ['github']
service: github
checked: PyGithub/PyGithub at 5cdf6ab39 (installation tokens and method prefixes)
calls:
  - match: 'github.**.{get_access_token,get_installation_auth,get_github_for_installation}'
    credential:
      {
        provider: github,
        scopes: permissions|token_permissions|1,
        identity: own,
        reach: service,
        shortLived: true,
      }
    effects: []
  - match: 'github.**.AppInstallationAuth'
    credential:
      { provider: github, scopes: token_permissions|2, identity: own, reach: service, shortLived: true }
  - match:
      [
        'github.**.{create_comment,create_issue,create_issue_comment,create_review*}',
        '?.{create_issue_comment,create_review_comment}',
      ]
    effects: { kind: message }
  - match: 'github.**.{get_*,search_*,compare}'
    effects: { kind: remote-read }
  - match: 'github.**.{delete,delete_*}'
    effects: { kind: remote-delete }
  - match:
      ['github.**.{create_*,update_*,add_*,remove_*,set_*,edit,merge,lock}', '?.{create_pull,create_git_ref}']
    effects: { kind: remote-write }
