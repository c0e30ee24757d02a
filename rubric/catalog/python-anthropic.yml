name: Anthropic
language: python
packages: ['anthropic']
checked: anthropics/anthropic-sdk-python at 009b0353 (the tool runner and its decorator)
calls:
  - match: 'anthropic.{Anthropic,AsyncAnthropic,Client,AsyncClient}'
    credential: { provider: anthropic }
  - match:
      - 'anthropic.**.messages.{create,stream,parse}'
      - 'anthropic.**.messages.{with_raw_response,with_streaming_response}.create'
      - '?.messages.{create,stream}'
    model: { prompt: messages, tools: tools }
  - match: 'anthropic.**.messages.tool_runner'
    agent: { tools: tools, prompt: messages }
    limits: { kind: steps, value: max_iterations }
  - match: 'anthropic.**.{beta_tool,beta_async_tool}'
    tool: { name: name, description: description, handler: '0', takes: named }
  - { match: 'anthropic.types.**.{,Beta}ToolParam', intrinsic: record }
