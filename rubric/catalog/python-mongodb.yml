name: MongoDB
language: python
packages: ['pymongo', 'motor']
service: database
checked: mongodb/mongo-python-driver at ebc4bffcc (method names); motor 3.7.1 (method names)
calls:
  # A pipeline or a command can write and run JavaScript, which a filter cannot.
  - match: '{pymongo,motor}.**.{aggregate,command,cursor_command}'
    effects: { kind: query, target: '0' }
  - match: '{pymongo,motor}.**.{find,find_one,count_documents,distinct,estimated_document_count,list_collections,list_indexes,index_information,list_collection_names,list_database_names}'
    effects: { kind: remote-read }
  - match: '{pymongo,motor}.**.{insert_*,update_*,replace_one,bulk_write,find_one_and_update,find_one_and_replace,create_index*,create_collection,rename}'
    effects: { kind: remote-write }
  - match: '{pymongo,motor}.**.{delete_*,drop,drop_*,find_one_and_delete}'
    effects: { kind: remote-delete }
