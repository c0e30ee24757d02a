name: Rust database clients
language: rust
packages: '{sqlx,rusqlite,tokio_postgres,postgres,deadpool_postgres,mysql,mysql_async,duckdb}'
checked: launchbadge/sqlx at 9d6bf662 and rusqlite/rusqlite at bc267609 (method names); sfackler/rust-postgres at e1cd6bee (tokio-postgres), blackbeam/mysql_async at 08e9a99 and duckdb/duckdb-rs at 49523b0 (method names); postgres at 1fcd04d03, bikeshedder/deadpool at 06c22add6 and blackbeam/rust-mysql-simple at 063399f7c (their query traits)
calls:
  - {
      match: 'sqlx.{query,query_as,query_scalar,query_with,query_as_with,query_scalar_with,raw_sql}',
      fields: { sql: '0' },
    }
  - { match: 'sqlx.**.bind', fields: { bound: 0- }, idiom: builder }
  - match: 'sqlx.{query,query_as,query_scalar,query_with,query_as_with,query_scalar_with,raw_sql}.**.{execute,fetch,fetch_one,fetch_all,fetch_optional}'
    fields: { bound: this.bound }
    effects: { kind: query, target: this.sql, parameters: bound }
  - { match: '{rusqlite,duckdb}.**.{prepare,prepare_cached}.*', effects: [] }
  - match: '{rusqlite,duckdb,tokio_postgres,postgres,deadpool_postgres,mysql,mysql_async}.**.{execute,execute_batch,batch_execute,prepare,prepare_cached,query,query_row,query_row_and_then,query_one,query_opt,simple_query,exec,exec_drop,query_drop}'
    effects: { kind: query, target: '0', parameters: '1' }
  - match:
      - 'mysql{,_async}.**.{query,exec}_{first,iter,map,fold,stream}'
      - 'mysql{,_async}.**.{prep,exec_batch}'
      - '{tokio_postgres,postgres,deadpool_postgres}.**.query_{raw,typed,typed_raw}'
      - '{tokio_postgres,postgres,deadpool_postgres}.**.{execute_raw,prepare_typed,prepare_typed_cached,copy_in,copy_out}'
    effects: { kind: query, target: '0', parameters: '1' }
