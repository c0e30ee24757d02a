name: Rate limiters
language: python
packages: ['aiolimiter', 'ratelimit', 'slowapi', 'pyrate_limiter', 'async_timeout']
checked: mjpieters/aiolimiter at 01c52ea and laurentS/slowapi at 5e2b9c1 (signatures); the others were not checked
calls:
  - match: 'aiolimiter.AsyncLimiter'
    limits: { kind: rate, value: max_rate|0 }
  - match: ['ratelimit.limits', 'slowapi.Limiter.{limit,shared_limit}']
    intrinsic: keep
    limits: { kind: rate, value: calls|limit_value|0 }
  - match: 'ratelimit.sleep_and_retry'
    intrinsic: keep
  - match: 'pyrate_limiter.Rate'
    limits: { kind: rate, value: limit|0 }
  - match: 'async_timeout.timeout'
    limits: { kind: timeout, value: delay|0 }
