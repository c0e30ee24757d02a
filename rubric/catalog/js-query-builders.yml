name: Drizzle, Kysely, Sequelize and TypeORM
language: typescript
packages: ['drizzle-orm', 'kysely', 'sequelize', 'typeorm']
service: database
checked: drizzle-orm 0.45.4, kysely 0.28.21, typeorm 1.1.4 and sequelize 6.37.8 (method names)
calls:
  # Only raw text is the model's own SQL; what else goes into a builder is bound.
  - match:
      [
        '{drizzle-orm,kysely}.sql.raw',
        'kysely.CompiledQuery.raw',
        'sequelize{,.Sequelize}.literal',
        '{sequelize,typeorm}.{Sequelize,DataSource}{,.manager,.getRepository}.query',
      ]
    effects: { kind: query, target: '0', parameters: replacements|bind|1 }
  - match:
      - 'drizzle-orm.drizzle.{select,selectDistinct*,query.*.findMany,query.*.findFirst}'
      - 'kysely.Kysely.selectFrom'
      - '{sequelize,typeorm}.**.{findAll,findOne*,findByPk,findBy,findAndCount*,getRepository.find}'
    effects: { kind: remote-read }
  - match:
      - 'drizzle-orm.drizzle.{insert,update}'
      - 'kysely.Kysely.{insertInto,replaceInto,mergeInto,updateTable}'
      - '{sequelize,typeorm}.**.{define,getRepository}.{bulkCreate,save,insert,update,updateAll,upsert}'
      # TypeORM's `create` only builds an object.
      - 'sequelize.**.define.{create,findOrCreate,findCreateFind}'
    effects: { kind: remote-write }
  - match:
      [
        'drizzle-orm.drizzle.delete',
        'kysely.Kysely.deleteFrom',
        'sequelize.**.{destroy,truncate,drop,dropSchema,dropAllSchemas}',
        'typeorm.**.getRepository.{delete,deleteAll,remove,clear}',
      ]
    effects: { kind: remote-delete }
