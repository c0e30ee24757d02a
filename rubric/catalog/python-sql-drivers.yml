name: SQL drivers
language: python
packages:
  [
    'psycopg',
    'psycopg{2,_pool}',
    'asyncpg',
    '{pymysql,aiomysql,MySQLdb}',
    'mysql.connector',
    '{aiosqlite,duckdb,pyodbc,pymssql,oracledb}',
    'snowflake.connector',
    'clickhouse_connect',
  ]
service: database
checked: Not checked against a source.
calls:
  - match:
      - '{psycopg*,asyncpg,pymysql,aiomysql,MySQLdb,mysql.connector,aiosqlite,duckdb,pyodbc,pymssql,oracledb,snowflake.connector}.**.{execute,executemany,executescript,execute_fetchall}'
      - 'asyncpg.**.{fetch,fetchrow,fetchval}'
      - 'duckdb.**.{sql,query}'
      - 'clickhouse_connect.get_client.{query,query_df,command}'
      - '?.{cursor.execute,cursor.executemany,fetchrow,fetchval}'
    effects:
      {
        kind: query,
        target: query|sql|0,
        parameters: params|vars|parameters|args|1,
        timeout: { value: timeout },
      }
  - match: 'psycopg*.sql.{Identifier,Literal}'
    returns: quoted
