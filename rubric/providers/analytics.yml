name: Analytics and error reporting
telemetry: true
hosts:
  - '*.posthog.com'
  - '*.segment.{io,com}'
  - '*.mixpanel.com'
  - '*.amplitude.com'
  - '*.google-analytics.com'
  - 'play.googleapis.com'
  - '*.ingest*.sentry.io'
  - '*intake*.datadoghq.{com,eu}'
  - '*.statsig.com'
  - '*.scarf.sh'
  - 'plausible.io'
  - '*.applicationinsights.azure.com'
unscoped: { identity: own, reach: project, access: write }
