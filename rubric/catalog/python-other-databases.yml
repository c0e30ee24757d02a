name: Search, graph and warehouse clients
language: python
packages: '{elasticsearch,opensearchpy,neo4j,cassandra,trino,databricks.sql,redshift_connector,clickhouse_driver,libsql,pyathena,pgvector,bson,alembic,peewee,singlestoredb,teradatasql,vertica_python,hdbcli,pyhive,prestodb}'
service: database
checked: neo4j/neo4j-python-driver at 624d3c44 (signatures) and elastic/elasticsearch-py at a5b15390 (top-level and SQL method names); opensearch-project/opensearch-py at 19b6769e and peewee 4.5.1 (method names); mymarilyn/clickhouse-driver at 0140d5ca6 and the example of datastax/python-driver at 39643ffc4 (query methods); the other drivers were not checked
calls:
  - match: ['neo4j.**.{run,execute_query}', '?.execute_query']
    effects: { kind: query, target: query|query_|0, parameters: parameters|parameters_|1 }
  - match:
      - '{cassandra,trino,databricks.sql,redshift_connector,clickhouse_driver,libsql,pyathena,singlestoredb,teradatasql,vertica_python,hdbcli,pyhive,prestodb}.**.{execute,executemany}'
      - '{cassandra.**.execute_async,clickhouse_driver.**.execute_iter,clickhouse_driver.**.execute_with_progress}'
      - 'peewee.**.{execute_sql,raw}'
    effects: { kind: query, target: query|operation|sql|0, parameters: parameters|params|1 }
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
