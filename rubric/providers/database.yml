name: Databases
hosts:
  [
    '*.supabase.co',
    '*.neon.tech',
    '*.mongodb.net',
    '*.upstash.io',
    '*.snowflakecomputing.com',
    '*.pinecone.io',
    '*.qdrant.io',
  ]
variables:
  - {
      match: '*{DATABASE,DB,POSTGRES}_{READONLY,READ_ONLY,RO}_{URL,URI,PASSWORD}',
      identity: own,
      reach: service,
      access: read,
    }
  # It skips row-level security.
  - { match: '*SUPABASE_{SERVICE*KEY,SECRET_KEY,ACCESS_TOKEN}', identity: own, reach: account, access: write }
  - match:
      - '*{DATABASE,DB,POSTGRES,POSTGRESQL,MYSQL,MSSQL,MONGO,MONGODB,REDIS,NEO4J,CLICKHOUSE,SNOWFLAKE}_{URL,URI,DSN,PASS,PASSWORD,CONNECTION_STRING}'
      - 'PGPASSWORD'
      - '*{PINECONE,QDRANT,WEAVIATE,ELASTICSEARCH,MEM0,SUPABASE}_{API_KEY,KEY}'
    identity: own
    reach: service
    access: write
unscoped: { identity: own, reach: service, access: write }
