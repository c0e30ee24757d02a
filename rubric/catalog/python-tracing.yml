name: Langfuse, OpenTelemetry and other tracers
language: python
packages: ['langfuse', 'opentelemetry', 'logfire', 'openinference', 'agentops', 'traceloop', 'weave']
checked: Not checked against a source.
calls:
  - match: ['langfuse.**.observe', 'logfire.instrument']
    intrinsic: keep
    log: trace
  - match:
      [
        'langfuse.**.{CallbackHandler,start_as_current_*,start_span,start_observation}',
        'logfire.instrument_*',
      ]
    log: trace
  - match: 'langfuse.Langfuse'
    telemetry: { content: true, key: secret_key }
  - match: 'langfuse.Langfuse'
    when: { argument: mask }
    secret: redaction
  - match: 'langfuse.openai.**.completions.{create,parse}'
    model: { prompt: messages, tools: tools }
    log: trace
  # A span records one stretch of code, as a log line does, and goes to the operator's own collector.
  - match:
      [
        'opentelemetry.**.{start_span,start_as_current_span,set_attribute,set_attributes,add_event}',
        'logfire.{span,info}',
      ]
    log: info
  - match: ['openinference.**.instrument', 'agentops.init', 'traceloop.sdk.Traceloop.init', 'weave.init']
    log: trace
  - match: ['agentops.init', 'traceloop.sdk.Traceloop.init']
    telemetry: { content: true, key: api_key|0 }
  - match: ['weave.op', 'agentops.**.{agent,operation,tool,trace}', 'traceloop.sdk.decorators.*']
    intrinsic: keep
