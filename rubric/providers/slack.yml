name: Slack
hosts: ['slack.com', '*.slack.com']
variables:
  - { match: '*SLACK_*WEBHOOK*', identity: own, reach: project, access: write }
  - { match: '*SLACK_APP_TOKEN', identity: own, reach: project, access: unknown }
  - { match: ['*SLACK_USER_TOKEN', '*SLACK_*XOX{P,C,D}*'], identity: operator, reach: account, access: write }
  - { match: '*SLACK_*TOKEN', identity: own, reach: service, access: write }
unscoped: { identity: own, reach: service, access: write }
# Checked against the scopes in slackapi/slack-api-specs at bc08db4.
scopes:
  - { match: 'admin.*:read', reach: account, access: read }
  - { match: 'admin*', reach: account, access: write }
  - { match: 'incoming-webhook', reach: project, access: write }
  - { match: ['*:{read,history}*', 'openid', 'email', 'profile', 'identity.*'], reach: service, access: read }
  - {
      match: ['*:{write,manage,join}*', 'commands', 'bot', 'remote_files:share'],
      reach: service,
      access: write,
    }
reads:
  [
    '*.{list,info,history,replies,get,test,lookupByEmail,getPermalink,userInfo}',
    '*/search.*',
    '*/oauth.v2.access',
    '*/openid.connect.token',
  ]
messages:
  [
    '*/chat.{postMessage,postEphemeral,update,scheduleMessage,startStream,appendStream}',
    '/services/*',
    '*/files.{upload,completeUploadExternal}',
  ]
