name: Redis
language: python
packages: ['redis', 'valkey']
service: database
checked: Not checked against a source.
calls:
  - match: '{redis,valkey}.**.{execute_command,eval}'
    effects: { kind: query, target: '0' }
  - match: '{redis,valkey}.**.{Redis,StrictRedis,Valkey,from_url,pipeline}.{get,mget,hget,hgetall,lrange,smembers,zrange,keys,scan,scan_iter,xread,xrange}'
    effects: { kind: remote-read }
    returns: stored
  - match: '{redis,valkey}.**.{Redis,StrictRedis,Valkey,from_url,pipeline}.{set,setex,mset,hset,lpush,rpush,sadd,zadd,xadd,incr,expire,publish,rename}'
    effects: { kind: remote-write }
  - match: '{redis,valkey}.**.{Redis,StrictRedis,Valkey,from_url,pipeline}.{delete,unlink,hdel,srem,zrem,flushdb,flushall}'
    effects: { kind: remote-delete }
