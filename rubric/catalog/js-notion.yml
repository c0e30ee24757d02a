name: Notion
language: typescript
packages: ['@notionhq/client']
service: notion
checked: '@notionhq/client 5.26.0 (method names)'
calls:
  - match: '@notionhq/client.Client.comments.create'
    effects: { kind: message }
  - match: '@notionhq/client.Client.{search,users.me,*.retrieve*,*.query,*.list,blocks.children.list}'
    effects: { kind: remote-read }
  - match: '@notionhq/client.Client.{*.create,*.update*,pages.move,blocks.children.append}'
    effects: { kind: remote-write }
  - match: '@notionhq/client.Client.blocks.delete'
    effects: { kind: remote-delete, reversible: true }
  - match: '@notionhq/client.Client.{comments,views}.delete'
    effects: { kind: remote-delete }
