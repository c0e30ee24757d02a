name: Notion
language: python
packages: ['notion_client']
service: notion
checked: ramnes/notion-sdk-py at 9d715dd (method names)
calls:
  - match: 'notion_client.*Client.comments.create'
    effects: { kind: message }
  - match: 'notion_client.*Client.{search,users.me,*.retrieve*,*.query,*.list,blocks.children.list}'
    effects: { kind: remote-read }
  - match: 'notion_client.*Client.{*.create,pages.update*,pages.move,blocks.update,databases.update,data_sources.update,comments.update,blocks.children.append}'
    effects: { kind: remote-write }
  - match: 'notion_client.*Client.blocks.delete'
    effects: { kind: remote-delete, reversible: true }
  - match: 'notion_client.*Client.{comments,views}.delete'
    effects: { kind: remote-delete }
