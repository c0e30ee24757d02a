name: Discord
hosts: ['discord.com', '*.discord.com', 'discordapp.com']
variables:
  - { match: '*DISCORD_WEBHOOK*', identity: own, reach: project, access: write }
  - { match: '*DISCORD_*TOKEN', identity: own, reach: service, access: write }
unscoped: { identity: own, reach: service, access: write }
messages: ['*/messages', '*/webhooks/*']
