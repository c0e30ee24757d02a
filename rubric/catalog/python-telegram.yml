name: Telegram clients
language: python
packages: ['telegram', 'aiogram', 'telebot', 'telethon']
service: telegram
checked: python-telegram-bot/python-telegram-bot at 1183d401f (method names and handler signatures); aiogram/aiogram at c1b0353c, eternnoir/pyTelegramBotAPI at 74340413 and LonamiWebs/Telethon at 85c4a913 (method names)
calls:
  - match:
      - '{telegram,aiogram,telebot,telethon}.**.{send_message,send_photo,send_document,send_audio,send_video,send_voice,send_file,reply_text,reply_html,reply_markdown*,reply_photo,reply_document,reply_to,edit_text,edit_message_text,forward_message*}'
      - 'aiogram.**.Message.{answer,reply}'
      - 'telethon.**.edit_message'
      - '?.{bot.send_message,reply_text}'
    effects: { kind: message }
  - match: 'telethon.**.{get_messages,iter_messages,get_dialogs,iter_dialogs,get_participants}'
    effects: { kind: remote-read }
  - match: '{telegram,aiogram,telebot,telethon}.**.{delete_message*,ban_chat_member}'
    effects: { kind: remote-delete }
  # Updates arrive over the bot's own authenticated connection.
  - match: 'telegram.ext.{MessageHandler,CommandHandler}'
    route: { handler: callback|1, signed: true }
  - match: 'telegram.ext.CallbackQueryHandler'
    route: { handler: callback|0, signed: true }
  - match: ['aiogram.{Dispatcher,Router}.message', 'telebot.**.message_handler', 'telethon.TelegramClient.on']
    route: { signed: true }
