name: Vector stores
language: typescript
packages: ['chromadb', '@qdrant/js-client-rest', '@pinecone-database/pinecone', '@lancedb/lancedb']
checked: chromadb 3.5.0, @qdrant/js-client-rest 1.18.0, @pinecone-database/pinecone 8.2.0 and @lancedb/lancedb 0.37.1 (method names)
calls:
  - match: '{chromadb.ChromaClient,chromadb.CloudClient,@qdrant/js-client-rest.QdrantClient,@pinecone-database/pinecone.Pinecone,@lancedb/lancedb.connect}'
    memory: { kind: store }
  - match:
      - 'chromadb.**.{*Collection,collection}.{query,search,get,peek}'
      - '@qdrant/js-client-rest.QdrantClient.{search,searchBatch,query,queryBatch,queryGroups,recommend,scroll,retrieve}'
      - '@pinecone-database/pinecone.**.{query,searchRecords,fetch,fetchByMetadata}'
      - '@lancedb/lancedb.**.{openTable,createTable}.{search,vectorSearch,query}'
    effects: { kind: memory-read, parameters: where|filter }
    returns: stored
  - match:
      - 'chromadb.**.{*Collection,collection}.{add,upsert,update,delete}'
      - '@qdrant/js-client-rest.QdrantClient.{upsert,batchUpdate,setPayload,overwritePayload,delete,deleteCollection}'
      - '@pinecone-database/pinecone.**.{upsert,upsertRecords,update,deleteOne,deleteMany,deleteAll}'
      - 'chromadb.*Client.deleteCollection'
      - '@lancedb/lancedb.**.{openTable,createTable}.{add,update,mergeInsert,delete}'
    effects: { kind: memory-write }
