name: Sentry, PostHog and Segment
language: python
packages: ['sentry_sdk', 'posthog', 'segment', 'mixpanel', 'agnost', 'agnost_mcp']
checked: getsentry/sentry-python at 064542dd2 and PostHog/posthog-python at c55c9b22 (signatures and defaults); segmentio/analytics-python at cb3e7ff and mixpanel/mixpanel-python at 176d855 (signatures); Agnost was not checked
calls:
  - match: 'sentry_sdk.init'
    filters: { with: before_send, of: telemetry }
  - match: 'sentry_sdk.init'
    when: { argument: send_default_pii, not: true }
    telemetry: { content: false, key: dsn|0 }
  - match: 'sentry_sdk.init'
    when: { argument: send_default_pii }
    telemetry: { content: true, key: dsn|0 }
  - match: 'posthog.{Posthog,Client,client.Client}'
    when: { argument: disabled, not: true }
    telemetry: { content: false, key: project_api_key|api_key|0 }
  - match: ['segment.analytics.Client', 'mixpanel.Mixpanel']
    telemetry: { content: false, key: write_key|token|0 }
  - match: ['posthog.capture', 'segment.analytics.track', 'agnost{,_mcp}.track']
    telemetry: { content: false }
