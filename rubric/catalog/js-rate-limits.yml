name: Rate and concurrency limiters
language: typescript
packages:
  [
    'p-{limit,queue,throttle,timeout,map}',
    'bottleneck',
    'limiter',
    'express-rate-limit',
    'rate-limiter-flexible',
    '@upstash/ratelimit',
  ]
checked: p-limit 7.3.3, p-queue 9.3.5, p-throttle 8.1.1, p-timeout 7.0.2, express-rate-limit 8.7.6 and @upstash/ratelimit 2.2.3 (options, and the default of five requests); p-map 7.1.2, bottleneck 2.19.5, limiter 4.1.0 and rate-limiter-flexible 11.7.1 (options)
calls:
  # Making the limiter and calling it have the same name.
  - match: 'p-limit'
    limits: { kind: concurrency, value: concurrency|0 }
  - match: ['p-queue', 'p-map', 'bottleneck']
    limits: { kind: concurrency, value: concurrency|maxConcurrent }
  - match:
      ['p-queue', 'p-throttle', 'bottleneck', 'limiter.RateLimiter', 'rate-limiter-flexible.RateLimiter*']
    limits: { kind: rate, value: intervalCap|limit|reservoir|tokensPerInterval|points }
  - match: ['express-rate-limit', 'express-rate-limit.rateLimit']
    limits: { kind: rate, value: limit|max, default: 5 }
  - match: '@upstash/ratelimit.Ratelimit.{slidingWindow,fixedWindow,cachedFixedWindow,tokenBucket}'
    limits: { kind: rate, value: '0' }
  - match: ['p-queue.add', 'bottleneck.schedule']
    intrinsic: invoke
  - match: 'p-timeout'
    intrinsic: first
    limits: { kind: timeout, value: milliseconds|1, unit: milliseconds }
