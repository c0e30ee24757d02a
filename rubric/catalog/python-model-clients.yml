name: Other model clients
language: python
packages:
  - '{groq,together,cerebras,fireworks,mistralai,cohere,xai_sdk,dashscope,zhipuai,replicate,voyageai,elevenlabs}'
  - '{azure.ai.inference,llama_cpp,vllm,instructor,aisuite,any_llm}'
checked: Not checked against a source.
calls:
  - match:
      - '{groq,together,cerebras,fireworks,zhipuai,instructor,aisuite}.**.completions.create'
      - 'mistralai.**.chat.{complete,complete_async,stream,stream_async}'
      - 'cohere.*Client*.{chat,chat_stream}'
      - 'xai_sdk.**.chat.create'
      - 'dashscope.**.{Generation,MultiModalConversation}.call'
      - 'azure.ai.inference.**.ChatCompletionsClient.complete'
      - '{llama_cpp.Llama.create_chat_completion,vllm.LLM.chat,vllm.LLM.generate,any_llm.completion,any_llm.acompletion}'
    model: { prompt: messages|message|prompt|0, tools: tools }
  - match: 'replicate.**.run'
    effects: { kind: remote-read }
