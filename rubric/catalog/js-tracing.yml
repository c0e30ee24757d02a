name: Langfuse and OpenTelemetry
language: typescript
packages: ['langfuse', 'langfuse-*', '@langfuse/*', '@opentelemetry/*']
checked: langfuse 3.39.2, @langfuse/otel and @langfuse/tracing 5.11.1, and @opentelemetry/api 1.10.0 (exports and options); langfuse-langchain and langfuse-vercel 3.39.2, and @langfuse/langchain 5.11.1 (class names)
calls:
  - match: '{langfuse,@langfuse/*}.{observe,observeOpenAI}'
    intrinsic: first
    log: trace
  - match: '@langfuse/tracing.{startObservation,startActiveObservation}'
    log: span
  - match: '{langfuse*,@langfuse/*}.{CallbackHandler,LangfuseSpanProcessor,LangfuseExporter}'
    log: trace
  - match: '{langfuse,@langfuse/*}.{Langfuse,LangfuseSpanProcessor}'
    telemetry: { content: true, key: secretKey }
  - match: '{langfuse,@langfuse/*}.{Langfuse,LangfuseSpanProcessor}'
    when: { argument: mask }
    secret: redaction
  # A span goes nowhere until the operator sets up a collector.
  - match: '@opentelemetry/api.**.{startSpan,startActiveSpan,setAttribute,setAttributes,addEvent}'
    log: span
