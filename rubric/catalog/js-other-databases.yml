name: Search, graph and warehouse clients
language: typescript
packages: '{@elastic/elasticsearch,@opensearch-project/opensearch,neo4j-driver,@clickhouse/client,mariadb,oracledb,snowflake-sdk,duckdb,@duckdb/node-api,sqlite-vec}'
service: database
checked: neo4j-driver-core 6.3.0, @clickhouse/client-common 1.23.0, @duckdb/node-api 2.0.0-r.1 and @elastic/elasticsearch 9.4.3 (method names); @opensearch-project/opensearch 3.9.0 (top-level method names), mariadb 3.5.5, oracledb 26.0.0, snowflake-sdk 3.5.0 and duckdb 1.4.4 (query methods); sqlite-vec 0.1.9 (exports)
calls:
  - match:
      - 'neo4j-driver.**.{run,executeQuery}'
      - '{@clickhouse/client,mariadb,oracledb,snowflake-sdk}.**.{query,execute,exec,command}'
      - '{mariadb.**.batch,oracledb.**.executeMany,oracledb.**.queryStream}'
      - '{duckdb,@duckdb/node-api}.**.{run,all,exec,runAndRead*,stream,streamAndRead*}'
    effects: { kind: query, target: query|sql|sqlText|0, parameters: query_params|binds|1 }
  - match: '{@elastic/elasticsearch,@opensearch-project/opensearch}.Client.{search,msearch,get,mget,count,indices.get*,cat.*}'
    effects: { kind: remote-read }
  - match: '{@elastic/elasticsearch,@opensearch-project/opensearch}.Client.{index,create,update*,bulk,reindex,indices.create}'
    effects: { kind: remote-write }
  - match: '{@elastic/elasticsearch,@opensearch-project/opensearch}.Client.{delete*,indices.delete*}'
    effects: { kind: remote-delete }
  - match: '@elastic/elasticsearch.Client.{sql,esql}.query'
    effects: { kind: query, target: query, parameters: params }
  - match: '@clickhouse/client.**.insert'
    effects: { kind: remote-write }
