name: Go database drivers
language: go
packages: '{jackc/pgx,jmoiron/sqlx,gorm_io/gorm,gorm_io/driver,ClickHouse/clickhouse-go,ClickHouse/ch-go,lib/pq,go-sql-driver/mysql,mattn/go-sqlite3,modernc_org/sqlite,redis/go-redis,go_mongodb_org/mongo-driver}{,/*}'
service: database
checked: jackc/pgx at 728cefa8, jmoiron/sqlx at 41dac16 and go-gorm/gorm at 1d6ce995 (signatures); the others were not checked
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
          'redis/*.{NewClient,Client}.{Get,HGet,HGetAll,Keys,Scan}',
        ],
      effects: { kind: remote-read },
    }
  - {
      match:
        [
          'gorm_io/gorm.**.{Create,CreateInBatches,FirstOrCreate,Save,Update,Updates,UpdateColumn,UpdateColumns}',
          'go_mongodb_org/*.**.{Insert,Update,Replace}{One,Many}',
          'redis/*.{NewClient,Client}.{Set,HSet,LPush,RPush}',
        ],
      effects: { kind: remote-write },
    }
  - {
      match:
        [
          'gorm_io/gorm.**.Delete',
          'go_mongodb_org/*.**.{DeleteOne,DeleteMany,Drop}',
          'redis/*.{NewClient,Client}.{Del,FlushDB}',
        ],
      effects: { kind: remote-delete },
    }
  # These take their destination first.
  - match: 'jmoiron/sqlx.**.{Get,Select}'
    effects: { kind: query, target: '1', parameters: '2' }
  - match: 'jmoiron/sqlx.**.{Get,Select}Context'
    effects: { kind: query, target: '2', parameters: '3' }
