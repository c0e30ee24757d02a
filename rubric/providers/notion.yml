name: Notion
hosts: ['*.notion.com', '*.notion.so']
variables:
  - { match: '*NOTION_*{API_KEY,TOKEN,SECRET}', identity: own, reach: service, access: write }
unscoped: { identity: own, reach: service, access: write }
reads: ['*/search', '*/query', '*/token']
messages: ['*/comments']
