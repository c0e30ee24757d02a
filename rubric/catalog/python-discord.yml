name: discord.py
language: python
packages: ['discord']
service: discord
checked: Rapptz/discord.py at 1add8a0b4 (message and member method names)
calls:
  - match: ['discord.**.{send,reply,forward,send_message}', '?.channel.send']
    effects: { kind: message }
  - match: 'discord.**.{history,fetch_*}'
    effects: { kind: remote-read }
  - match: 'discord.**.{delete,purge,ban,kick}'
    effects: { kind: remote-delete }
  - match: 'discord.**.{edit,pin,timeout,add_reaction,remove_reaction,add_roles,remove_roles,create_*}'
    effects: { kind: remote-write }
  # Events arrive over the bot's own authenticated connection.
  - match: 'discord.**.{Client,Bot,tree,CommandTree}.{event,command,listen}'
    route: { event: name, signed: true }
