name: ghapi
language: python
packages: ['ghapi']
service: github
checked: AnswerDotAI/ghapi at 4ca8469 (the verbs of issues, pulls, repos, actions and git)
calls:
  - match: 'ghapi.**.GhApi.{issues.create,*.create_comment,*.create_review*,*.create_reply*,*.submit_review}'
    effects: { kind: message }
  - match: 'ghapi.**.GhApi.{*.get*,*.list*,*.compare*,*.check*,*.download*,search.*}'
    effects: { kind: remote-read }
  - match: 'ghapi.**.GhApi.*.delete*'
    effects: { kind: remote-delete }
  - match: 'ghapi.**.GhApi.*.{create*,update*,add*,remove*,set*,merge*,replace*,rename*,request*,dismiss*,lock,unlock,enable*,disable*,cancel*,re_*,upload*,transfer}'
    effects: { kind: remote-write }
