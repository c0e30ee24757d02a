name: Telegram clients
language: python
packages: ['telegram', 'aiogram', 'telebot', 'telethon']
service: telegram
checked: Not checked against a source.
calls:
  - match:
      - '{telegram,aiogram,telebot,telethon}.**.{send_message,send_photo,send_document,send_file,reply_text,reply_to,edit_message_text,forward_message*}'
      - '?.{bot.send_message,reply_text}'
    effects: { kind: message }
  - match: 'telethon.**.{get_messages,iter_messages,get_dialogs,iter_dialogs,get_participants}'
    effects: { kind: remote-read }
  - match: '{telegram,aiogram,telebot,telethon}.**.{delete_message*,ban_chat_member}'
    effects: { kind: remote-delete }
  # Updates arrive over the bot's own authenticated connection.
  - match: 'telegram.ext.{MessageHandler,CommandHandler}'
    route: { handler: callback|1, signed: true }
  - match: ['aiogram.{Dispatcher,Router}.message', 'telebot.**.message_handler', 'telethon.TelegramClient.on']
    route: { signed: true }
