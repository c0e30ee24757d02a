name: discord.js
language: typescript
packages: ['discord.js']
service: discord
checked: discord.js 14.28.1 (the names of the methods that send, ban and kick)
calls:
  - match: ['discord.js.**.{send,reply,followUp,editReply}', '?.channel.send']
    effects: { kind: message }
  - match: 'discord.js.**.{messages,channels,members,guilds}.fetch'
    effects: { kind: remote-read }
  - match: 'discord.js.**.{fetch.delete,bulkDelete,ban,kick}'
    effects: { kind: remote-delete }
  - match: 'discord.js.**.{edit,react,timeout,startThread,roles.add,roles.remove,channels.create}'
    effects: { kind: remote-write }
  # Events arrive over the bot's own authenticated connection.
  - match: 'discord.js.Client.on'
    route: { event: '0', handler: '1', signed: true }
