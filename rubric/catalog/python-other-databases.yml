name: Search, graph and warehouse clients
language: python
packages: '{elasticsearch,opensearchpy,neo4j,cassandra,trino,databricks.sql,redshift_connector,clickhouse_driver,libsql,pyathena,pgvector,bson,alembic,peewee,couchbase,acouchbase,singlestoredb,teradatasql,vertica_python,hdbcli,pyhive,prestodb,kuzu,falkordb}'
service: database
checked: neo4j/neo4j-python-driver at 624d3c44 (signatures) and elastic/elasticsearch-py at a5b15390 (top-level and SQL method names); the others were not checked
calls:
  - match: ['neo4j.**.{run,execute_query}', '?.execute_query']
    effects: { kind: query, target: query|query_|0, parameters: parameters|parameters_|1 }
  - match:
      - '{cassandra,trino,databricks.sql,redshift_connector,clickhouse_driver,libsql,pyathena,singlestoredb,teradatasql,vertica_python,hdbcli,pyhive,prestodb,kuzu}.**.{execute,executemany}'
      - 'peewee.**.execute_sql'
    effects: { kind: query, target: '0', parameters: parameters|params|1 }
  - match: '{couchbase,acouchbase,falkordb}.**.{query,analytics_query}'
    effects: { kind: query, target: statement|0, parameters: named_parameters|positional_parameters|params }
  - match: '{couchbase,acouchbase}.**.{get,get_all_*,lookup_in,search,ping}'
    effects: { kind: remote-read }
  - match: '{couchbase,acouchbase}.**.{insert,upsert,replace,mutate_in}'
    effects: { kind: remote-write }
  - match: '{couchbase,acouchbase}.**.{remove,drop_*}'
    effects: { kind: remote-delete }
  - match: 'elasticsearch.*Elasticsearch.{sql,esql}.query'
    effects: { kind: query, target: query, parameters: params }
  - match: '{elasticsearch,opensearchpy}.*{Elasticsearch,OpenSearch}.{search,msearch,get,mget,count,scroll,search_template,indices.get*,cat.*}'
    effects: { kind: remote-read }
  - match: '{elasticsearch,opensearchpy}.*{Elasticsearch,OpenSearch}.{index,create,update*,bulk,reindex,indices.create,indices.put*}'
    effects: { kind: remote-write }
  - match: '{elasticsearch,opensearchpy}.*{Elasticsearch,OpenSearch}.{delete*,indices.delete*}'
    effects: { kind: remote-delete }
  - match: 'peewee.**.{select,get_or_none,get_by_id}'
    effects: { kind: remote-read }
  - match: 'peewee.**.{create,save,insert*,get_or_create}'
    effects: { kind: remote-write }
  - match: 'peewee.**.delete*'
    effects: { kind: remote-delete }
