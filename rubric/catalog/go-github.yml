name: go-github
language: go
packages: ['google/go-github/*', 'shurcooL/{githubv4,graphql}', 'bradleyfalzon/ghinstallation']
service: github
checked: google/go-github (the names of services and methods)
calls:
  - {
      match: ['google/go-github/github.{Ptr,String,Int,Int64,Bool}', 'shurcooL/*.{String,Int,Boolean,ID}'],
      intrinsic: first,
    }
  - {
      match: 'bradleyfalzon/ghinstallation.New{,KeyFromFile}',
      credential: { provider: github, identity: own, reach: service, shortLived: true },
    }
  - {
      match: 'google/go-github/github.ValidatePayload',
      check: { kind: signature, subject: all, throws: true },
    }
  - match: 'google/go-github/github.{NewClient,Client}{,.With*}{,.With*}.{Issues,PullRequests,Repositories,Gists}.{Create,CreateComment,EditComment,CreateReview,SubmitReview,CreateCommentInReplyTo}'
    when: { argument: '3' }
    effects: { kind: message }
  - match: 'google/go-github/github.{NewClient,Client}{,.With*}{,.With*}.*.{Get*,List*,Compare*,Download*,Is*}'
    effects: { kind: remote-read }
  - {
      match: 'google/go-github/github.{NewClient,Client}{,.With*}{,.With*}.Search.*',
      effects: { kind: remote-read },
    }
  - {
      match: 'google/go-github/github.{NewClient,Client}{,.With*}{,.With*}.*.Delete*',
      effects: { kind: remote-delete },
    }
  - match: 'google/go-github/github.{NewClient,Client}{,.With*}{,.With*}.*.{Create*,Update*,Edit*,Add*,Remove*,Set*,Merge*,Lock,Request*,Dismiss*,Rerun*,Cancel*,Transfer,Upload*,Mark*,Star,Unstar,Replace*,Reprioritize*}'
    effects: { kind: remote-write }
  - {
      match: 'google/go-github/github.{NewClient,Client}{,.With*}{,.With*}.NewRequest',
      when: { argument: 0, is: GET },
      effects: { kind: remote-read },
    }
  - {
      match: 'google/go-github/github.{NewClient,Client}{,.With*}{,.With*}.NewRequest',
      when: { argument: 1, is: GET },
      effects: { kind: remote-read },
    }
  - {
      match: 'google/go-github/github.{NewClient,Client}{,.With*}{,.With*}.NewRequest',
      effects: { kind: remote-write },
    }
  - { match: 'shurcooL/*.{NewClient,NewEnterpriseClient,Client}.Query', effects: { kind: remote-read } }
  - { match: 'shurcooL/*.{NewClient,NewEnterpriseClient,Client}.Mutate', effects: { kind: remote-write } }
