name: Effect
language: typescript
packages: ['effect', 'effect/Config', '@effect/ai']
checked: the configuration guide at effect.website (the default provider reads the environment), and the changeset that adds McpServer to @effect/ai
partial: true
calls:
  - {
      match:
        ['effect.Config.{string,nonEmptyString,redacted}', 'effect/Config.{string,nonEmptyString,redacted}'],
      intrinsic: environment-variable,
    }
  - { match: 'effect{,.Effect}.{fn,fnUntraced}', intrinsic: keep }
  # An effect stands for its result.
  - { match: 'effect{,.Effect}.gen', intrinsic: invoke }
  - { match: '{@effect/ai,effect}.McpServer.layer{,Stdio,Http,HttpRouter}', server: true }
  - match: '{@effect/ai,effect}.{Tool,AiTool}.make'
    tool: { name: '0', description: 1.description, schema: 1.parameters, takes: object }
  # A toolkit is handed its handlers in a record, by the tools' names.
  - match: '{@effect/ai,effect}.{Toolkit,AiToolkit}.{make,merge}.{toLayer,toContext}'
    tool: { handler: '0', takes: object, registers: true }
  - { match: '{@effect/ai,effect}.{Toolkit,AiToolkit}.{make,merge}.of', intrinsic: first }
