name: Notion
language: typescript
packages: ['@notionhq/client']
service: notion
checked: Not checked against a source.
calls:
  - match: '@notionhq/client.Client.comments.create'
    effects: { kind: message }
  - match: '@notionhq/client.Client.{search,*.retrieve,*.query,*.list,blocks.children.list}'
    effects: { kind: remote-read }
  - match: '@notionhq/client.Client.{*.create,*.update,blocks.children.append}'
    effects: { kind: remote-write }
  - match: '@notionhq/client.Client.blocks.delete'
    effects: { kind: remote-delete, reversible: true }
