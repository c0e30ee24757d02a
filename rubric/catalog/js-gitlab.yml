name: Gitbeaker
language: typescript
packages: ['@gitbeaker/*']
service: gitlab
checked: '@gitbeaker/core 43.8.0 (the methods of projects, commits, merge requests, jobs, repositories and files)'
calls:
  - match: ['@gitbeaker/*.Gitlab.*{Notes,Discussions}.create', '@gitbeaker/*.Gitlab.Commits.createComment']
    effects: { kind: message }
  - match: '@gitbeaker/*.Gitlab.*.{all*,show*,search,compare,mergeBase,download*}'
    effects: { kind: remote-read }
  - match: '@gitbeaker/*.Gitlab.*.{remove*,erase}'
    effects: { kind: remote-delete }
  - match: '@gitbeaker/*.Gitlab.*.*'
    effects: { kind: remote-write }
