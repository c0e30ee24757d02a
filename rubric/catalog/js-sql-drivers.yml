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
checked: Not checked against a source.
calls:
  - match:
      - '{pg,mysql,mysql2,mssql,@neondatabase/serverless}.**.{query,execute}'
      - '@libsql/client.createClient.execute'
      - 'postgres.**.unsafe'
      - 'knex.**.raw'
      - 'sqlite3.**.Database.{run,all,get,each,exec}'
      - '@prisma/client.PrismaClient.{$queryRawUnsafe,$executeRawUnsafe}'
    effects: { kind: query, target: text|sql|0, parameters: values|args|1 }
  - match: ['better-sqlite3.{exec,pragma}', 'better-sqlite3.Database.{exec,pragma}']
    effects: { kind: query, target: '0' }
  - match: 'better-sqlite3.**.prepare.{run,all,get,iterate}'
    effects: { kind: query, target: this.0, parameters: all }
  - match: '@prisma/client.PrismaClient.*.{find*,count,aggregate,groupBy}'
    effects: { kind: remote-read }
  - match: ['@prisma/client.PrismaClient.*.{create*,update*,upsert}', 'knex.**.{insert,update}']
    effects: { kind: remote-write }
  - match: ['@prisma/client.PrismaClient.*.delete*', 'knex.**.{del,delete,truncate}']
    effects: { kind: remote-delete }
