name: Rate limiters
language: python
packages: ['aiolimiter', 'ratelimit', 'slowapi', 'pyrate_limiter', 'async_timeout']
checked: Not checked against a source.
calls:
  - match: 'aiolimiter.AsyncLimiter'
    limits: { kind: rate, value: max_rate|0 }
  - match: ['ratelimit.limits', 'slowapi.Limiter.limit']
    intrinsic: keep
    limits: { kind: rate, value: calls|0 }
  - match: 'ratelimit.sleep_and_retry'
    intrinsic: keep
  - match: 'pyrate_limiter.Rate'
    limits: { kind: rate, value: limit|0 }
  - match: 'async_timeout.timeout'
    limits: { kind: timeout, value: delay|0 }
