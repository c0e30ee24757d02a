name: MongoDB
language: typescript
packages: ['mongodb', 'mongoose']
service: database
checked: mongodb 7.10.1 and mongoose 9.13.6 (method names)
calls:
  # A pipeline or a command can write and run JavaScript, which a filter cannot.
  - match: '{mongodb,mongoose}.**.{aggregate,command}'
    effects: { kind: query, target: '0' }
  - match: '{mongodb,mongoose}.**.{collection,Collection,model}.{find,findOne,findById,countDocuments,estimatedDocumentCount,distinct,indexes,listIndexes}'
    effects: { kind: remote-read }
  - match: '{mongodb,mongoose}.**.{insertOne,insertMany,updateOne,updateMany,replaceOne,bulkWrite,find*AndUpdate,findOneAndReplace,createIndex*,createCollection,renameCollection,model.create,save}'
    effects: { kind: remote-write }
  - match: '{mongodb,mongoose}.**.{deleteOne,deleteMany,find*AndDelete,drop*}'
    effects: { kind: remote-delete }
  - match: 'mongodb.**.listCollections'
    effects: { kind: remote-read }
