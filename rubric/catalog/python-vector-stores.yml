name: Vector stores
language: python
packages:
  [
    'chromadb',
    'qdrant_client',
    'pinecone',
    'weaviate',
    'pymilvus',
    'lancedb',
    'langchain_{chroma,qdrant,pinecone,postgres,milvus}',
  ]
checked: Not checked against a source.
calls:
  - match:
      - 'chromadb.{PersistentClient,HttpClient,AsyncHttpClient,CloudClient}'
      - '{qdrant_client.QdrantClient,qdrant_client.AsyncQdrantClient,pinecone.Pinecone,pymilvus.MilvusClient,lancedb.connect,weaviate.connect_to_*}'
      - 'langchain_{chroma,qdrant,pinecone,postgres,milvus}.{Chroma,PGVector,Milvus,*VectorStore}'
    memory: { kind: store }
  - match:
      - 'chromadb.**.{*_collection,Collection}.{query,get,peek}'
      - '{qdrant_client,pymilvus}.*Client.{search,query,query_points,scroll,retrieve}'
      - 'pinecone.**.Index.{query,search,fetch}'
      - 'weaviate.**.query.{near_text,near_vector,hybrid,bm25,fetch_objects}'
      - 'lancedb.**.{open_table,create_table}.search'
      - 'langchain_*.**.{similarity_search*,asimilarity_search*,as_retriever.invoke,as_retriever.ainvoke}'
    effects: { kind: memory-read, parameters: namespace|where|query_filter|filter }
    returns: stored
  - match:
      - 'chromadb.**.{*_collection,Collection}.{add,upsert,update,delete}'
      - '{qdrant_client,pymilvus}.*Client.{upsert,insert,add,upload_points,delete}'
      - 'pinecone.**.Index.{upsert,upsert_records,update,delete}'
      - 'weaviate.**.data.{insert,insert_many,update,delete_by_id}'
      - 'lancedb.**.{open_table,create_table}.{add,update,delete}'
      - 'langchain_*.**.{add_texts,add_documents,aadd_texts,aadd_documents}'
    effects: { kind: memory-write, parameters: namespace }
