# Like telemetry, these carry the program's own traffic, and give a tool no authority.
name: Queues, push channels and model tracing
telemetry: true
variables:
  - match:
      - '*{KAFKA,RABBITMQ,AMQP,NATS,CELERY,PUSHER,ABLY}_*{KEY,SECRET,TOKEN,PASSWORD}'
      - '*{AGENTOPS,HELICONE,LAMINAR,LMNR,LANGFUSE,LOGFIRE,TRACELOOP,OPIK,LUNARY}_*{KEY,TOKEN}'
      - '*TELEMETRY_*{KEY,TOKEN}'
    identity: own
    reach: project
    access: write
unscoped: { identity: own, reach: project, access: write }
