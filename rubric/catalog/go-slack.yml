name: Slack
language: go
packages: 'slack-go/slack{,/*}'
service: slack
checked: Not checked against a source.
calls:
  - {
      match: 'slack-go/slack.**.{PostMessage,PostEphemeral,SendMessage,UpdateMessage,PostWebhook}{,Context}',
      effects: { kind: message },
    }
  - { match: 'slack-go/slack.{New,Client}.{Get*,Search*}', effects: { kind: remote-read } }
  - { match: 'slack-go/slack.{New,Client}.Delete*', effects: { kind: remote-delete } }
  - {
      match: 'slack-go/slack.{New,Client}.{Add*,Create*,Invite*,Set*,Upload*}',
      effects: { kind: remote-write },
    }
