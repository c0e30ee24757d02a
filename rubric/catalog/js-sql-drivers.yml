name: SQL drivers
language: typescript
packages:
  [
    'pg',
    'postgres',
    'mysql',
    'mysql2',
    'mssql',
    'better-sqlite3',
    'sqlite3',
    'knex',
    '@libsql/client',
    '@neondatabase/serverless',
    '@prisma/client',
  ]
service: database
checked: '@types/pg 8.23.1, postgres 4.3.0, mysql2 3.27.0, @types/better-sqlite3 9.6.0, knex 3.3.0, @libsql/core 0.18.0 and @neondatabase/serverless 1.2.2 (method names and query options); mysql 2.18.1, mssql 12.8.9 and sqlite3 6.0.1 (signatures); @prisma/client 7.10.1 (operations and raw signatures)'
calls:
  - match:
      - '{pg,mysql,mysql2,mssql,@neondatabase/serverless}.**.{query,execute}'
      - '@libsql/client.createClient.{execute,executeMultiple}'
      - '{postgres,@neondatabase/serverless}.**.unsafe'
      - 'mssql.**.batch'
      - 'knex.**.raw'
      - 'sqlite3.**.Database.{run,all,get,each,exec}'
      - '@prisma/client.PrismaClient.{$queryRawUnsafe,$executeRawUnsafe,$runCommandRaw}'
    effects:
      kind: query
      target: text|sql|0
      parameters: values|args|1
      timeout: { value: 0.timeout|this.statement_timeout|this.query_timeout, unit: milliseconds }
  - match: ['better-sqlite3.{exec,pragma}', 'better-sqlite3.Database.{exec,pragma}']
    effects: { kind: query, target: '0' }
  - match: 'better-sqlite3.**.prepare.{run,all,get,iterate}'
    effects: { kind: query, target: this.0, parameters: all }
  - match: ['@prisma/client.PrismaClient.*.{find*,count,aggregate,groupBy}', 'knex.**.{select,first}']
    effects: { kind: remote-read }
  - match: ['@prisma/client.PrismaClient.*.{create*,update*,upsert}', 'knex.**.{insert,update,upsert}']
    effects: { kind: remote-write }
  - match: ['@prisma/client.PrismaClient.*.delete*', 'knex.**.{del,delete,truncate,dropTable*}']
    effects: { kind: remote-delete }
  # These bind whatever is put into their template.
  - match: '@prisma/client.PrismaClient.{$queryRaw,$queryRawTyped,*.aggregateRaw}'
    effects: { kind: remote-read }
  - match: '@prisma/client.PrismaClient.$executeRaw'
    effects: { kind: remote-write }
