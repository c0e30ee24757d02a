name: MongoDB
language: typescript
packages: ['mongodb', 'mongoose']
service: database
checked: Not checked against a source.
calls:
  # A pipeline or a command can write and run JavaScript, which a filter cannot.
  - match: '{mongodb,mongoose}.**.{aggregate,command}'
    effects: { kind: query, target: '0' }
  - match: '{mongodb,mongoose}.**.{collection,Collection,model}.{find,findOne,findById,countDocuments,distinct}'
    effects: { kind: remote-read }
  - match: '{mongodb,mongoose}.**.{insertOne,insertMany,updateOne,updateMany,replaceOne,bulkWrite,find*AndUpdate,createIndex,model.create,save}'
    effects: { kind: remote-write }
  - match: '{mongodb,mongoose}.**.{deleteOne,deleteMany,find*AndDelete,drop*}'
    effects: { kind: remote-delete }
