name: MongoDB
language: python
packages: ['pymongo', 'motor']
service: database
checked: Not checked against a source.
calls:
  # A pipeline or a command can write and run JavaScript, which a filter cannot.
  - match: '{pymongo,motor}.**.{aggregate,command}'
    effects: { kind: query, target: '0' }
  - match: '{pymongo,motor}.**.{find,find_one,count_documents,distinct,list_collection_names,list_database_names}'
    effects: { kind: remote-read }
  - match: '{pymongo,motor}.**.{insert_*,update_*,replace_one,bulk_write,find_one_and_update,find_one_and_replace,create_index}'
    effects: { kind: remote-write }
  - match: '{pymongo,motor}.**.{delete_*,drop,drop_*,find_one_and_delete}'
    effects: { kind: remote-delete }
