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
checked: chroma-core/chroma at 93652ec08, qdrant/qdrant-client at 326adefc, pinecone-io/pinecone-python-client at 523f5a8d and milvus-io/pymilvus at cf0bc76c (method names and filter keywords); weaviate/weaviate-python-client at 15e4aeb2 and lancedb/lancedb at 45cd05347 (method names, and Weaviate’s filter keyword); the exports of LangChain’s five packages (one revision each), and the search methods of its `VectorStore` at 01fcf4a45
calls:
  - match:
      - 'chromadb.{PersistentClient,HttpClient,AsyncHttpClient,CloudClient}'
      - '{qdrant_client.QdrantClient,qdrant_client.AsyncQdrantClient,pinecone.Pinecone,pymilvus.MilvusClient,lancedb.connect,lancedb.connect_async,weaviate.connect_to_*}'
      - 'langchain_chroma{,.vectorstores}.Chroma'
      - 'langchain_{qdrant,pinecone,postgres,milvus}{,.vectorstores}.{PGVector,Milvus,Zilliz,Qdrant,Pinecone,*VectorStore}{,.from_*}'
    memory: { kind: store }
  - match: 'langchain_chroma.**.Chroma.from_*'
    when: { argument: persist_directory }
    memory: { kind: store }
  - match:
      - 'chromadb.**.{*_collection,Collection}.{query,search,get,peek}'
      - '{qdrant_client,pymilvus}.*Client.{search,hybrid_search,query,query_points*,query_batch_points,scroll,retrieve,get}'
      - 'pinecone.**.{Index,IndexAsyncio,index}.{query,query_namespaces,search,search_records,fetch,fetch_by_metadata}'
      - 'weaviate.**.query.{near_text,near_vector,hybrid,bm25,fetch_objects}'
      - 'lancedb.**.{open_table,create_table}.search'
      - 'langchain_*.**.{similarity_search*,asimilarity_search*,*max_marginal_relevance_search*,as_retriever.invoke,as_retriever.ainvoke}'
    effects: { kind: memory-read, parameters: namespace|where|query_filter|scroll_filter|filter|filters }
    returns: stored
  - match:
      - 'chromadb.**.{*_collection,Collection}.{add,upsert,update,delete}'
      - '{qdrant_client,pymilvus}.*Client.{upsert,insert,add,upload_points,upload_collection,set_payload,overwrite_payload,delete,delete_collection,drop_collection}'
      - 'pinecone.**.{Index,IndexAsyncio,index}.{upsert*,update,delete,delete_namespace}'
      - 'chromadb.*Client.delete_collection'
      - 'weaviate.**.data.{insert,insert_many,update,replace,delete_by_id,delete_many}'
      - 'lancedb.**.{open_table,create_table}.{add,update,delete,merge_insert}'
      - 'langchain_*.**.{add_texts,add_documents,aadd_texts,aadd_documents}'
    effects: { kind: memory-write, parameters: namespace }
