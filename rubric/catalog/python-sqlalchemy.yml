name: SQLAlchemy
language: python
packages: ['sqlalchemy', 'sqlmodel']
service: database
checked: Not checked against a source.
calls:
  - match: '{sqlalchemy,sqlmodel}.**.text'
    intrinsic: first
  # What goes into these expressions is bound, not spliced into the SQL.
  - match: '{sqlalchemy,sqlmodel}.{select,insert,update,delete}.**'
    returns: quoted
  - match: '{sqlalchemy,sqlmodel}.**.{execute,exec,exec_driver_sql,scalar,scalars}'
    when: { argument: statement|0 }
    effects: { kind: query, target: statement|0, parameters: parameters|params|1 }
  - match: '{sqlalchemy,sqlmodel}.**.{Session,AsyncSession,sessionmaker,async_sessionmaker}.{get,query}'
    effects: { kind: remote-read }
  - match: '{sqlalchemy,sqlmodel}.**.{Session,AsyncSession,sessionmaker,async_sessionmaker}.{add,add_all,merge}'
    effects: { kind: remote-write }
  - match: '{sqlalchemy,sqlmodel}.**.{Session,AsyncSession,sessionmaker,async_sessionmaker}.delete'
    effects: { kind: remote-delete }
