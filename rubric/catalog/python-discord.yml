name: discord.py
language: python
packages: ['discord']
service: discord
checked: Not checked against a source.
calls:
  - match: ['discord.**.{send,reply,send_message}', '?.channel.send']
    effects: { kind: message }
  - match: 'discord.**.{history,fetch_*}'
    effects: { kind: remote-read }
  - match: 'discord.**.{delete,purge,ban,kick}'
    effects: { kind: remote-delete }
  - match: 'discord.**.{edit,add_reaction,add_roles,remove_roles,create_*}'
    effects: { kind: remote-write }
  # Events arrive over the bot's own authenticated connection.
  - match: 'discord.**.{Client,Bot,tree,CommandTree}.{event,command,listen}'
    route: { event: name, signed: true }
