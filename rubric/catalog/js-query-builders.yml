name: Drizzle, Kysely, Sequelize and TypeORM
language: typescript
packages: ['drizzle-orm', 'kysely', 'sequelize', 'typeorm']
service: database
checked: Not checked against a source.
calls:
  # Only raw text is the model's own SQL; what else goes into a builder is bound.
  - match:
      [
        '{drizzle-orm,kysely}.sql.raw',
        'kysely.CompiledQuery.raw',
        '{sequelize,typeorm}.{Sequelize,DataSource}.query',
      ]
    effects: { kind: query, target: '0', parameters: replacements|bind|1 }
  - match:
      - 'drizzle-orm.drizzle.{select,selectDistinct,query.*.findMany,query.*.findFirst}'
      - 'kysely.Kysely.selectFrom'
      - '{sequelize,typeorm}.**.{findAll,findOne*,findByPk,findBy,getRepository.find}'
    effects: { kind: remote-read }
  - match:
      - 'drizzle-orm.drizzle.{insert,update}'
      - 'kysely.Kysely.{insertInto,updateTable}'
      - '{sequelize,typeorm}.**.{define,getRepository}.{create,bulkCreate,save,insert,update,upsert}'
    effects: { kind: remote-write }
  - match:
      [
        'drizzle-orm.drizzle.delete',
        'kysely.Kysely.deleteFrom',
        '{sequelize,typeorm}.**.{destroy,getRepository.delete}',
      ]
    effects: { kind: remote-delete }
