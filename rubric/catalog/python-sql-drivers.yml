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
checked: psycopg/psycopg at c079c37c, MagicStack/asyncpg at db8ecc2 and ClickHouse/clickhouse-connect at 842e4131 (signatures); psycopg2 2.9.13, PyMySQL 1.2.3, aiomysql 0.3.2, mysql-connector-python 26.7.0, aiosqlite 0.22.1, duckdb 1.5.6 and pyodbc 5.3.0 (signatures); PyMySQL/mysqlclient at 3517eb77b and pymssql at 0acd5d8a6 (signatures), a sample of python-oracledb at 2475d9b9e and the tests of snowflake-connector-python at 13338ec40 (query methods); psycopg_pool was not checked
calls:
  - match:
      - '{psycopg*,asyncpg,pymysql,aiomysql,MySQLdb,mysql.connector,aiosqlite,duckdb,pyodbc,pymssql,oracledb,snowflake.connector}.**.{execute,executemany,executescript,execute_fetchall}'
      - 'asyncpg.**.{fetch,fetchrow,fetchval,Connection.fetchmany,connect.fetchmany}'
      - 'psycopg.**.cursor.{stream,copy}'
      - 'snowflake.connector.**.execute_{string,stream,async}'
      - 'duckdb.**.{sql,query}'
      - 'clickhouse_connect.get_client.{query,query_*,raw_query,command}'
      - '?.{cursor.execute,cursor.executemany,fetchrow,fetchval}'
    effects:
      {
        kind: query,
        target: query|sql|command|cmd|statement|operation|0,
        parameters: params|params_seq|seq_params|seq_of_parameters|vars|parameters|args|1,
        timeout: { value: timeout },
      }
  - match: 'psycopg2.extras.{execute_values,execute_batch}'
    effects: { kind: query, target: sql|1, parameters: argslist|2 }
  - match:
      ['psycopg*.sql.{Identifier,Literal}', 'clickhouse_connect.**.{format_query_value,quote_identifier}']
    returns: quoted
  - match: 'clickhouse_connect.get_client.insert*'
    effects: { kind: remote-write }
  # Listed so that their option for reading only is seen.
  - { match: ['psycopg2.**.set_session', 'asyncpg.**.transaction'], effects: [] }
