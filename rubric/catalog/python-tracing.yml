name: Langfuse, OpenTelemetry and other tracers
language: python
packages: ['langfuse', 'opentelemetry', 'logfire', 'openinference', 'agentops', 'traceloop', 'weave']
checked: langfuse/langfuse-python at c3c6a09e, pydantic/logfire at e484a6b5 and AgentOps-AI/agentops at a855a92d (method names, keys and whether Logfire sends by default); opentelemetry-api 1.45.0 (method names) and traceloop/openllmetry at 93429cfb9 (the signature of `init`); its decorators at 07b483e95, and wandb/weave at 0102b09eb (`init` and `op`); an example of Arize-ai/openinference at 0e3f49837 (`instrument`)
calls:
  - match: ['langfuse.**.observe', 'logfire.instrument']
    intrinsic: keep
    log: trace
  - match:
      [
        'langfuse.**.{CallbackHandler,start_as_current_*,start_span,start_observation}',
        'logfire.instrument_{pydantic_ai,openai*,anthropic,claude_agent_sdk,google_genai,litellm,dspy,mcp}',
      ]
    log: trace
  - match: 'logfire.configure'
    when: { argument: send_to_logfire, orMissing: true }
    telemetry: { content: true, key: token }
  - match: 'langfuse.{Langfuse,get_client}'
    telemetry: { content: true, key: secret_key }
  - match: 'langfuse.Langfuse'
    when: { argument: mask }
    secret: redaction
  - match: 'langfuse.openai.**.completions.{create,parse}'
    model: { prompt: messages, tools: tools }
    log: trace
  # A span goes nowhere until the operator sets up a collector.
  - match:
      [
        'opentelemetry.**.{start_span,start_as_current_span,set_attribute,set_attributes,add_event}',
        'logfire.{span,info,warning,error,exception}',
      ]
    log: span
  - match: ['openinference.**.instrument', 'agentops.init', 'traceloop.sdk.Traceloop.init', 'weave.init']
    log: trace
  - match: 'agentops.init'
    telemetry: { content: true, key: api_key|0 }
  # Its first argument is the application's name.
  - match: 'traceloop.sdk.Traceloop.init'
    telemetry: { content: true, key: api_key|2 }
  - match:
      [
        'weave.op',
        'agentops.**.{agent,operation,task,workflow,tool,trace,guardrail}',
        'traceloop.sdk.decorators.*',
      ]
    intrinsic: keep
