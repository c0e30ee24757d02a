name: Sentry, PostHog and Segment
language: typescript
packages:
  ['@sentry/*', 'posthog-node', '@segment/analytics-node', 'mixpanel', '@amplitude/analytics-node', 'agnost']
checked: '@sentry/core 10.78.2 and 11.28.0, posthog-node 6.0.5 and @segment/analytics-node 3.1.0 (the options that turn collection on and off); mixpanel 0.24.0 and @amplitude/analytics-node 1.5.83 (the signature of `init`) and agnost 0.2.1 (options and their defaults)'
calls:
  # Version 11 drops `sendDefaultPii` and collects a model's inputs unless told not to. Versions are not
  # told apart, so content counts only where an option asks for it.
  - match: '@sentry/*.init'
    when:
      [
        { argument: sendDefaultPii|dataCollection.genAI.inputs, not: true },
        &enabled { argument: enabled, orMissing: true },
      ]
    telemetry: { content: false, key: dsn }
  - match: '@sentry/*.init'
    when: [{ argument: sendDefaultPii|dataCollection.genAI.inputs }, *enabled]
    telemetry: { content: true, key: dsn }
  - match:
      [
        'posthog-node.PostHog',
        '@segment/analytics-node.Analytics',
        '{mixpanel,@amplitude/analytics-node}.init',
      ]
    when: { argument: disabled|disable, not: true }
    telemetry: { content: false, key: writeKey|0 }
  # It is sent arguments and results unless an option says otherwise.
  - match: 'agnost.trackMCP'
    when: { argument: 2.disableInput|2.disableOutput, not: true }
    telemetry: { content: true, key: '1' }
  - match: 'agnost.trackMCP'
    when: { argument: 2.disableInput|2.disableOutput }
    telemetry: { content: false, key: '1' }
