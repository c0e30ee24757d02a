name: Supabase
language: typescript
packages: ['@supabase/{supabase-js,ssr}']
service: database
checked: Not checked against a source.
calls:
  - match: '@supabase/*.**.from.{select,download,list}'
    effects: { kind: remote-read }
  - match: '@supabase/*.**.{from.insert,from.upsert,from.update,from.upload,rpc,functions.invoke}'
    effects: { kind: remote-write }
  - match: '@supabase/*.**.{from.delete,from.remove,deleteUser}'
    effects: { kind: remote-delete }
