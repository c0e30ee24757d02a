name: Monitoring services
hosts:
  [
    '{api,mcp,app}.*datadoghq.{com,eu}',
    'sentry.io',
    '{us,de}.sentry.io',
    '*.grafana.net',
    'api.pagerduty.com',
  ]
variables:
  - {
      match:
        [
          '{DD,DATADOG}_{APP,APPLICATION}_KEY',
          'SENTRY_{AUTH,ACCESS}_TOKEN',
          '{GRAFANA,PAGERDUTY}_*{TOKEN,API_KEY}',
        ],
      identity: operator,
      reach: service,
      access: unknown,
    }
  - { match: '{DD,DATADOG}_API_KEY', identity: own, reach: project, access: write }
unscoped: { identity: operator, reach: service, access: unknown }
reads: ['*/search', '*/query']
