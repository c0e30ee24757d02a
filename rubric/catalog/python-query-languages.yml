name: Document, graph and time-series databases with a language of their own
language: python
packages: '{couchbase,acouchbase,influxdb,influxdb_client,influxdb_client_3,chdb,kuzu,falkordb,surrealdb,arango}'
service: database
partial: true
checked: couchbase/couchbase-python-client at cf977c70, FalkorDB/falkordb-py at 150cade, surrealdb/surrealdb.py at fbd32bd, influxdata/influxdb-client-python at f009812, InfluxCommunity/influxdb3-python at c5c8b6a and arangodb/python-arango at ea9c386 (method names and query signatures); influxdata/influxdb-python at 00d864df1 (method names), chdb-io/chdb at 03cf4536d and kuzudb/kuzu at 05e067a4f (query signatures)
calls:
  - match: '{couchbase,acouchbase}.**.{query,analytics_query}'
    effects: { kind: query, target: statement|0, parameters: named_parameters|positional_parameters|params }
  - match: '{couchbase,acouchbase}.**.{get,get_all_*,lookup_in,search,ping}'
    effects: { kind: remote-read }
  - match: '{couchbase,acouchbase}.**.{insert,upsert,replace,mutate_in}'
    effects: { kind: remote-write }
  - match: '{couchbase,acouchbase}.**.{remove,drop_*}'
    effects: { kind: remote-delete }
  - match: ['falkordb.**.{query,ro_query}', 'surrealdb.**.{query,query_raw}', 'kuzu.**.execute']
    effects: { kind: query, target: query|q|0, parameters: params|parameters|vars|1 }
  # Their second argument is not the parameters.
  - match:
      - '{influxdb,influxdb_client,influxdb_client_3,chdb}.**.query'
      - 'chdb.sql'
      - 'influxdb_client.**.query_{csv,raw,stream,data_frame,data_frame_stream}'
      - 'influxdb_client_3.**.query_{async,dataframe}'
      - 'arango.**.aql.execute'
    effects: { kind: query, target: query|sql|0, parameters: params|bind_vars }
  - { match: 'influxdb.**.{write_points,create_*}', effects: { kind: remote-write } }
  - { match: 'influxdb.**.{drop_*,delete_series}', effects: { kind: remote-delete } }
