name: Search, graph and warehouse clients
language: typescript
packages: '{@elastic/elasticsearch,@opensearch-project/opensearch,neo4j-driver,@clickhouse/client,mariadb,oracledb,snowflake-sdk,duckdb,@duckdb/node-api,sqlite-vec}'
service: database
checked: Not checked against a source.
calls:
  - match:
      - 'neo4j-driver.**.{run,executeQuery}'
      - '{@clickhouse/client,mariadb,oracledb,snowflake-sdk}.**.{query,execute,command}'
      - '{duckdb,@duckdb/node-api}.**.{run,all,exec,runAndReadAll}'
    effects: { kind: query, target: query|sql|sqlText|0, parameters: query_params|binds|1 }
  - match: '{@elastic/elasticsearch,@opensearch-project/opensearch}.Client.{search,msearch,get,count,indices.get*,cat.*}'
    effects: { kind: remote-read }
  - match: '{@elastic/elasticsearch,@opensearch-project/opensearch}.Client.{index,create,update*,bulk,indices.create}'
    effects: { kind: remote-write }
  - match: '{@elastic/elasticsearch,@opensearch-project/opensearch}.Client.{delete*,indices.delete*}'
    effects: { kind: remote-delete }
