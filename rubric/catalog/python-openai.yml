name: OpenAI
language: python
packages: ['openai']
checked: openai/openai-python at e43b4224 (method names)
calls:
  - match: 'openai.{OpenAI,AsyncOpenAI,AzureOpenAI,AsyncAzureOpenAI,Client,AsyncClient}'
    credential: { provider: openai }
  - match:
      - 'openai.**.completions.{create,parse,stream}'
      - 'openai.**.completions.{with_raw_response,with_streaming_response}.{create,parse}'
      - 'openai.{ChatCompletion,Completion}.{create,acreate}'
      - '?.chat.completions.{create,parse,stream}'
    model: { prompt: messages|prompt, tools: tools|functions }
  - match: ['openai.**.responses.{create,parse,stream}', '?.responses.{create,parse,stream}']
    model: { prompt: input, tools: tools }
  - { match: 'openai.types.**.{*ToolParam,FunctionDefinition}', intrinsic: record }
