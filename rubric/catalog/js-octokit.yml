name: Octokit
language: typescript
packages: ['octokit', '@octokit/*', '@actions/github', 'probot']
service: github
checked: '@octokit/auth-app 8.3.1 and @octokit/webhooks 14.4.0 (types)'
calls:
  # A plain client has no credential of its own: its token's source says what that allows.
  - match: '{octokit,@octokit/auth-app}.createAppAuth'
    when: { argument: installationId }
    credential:
      {
        provider: github,
        scopes: permissions,
        projects: repositoryNames|repositoryIds,
        identity: own,
        reach: service,
        shortLived: true,
      }
  - match: '{octokit,@octokit/*,probot}.**.createInstallationAccessToken'
    credential:
      {
        provider: github,
        scopes: permissions,
        projects: repositories|repository_ids,
        identity: own,
        reach: service,
        shortLived: true,
      }
    effects: []
  - match: '{octokit,@octokit/app}.App.getInstallationOctokit'
    credential: { provider: github, identity: own, reach: service, shortLived: true }
  - match: ['@octokit/webhooks.Webhooks.on', '{octokit,@octokit/app}.App.webhooks.on', 'probot.Probot.on']
    route: { event: '0', handler: '1', signed: true }
  - match: '@octokit/webhooks.Webhooks.onAny'
    route: { handler: '0', signed: true }
  - match: ['@octokit/webhooks.Webhooks.verify', '@octokit/webhooks-methods.verify']
    check: { kind: signature, subject: all }
  - match: '{octokit,@octokit/*}.**.verifyAndReceive'
    check: { kind: signature, subject: all, throws: true }
  # The response's own arrays have `get`-like and `delete`-like methods.
  - match: '{octokit,@octokit/*,@actions/github,probot}.**.data.**'
    effects: []
  - match:
      - '{octokit,@octokit/*,@actions/github,probot}.**.{issues.create,createComment,updateComment,createReview,submitReview,createReviewComment,createReplyForReviewComment,createCommitComment}'
      - '?.{issues.createComment,pulls.createReview,pulls.createReviewComment}'
    effects: { kind: message }
  - match:
      - '{octokit,@octokit/*,@actions/github,probot}.**.{issues,pulls,repos,git,actions,checks,users,orgs,teams,gists,apps,reactions,activity}.{get*,list*,check*,compare*,download*}'
      - '{octokit,@octokit/*,@actions/github,probot}.**.{search.*,paginate,paginate.iterator}'
      - '?.rest.*.{get*,list*}'
    effects: { kind: remote-read }
  - match:
      - '{octokit,@octokit/*,@actions/github,probot}.**.{issues,pulls,repos,git,actions,checks,orgs,teams,gists,reactions}.delete*'
      - '?.rest.*.delete*'
    effects: { kind: remote-delete }
  - match:
      - '{octokit,@octokit/*,@actions/github,probot}.**.{issues,pulls,repos,git,actions,checks,orgs,teams,gists,reactions}.{create*,update*,add*,remove*,set*,merge*,lock,request*,dismiss*,reRun*,cancel*,transfer,upload*}'
      - '?.rest.*.{create*,update*,add*,remove*,set*,merge}'
    effects: { kind: remote-write }
  # The route or the query decides whether these write, so they are taken at their most.
  - match: '{octokit,@octokit/*,@actions/github,probot}.**.{request,graphql}'
    effects: { kind: remote-write }
