name: Gitbeaker
language: typescript
packages: ['@gitbeaker/*']
service: gitlab
checked: Not checked against a source.
calls:
  - match: '@gitbeaker/*.Gitlab.*{Notes,Discussions}.create'
    effects: { kind: message }
  - match: '@gitbeaker/*.Gitlab.*.{all*,show*,search}'
    effects: { kind: remote-read }
  - match: '@gitbeaker/*.Gitlab.*.remove*'
    effects: { kind: remote-delete }
  - match: '@gitbeaker/*.Gitlab.*.*'
    effects: { kind: remote-write }
