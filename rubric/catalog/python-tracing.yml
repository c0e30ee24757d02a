name: Langfuse and OpenTelemetry
language: python
packages: ['langfuse', 'opentelemetry', 'logfire']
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
