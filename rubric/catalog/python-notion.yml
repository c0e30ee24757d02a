name: Notion
language: python
packages: ['notion_client']
service: notion
checked: Not checked against a source.
calls:
  - match: 'notion_client.*Client.comments.create'
    effects: { kind: message }
  - match: 'notion_client.*Client.{search,*.retrieve,*.query,*.list,blocks.children.list}'
    effects: { kind: remote-read }
  - match: 'notion_client.*Client.{*.create,pages.update,blocks.update,databases.update,blocks.children.append}'
    effects: { kind: remote-write }
  - match: 'notion_client.*Client.blocks.delete'
    effects: { kind: remote-delete, reversible: true }
