name: Slack SDK and Bolt
language: typescript
packages: ['@slack/{web-api,bolt,webhook,socket-mode}']
service: slack
checked: '@slack/bolt 5.2.0 (signatures are verified by default)'
calls:
  - match:
      - '@slack/*.**.{chat.postMessage,chat.postEphemeral,chat.update,chat.scheduleMessage,files.upload*,filesUploadV2,IncomingWebhook.send}'
      - '?.chat.{postMessage,postEphemeral}'
    effects: { kind: message }
  - match:
      - '@slack/*.**.{conversations,users,files,usergroups,team}.{list,info,history,replies,members,lookupByEmail}'
      - '@slack/*.**.search.{messages,files,all}'
      - '?.conversations.{history,replies}'
    effects: { kind: remote-read }
  - match: '@slack/*.**.{chat.delete,files.delete,conversations.archive,conversations.kick}'
    effects: { kind: remote-delete }
  - match: '@slack/*.**.{reactions.add,reactions.remove,pins.*,views.*,conversations.*,apiCall}'
    effects: { kind: remote-write }
  - match: '@slack/bolt.App.{event,message,command,action,shortcut,view}'
    route: { event: '0', handler: last, signed: true }
