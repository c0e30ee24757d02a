name: Slack SDK and Bolt
language: python
packages: ['slack_sdk', 'slack_bolt', 'slack']
service: slack
checked: slackapi/python-slack-sdk at ae87985e (method names) and slackapi/bolt-python at a2f21ae4 (listeners, the default host, and that signatures are verified by default)
calls:
  - match:
      [
        'slack*.**.{chat_postMessage,chat_postEphemeral,chat_update,chat_scheduleMessage,chat_meMessage,chat_stream,chat_startStream,chat_appendStream,files_upload*}',
        'slack*.**.*WebhookClient.send',
        '?.{chat_postMessage,chat_postEphemeral,chat_update}',
      ]
    effects: { kind: message }
  - match:
      [
        'slack*.**.{*_list,*_info,*_history,*_replies,*_members,search_*,users_lookupByEmail,users_profile_get,users_conversations,reactions_get,chat_getPermalink,conversations_listConnectInvites}',
        '?.{conversations_history,conversations_replies}',
      ]
    effects: { kind: remote-read }
  - match: 'slack*.**.{chat_delete*,files_delete,conversations_archive,conversations_kick}'
    effects: { kind: remote-delete }
  - match: 'slack*.**.{bookmarks_*,users_profile_set,files_sharedPublicURL,reactions_*,pins_*,views_*,conversations_*,usergroups_*,admin_*,api_call}'
    effects: { kind: remote-write }
  - match: 'slack_sdk.**.SignatureVerifier.{is_valid,is_valid_request}'
    check: { kind: signature, subject: all }
  - match: 'slack_bolt.**.{App,AsyncApp}.{event,message,command,action,shortcut,view}'
    route: { event: '0', signed: true }
  - match: 'slack_bolt.**.{App,AsyncApp}.start'
    listens: { host: host }
