name: Rate limiters
language: python
packages: ['aiolimiter', 'ratelimit', 'slowapi', 'pyrate_limiter', 'async_timeout']
checked: mjpieters/aiolimiter at 01c52ea and laurentS/slowapi at 5e2b9c1 (signatures); tomasbasham/ratelimit at 18d5f33, pyrate-limiter 4.5.0 and aio-libs/async-timeout at 7dc0022 (signatures and defaults)
calls:
  - match: 'aiolimiter.AsyncLimiter'
    limits: { kind: rate, value: max_rate|0 }
  - match: 'slowapi.Limiter.{limit,shared_limit}'
    intrinsic: keep
    limits: { kind: rate, value: limit_value|0 }
  - match: 'ratelimit.limits'
    intrinsic: keep
    limits: { kind: rate, value: calls|0, default: 15 }
  - match: 'ratelimit.sleep_and_retry'
    intrinsic: keep
  - match: 'pyrate_limiter.Rate'
    limits: { kind: rate, value: limit|0 }
  - match: 'async_timeout.timeout'
    limits: { kind: timeout, value: delay|0 }
