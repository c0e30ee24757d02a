name: Redis
language: typescript
packages: ['redis', 'ioredis', '@upstash/redis']
service: database
checked: Not checked against a source.
calls:
  - match: '{redis.createClient,ioredis,ioredis.Redis,@upstash/redis.Redis}.{sendCommand,call,eval}'
    effects: { kind: query, target: '0' }
  - match: '{redis.createClient,ioredis,ioredis.Redis,@upstash/redis.Redis}.{get,mget,mGet,hget*,hGet*,lrange,lRange,smembers,sMembers,keys,scan}'
    effects: { kind: remote-read }
    returns: stored
  - match: '{redis.createClient,ioredis,ioredis.Redis,@upstash/redis.Redis}.{set,setex,setEx,hset,hSet,lpush,lPush,rpush,rPush,sadd,sAdd,incr,expire,publish}'
    effects: { kind: remote-write }
  - match: '{redis.createClient,ioredis,ioredis.Redis,@upstash/redis.Redis}.{del,unlink,hdel,hDel,flush*}'
    effects: { kind: remote-delete }
