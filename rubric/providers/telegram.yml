name: Telegram
hosts: ['api.telegram.org']
variables:
  - { match: '*TELEGRAM_*{API_HASH,SESSION*}', identity: operator, reach: account, access: write }
  - { match: ['*TELEGRAM_*TOKEN', 'TG_*TOKEN'], identity: own, reach: service, access: write }
unscoped: { identity: own, reach: service, access: write }
reads: ['*/get*']
messages: ['*/{send,edit,forward}*']
# Anyone who knows a bot's name can write to it.
publicEvents: ['message', 'message:*', 'text', 'edited_message']
