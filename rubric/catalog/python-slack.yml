name: Slack SDK and Bolt
language: python
packages: ['slack_sdk', 'slack_bolt', 'slack']
service: slack
checked: Not checked against a source.
calls:
  - match:
      [
        'slack*.**.{chat_postMessage,chat_postEphemeral,chat_update,chat_scheduleMessage,files_upload*}',
        'slack*.**.*WebhookClient.send',
        '?.{chat_postMessage,chat_postEphemeral,chat_update}',
      ]
    effects: { kind: message }
  - match:
      [
        'slack*.**.{*_list,*_info,*_history,*_replies,*_members,search_*,users_lookupByEmail,users_profile_get}',
        '?.{conversations_history,conversations_replies}',
      ]
    effects: { kind: remote-read }
  - match: 'slack*.**.{chat_delete,files_delete,conversations_archive,conversations_kick}'
    effects: { kind: remote-delete }
  - match: 'slack*.**.{reactions_*,pins_*,views_*,conversations_*,usergroups_*,admin_*,api_call}'
    effects: { kind: remote-write }
  - match: 'slack_sdk.**.SignatureVerifier.{is_valid,is_valid_request}'
    check: { kind: signature, subject: all }
  - match: 'slack_bolt.**.{App,AsyncApp}.{event,message,command,action,shortcut,view}'
    route: { event: '0', signed: true }
  - match: 'slack_bolt.**.{App,AsyncApp}.start'
    listens: { host: host }
