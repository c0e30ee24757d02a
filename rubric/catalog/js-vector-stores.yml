name: Vector stores
language: typescript
packages: ['chromadb', '@qdrant/js-client-rest', '@pinecone-database/pinecone', '@lancedb/lancedb']
checked: Not checked against a source.
calls:
  - match: '{chromadb.ChromaClient,chromadb.CloudClient,@qdrant/js-client-rest.QdrantClient,@pinecone-database/pinecone.Pinecone,@lancedb/lancedb.connect}'
    memory: { kind: store }
  - match:
      - 'chromadb.**.*Collection.{query,get,peek}'
      - '@qdrant/js-client-rest.QdrantClient.{search,query,scroll,retrieve}'
      - '@pinecone-database/pinecone.**.{query,searchRecords,fetch}'
      - '@lancedb/lancedb.**.{openTable,createTable}.{search,vectorSearch,query}'
    effects: { kind: memory-read, parameters: where|filter }
    returns: stored
  - match:
      - 'chromadb.**.*Collection.{add,upsert,update,delete}'
      - '@qdrant/js-client-rest.QdrantClient.{upsert,delete}'
      - '@pinecone-database/pinecone.**.{upsert,upsertRecords,update,deleteOne,deleteMany,deleteAll}'
      - '@lancedb/lancedb.**.{openTable,createTable}.{add,update,delete}'
    effects: { kind: memory-write }
