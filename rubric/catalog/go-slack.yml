name: Slack
language: go
packages: 'slack-go/slack{,/*}'
service: slack
checked: slack-go/slack at 73cf207 (the message methods and method prefixes)
calls:
  - {
      match: 'slack-go/slack.**.{PostMessage,PostMessageWithResponse,ScheduleMessage,PostEphemeral,SendMessage,UpdateMessage,PostWebhook}{,Context}',
      effects: { kind: message },
    }
  - { match: 'slack-go/slack.{New,Client}.{Get*,List*,Search*}', effects: { kind: remote-read } }
  - { match: 'slack-go/slack.{New,Client}.{Delete*,Archive*,Kick*}', effects: { kind: remote-delete } }
  - {
      match: 'slack-go/slack.{New,Client}.{Add*,Create*,Edit*,Invite*,Join*,Leave*,Remove*,Rename*,Set*,Update*,Upload*}',
      effects: { kind: remote-write },
    }
