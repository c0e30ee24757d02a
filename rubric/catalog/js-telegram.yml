name: Telegram clients
language: typescript
packages: ['grammy', 'telegraf', 'node-telegram-bot-api']
service: telegram
checked: Not checked against a source.
calls:
  - match: '{grammy,telegraf,node-telegram-bot-api}.**.{sendMessage,sendPhoto,sendDocument,editMessageText,forwardMessage,reply}'
    effects: { kind: message }
  - match: '{grammy,telegraf,node-telegram-bot-api}.**.{deleteMessage,banChatMember}'
    effects: { kind: remote-delete }
  # Updates arrive over the bot's own authenticated connection.
  - match: '{grammy.Bot,telegraf.Telegraf,node-telegram-bot-api}.{on,command,hears,onText}'
    route: { event: '0', handler: last, signed: true }
