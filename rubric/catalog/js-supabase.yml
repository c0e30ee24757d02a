name: Supabase
language: typescript
packages: ['@supabase/{supabase-js,ssr}']
service: database
checked: '@supabase/postgrest-js and @supabase/storage-js 2.109.0 (method names); functions-js and auth-js 2.109.0 (signatures)'
calls:
  - match: '@supabase/*.**.from.{select,download,list}'
    effects: { kind: remote-read }
  - match: '@supabase/*.**.{from.insert,from.upsert,from.update,from.upload,from.move,from.copy,rpc,functions.invoke}'
    effects: { kind: remote-write }
  - match: '@supabase/*.**.{from.delete,from.remove,deleteUser}'
    effects: { kind: remote-delete }
