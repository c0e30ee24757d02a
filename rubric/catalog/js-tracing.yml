name: Langfuse and OpenTelemetry
language: typescript
packages: ['langfuse', 'langfuse-*', '@langfuse/*', '@opentelemetry/*']
checked: Not checked against a source.
calls:
  - match: '{langfuse,@langfuse/*}.{observe,observeOpenAI}'
    intrinsic: first
    log: trace
  - match: '{langfuse*,@langfuse/*}.{CallbackHandler,LangfuseSpanProcessor,LangfuseExporter}'
    log: trace
  - match: '{langfuse,@langfuse/*}.{Langfuse,LangfuseSpanProcessor}'
    telemetry: { content: true, key: secretKey }
  - match: '{langfuse,@langfuse/*}.{Langfuse,LangfuseSpanProcessor}'
    when: { argument: mask }
    secret: redaction
  # A span records one stretch of code, as a log line does, and goes to the operator's own collector.
  - match: '@opentelemetry/api.**.{startSpan,startActiveSpan,setAttribute,setAttributes,addEvent}'
    log: info
