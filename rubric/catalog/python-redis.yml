name: Redis
language: python
packages: ['redis', 'valkey']
service: database
checked: redis/redis-py at 34817ce2 (command names); valkey-io/valkey-py at bdcbafa (command names)
calls:
  - match: '{redis,valkey}.**.{execute_command,eval,eval_ro,script_load,register_script}'
    effects: { kind: query, target: '0' }
  - match: '{redis,valkey}.**.{Redis,StrictRedis,Valkey,from_url,pipeline}.{get,mget,hget,hmget,hgetall,hkeys,hvals,lindex,lrange,smembers,zrange,zrangebyscore,zrevrange,keys,scan,scan_iter,xread,xreadgroup,xrange,xrevrange}'
    effects: { kind: remote-read }
    returns: stored
  - match: '{redis,valkey}.**.{Redis,StrictRedis,Valkey,from_url,pipeline}.{set,setex,setnx,mset,hset,hmset,hincrby,lpush,rpush,lpop,rpop,lset,sadd,zadd,xadd,incr,incrby,expire,publish,rename}'
    effects: { kind: remote-write }
  - match: '{redis,valkey}.**.{Redis,StrictRedis,Valkey,from_url,pipeline}.{delete,unlink,hdel,lrem,ltrim,srem,zrem*,xdel,xtrim,flushdb,flushall}'
    effects: { kind: remote-delete }
