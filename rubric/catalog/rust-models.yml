name: Rust model clients
language: rust
packages: '{async_openai,genai,ollama_rs,aws_sdk_bedrockruntime}'
checked: 64bit/async-openai at ca74607, jeremychone/rust-genai at bd84fbb and pepperoni21/ollama-rs at b39b47f (signatures); async-openai 0.29.4 (`ChatCompletionToolArgs`); Bedrock was not checked
calls:
  - { match: '{async_openai,genai}.**.{tools,with_tools}', fields: { tools: '0' }, idiom: builder }
  - { match: 'genai.**.append_tool', fields: { tools: 0- }, idiom: builder }
  - { match: 'async_openai.**.FunctionObjectArgs.**.name', fields: { name: '0' } }
  - { match: 'async_openai.**.FunctionObjectArgs.**.parameters', fields: { parameters: '0' } }
  - match: 'async_openai.**.{FunctionObject,FunctionObjectArgs.**.build}'
    tool: { name: name|this.name, schema: parameters|this.parameters, takes: object, validates: false }
  - { match: 'async_openai.**.ChatCompletionToolArgs.**.function', fields: { function: '0' }, idiom: builder }
  - {
      match: 'async_openai.**.{chat,responses}.create{,_stream}{,_byot}',
      model: { prompt: '0', tools: 0.tools },
    }
  - { match: 'genai.**.exec_chat{,_stream}', model: { prompt: '1', tools: 1.tools } }
  - {
      match: 'ollama_rs.**.{send_chat_messages,send_chat_messages_stream,generate,generate_stream}',
      model: { prompt: '0' },
    }
  - { match: 'ollama_rs.**.send_chat_messages_with_history{,_stream}', model: { prompt: '1' } }
  - { match: 'aws_sdk_bedrockruntime.**.{converse,converse_stream,invoke_model}', model: { prompt: all } }
