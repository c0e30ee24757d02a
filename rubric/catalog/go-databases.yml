name: Go database drivers
language: go
packages: '{jackc/pgx,jmoiron/sqlx,gorm_io/gorm,gorm_io/driver,ClickHouse/clickhouse-go,ClickHouse/ch-go,lib/pq,go-sql-driver/mysql,mattn/go-sqlite3,modernc_org/sqlite,redis/go-redis,go_mongodb_org/mongo-driver}{,/*}'
service: database
checked: jackc/pgx at 728cefa8, jmoiron/sqlx at 41dac16 and go-gorm/gorm at 1d6ce995 (signatures); ClickHouse/clickhouse-go at 0c09672d (signatures), redis/go-redis at 216593cc and mongodb/mongo-go-driver at 18c2c89f8 (method names); the packages with no entry were not checked
calls:
  - {
      match: '{jackc/pgx,ClickHouse/clickhouse-go}{,/*}.**.{Query,QueryRow,Exec}',
      effects: { kind: query, target: '1', parameters: '2', timeout: { value: 0.timeout } },
    }
  - {
      match:
        [
          'jmoiron/sqlx.**.{Query,Queryx,QueryRow,QueryRowx,Exec,MustExec,NamedExec,NamedQuery}',
          'gorm_io/gorm.**.{Raw,Exec}',
        ],
      effects: { kind: query, target: '0', parameters: '1' },
    }
  - {
      match: 'jmoiron/sqlx.**.{Query,Queryx,QueryRow,QueryRowx,Exec,MustExec,NamedExec,NamedQuery}Context',
      effects: { kind: query, target: '1', parameters: '2' },
    }
  - {
      match:
        [
          'gorm_io/gorm.**.{Find,FindInBatches,First,Last,Take,Pluck,Count}',
          'go_mongodb_org/*.**.{Find,FindOne,Aggregate}',
          'redis/*.{New*Client,*Client}.{Get,HGet,HGetAll,Keys,Scan}',
        ],
      effects: { kind: remote-read },
    }
  - {
      match:
        [
          'gorm_io/gorm.**.{Create,CreateInBatches,FirstOrCreate,Save,Update,Updates,UpdateColumn,UpdateColumns}',
          'go_mongodb_org/*.**.{InsertOne,InsertMany,UpdateOne,UpdateMany,UpdateByID,ReplaceOne,FindOneAndUpdate,FindOneAndReplace,BulkWrite}',
          'redis/*.{New*Client,*Client}.{Set,HSet,LPush,RPush}',
        ],
      effects: { kind: remote-write },
    }
  - {
      match:
        [
          'gorm_io/gorm.**.Delete',
          'go_mongodb_org/*.**.{DeleteOne,DeleteMany,FindOneAndDelete,Drop}',
          'redis/*.{New*Client,*Client}.{Del,Flush*}',
        ],
      effects: { kind: remote-delete },
    }
  # These take their destination first.
  - match: 'jmoiron/sqlx.**.{Get,Select}'
    effects: { kind: query, target: '1', parameters: '2' }
  - match: ['jmoiron/sqlx.**.{Get,Select}Context', 'ClickHouse/clickhouse-go{,/*}.**.Select']
    effects: { kind: query, target: '2', parameters: '3' }
