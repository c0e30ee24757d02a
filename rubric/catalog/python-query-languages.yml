name: Document, graph and time-series databases with a language of their own
language: python
packages: '{couchbase,acouchbase,influxdb,influxdb_client,influxdb_client_3,chdb,kuzu,falkordb,surrealdb,arango}'
service: database
partial: true
checked: not checked
calls:
  - match:
      - '{couchbase,acouchbase,influxdb,influxdb_client,influxdb_client_3,chdb,falkordb,surrealdb}.**.{query,ro_query,analytics_query,query_data_frame}'
      - 'kuzu.**.execute'
      - 'arango.**.aql.execute'
    effects: { kind: query, target: query|statement|0, parameters: params|parameters|bind_vars }
