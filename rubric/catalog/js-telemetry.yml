name: Sentry, PostHog and Segment
language: typescript
packages: ['@sentry/*', 'posthog-node', '@segment/analytics-node', 'mixpanel', '@amplitude/analytics-node']
checked: Not checked against a source.
calls:
  - match: '@sentry/*.init'
    when: { argument: sendDefaultPii, not: true }
    telemetry: { content: false, key: dsn }
  - match: '@sentry/*.init'
    when: { argument: sendDefaultPii }
    telemetry: { content: true, key: dsn }
  - match:
      [
        'posthog-node.PostHog',
        '@segment/analytics-node.Analytics',
        '{mixpanel,@amplitude/analytics-node}.init',
      ]
    when: { argument: disabled|disable, not: true }
    telemetry: { content: false, key: writeKey|0 }
