name: Redis
language: typescript
packages: ['redis', 'ioredis', '@upstash/redis']
service: database
checked: ioredis 6.2.0 and @redis/client 6.4.0 (command names); @upstash/redis 1.41.1 (command names)
calls:
  - match: '{redis.createClient,ioredis,ioredis.Redis,@upstash/redis.Redis,@upstash/redis.Redis.fromEnv}.{sendCommand,call,eval}'
    effects: { kind: query, target: '0' }
  - match: '{redis.createClient,ioredis,ioredis.Redis,@upstash/redis.Redis,@upstash/redis.Redis.fromEnv}.{get,mget,mGet,hget*,hGet*,lrange,lRange,hmget,hmGet,smembers,sMembers,zrange,zRange,xrange,xRange,xread,xRead,keys,scan}'
    effects: { kind: remote-read }
    returns: stored
  - match: '{redis.createClient,ioredis,ioredis.Redis,@upstash/redis.Redis,@upstash/redis.Redis.fromEnv}.{set,setex,setEx,hset,hSet,lpush,lPush,rpush,rPush,lpop,lPop,rpop,rPop,mset,mSet,sadd,sAdd,zadd,zAdd,xadd,xAdd,incr,expire,publish}'
    effects: { kind: remote-write }
  - match: '{redis.createClient,ioredis,ioredis.Redis,@upstash/redis.Redis,@upstash/redis.Redis.fromEnv}.{del,unlink,hdel,hDel,lrem,lRem,ltrim,lTrim,srem,sRem,zrem,zRem,xdel,xDel,flush*}'
    effects: { kind: remote-delete }
