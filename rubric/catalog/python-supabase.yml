name: Supabase
language: python
packages: ['supabase', 'postgrest']
service: database
checked: Not checked against a source.
calls:
  # What `execute` returns holds plain lists and dicts.
  - match: '{supabase,postgrest}.**.execute.**'
    effects: []
  - match: 'supabase.**.{table.select,from_.select,from_.download,from_.list}'
    effects: { kind: remote-read }
  - match: 'supabase.**.{insert,upsert,update,upload,rpc,invoke}'
    effects: { kind: remote-write }
  - match: 'supabase.**.{delete,remove,delete_user}'
    effects: { kind: remote-delete }
