name: Telegram clients
language: typescript
packages: ['grammy', 'telegraf', 'node-telegram-bot-api']
service: telegram
checked: grammy 1.46.0 (method names); telegraf 4.16.3 and node-telegram-bot-api 2.1.0 (method names), and the latter’s 0.66.0 (`onText`)
calls:
  - match: '{grammy,telegraf,node-telegram-bot-api}.**.{sendMessage,sendPhoto,sendDocument,sendAudio,sendVideo,sendVoice,editMessageText,forwardMessage,reply,replyWith*}'
    effects: { kind: message }
  - match: '{grammy,telegraf,node-telegram-bot-api}.**.{deleteMessage,banChatMember}'
    effects: { kind: remote-delete }
  # Updates arrive over the bot's own authenticated connection.
  - match: '{grammy.Bot,telegraf.Telegraf,node-telegram-bot-api,node-telegram-bot-api.Bot}.{on,command,hears,action,callbackQuery,onText}'
    route: { event: '0', handler: last, signed: true }
