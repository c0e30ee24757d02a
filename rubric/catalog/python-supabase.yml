name: Supabase
language: python
packages: ['supabase', 'postgrest']
service: database
checked: supabase/supabase-py at 602765f (table and storage method names); supabase-functions and supabase-auth 2.31.0 (signatures)
calls:
  # What `execute` returns holds plain lists and dicts.
  - match: '{supabase,postgrest}.**.execute.**'
    effects: []
  - match: 'supabase.**.{table.select,from_.select,from_.download,from_.list}'
    effects: { kind: remote-read }
  - match: 'supabase.**.{insert,upsert,update,upload,from_.move,from_.copy,rpc,invoke}'
    effects: { kind: remote-write }
  - match: 'supabase.**.{delete,remove,delete_user}'
    effects: { kind: remote-delete }
