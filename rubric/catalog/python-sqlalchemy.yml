name: SQLAlchemy
language: python
packages: ['sqlalchemy', 'sqlmodel']
service: database
checked: sqlalchemy/sqlalchemy at f35da7e2b9 (the signatures of sessions, connections and queries); sqlmodel 0.0.47 (the signatures of `exec`, `execute` and `select`)
calls:
  - match: '{sqlalchemy,sqlmodel}.**.text'
    intrinsic: first
  # What goes into these expressions is bound, not spliced into the SQL.
  - match:
      - '{sqlalchemy,sqlmodel}{,.future,.sql,.sql.expression,.dialects.*}.{select,insert,update,delete,union,union_all,exists}.**'
    returns: quoted
  - match: '{sqlalchemy,sqlmodel}.**.{execute,exec,exec_driver_sql,scalar,scalars,stream,stream_scalars}'
    when: { argument: statement|0 }
    effects: { kind: query, target: statement|0, parameters: parameters|params|1 }
  - match: '{sqlalchemy,sqlmodel}.**.{Session,AsyncSession,sessionmaker,async_sessionmaker}.{get,get_one,query}'
    effects: { kind: remote-read }
  - match:
      [
        '{sqlalchemy,sqlmodel}.**.{Session,AsyncSession,sessionmaker,async_sessionmaker}.{add,add_all,merge,bulk_*}',
        '{sqlalchemy,sqlmodel}.**.query{,.filter,.filter_by}{,.filter,.filter_by}.update',
      ]
    effects: { kind: remote-write }
  - match:
      [
        '{sqlalchemy,sqlmodel}.**.{Session,AsyncSession,sessionmaker,async_sessionmaker}.{delete,delete_all}',
        '{sqlalchemy,sqlmodel}.**.query.**.delete',
      ]
    effects: { kind: remote-delete }
