name: Other model clients
language: python
packages:
  - '{groq,together,cerebras,fireworks,mistralai,cohere,xai_sdk,dashscope,zhipuai,replicate,voyageai,elevenlabs}'
  - '{azure.ai.inference,llama_cpp,vllm,instructor,aisuite,any_llm}'
checked: groq/groq-python at 9620fde, mistralai/client-python at 05629d23, cohere-ai/cohere-python at bc495daa and 567-labs/instructor at cc679553 (method names); togethercomputer/together-python at eba5e5f, xai-org/xai-sdk-python at 4dab6a4, dashscope/dashscope-sdk-python at c0d7a0b, abetlen/llama-cpp-python at 3691546f and mozilla-ai/any-llm at f9499232 (signatures); andrewyng/aisuite at 00f909f63 (`create` and its tool loop); the others were not checked
calls:
  - match:
      - '{groq,together,cerebras,fireworks,zhipuai,instructor}.**.completions.create'
      - 'instructor.**.{from_*,completions,messages}.create{,_partial,_iterable,_with_completion}'
      - 'mistralai.**.{chat,agents}.{complete,stream,parse,parse_stream}{,_async}'
      - 'cohere.*Client*{,.v2}.{chat,chat_stream}'
      - 'azure.ai.inference.**.ChatCompletionsClient.complete'
      - '{llama_cpp.Llama.create_chat_completion,vllm.LLM.chat,vllm.LLM.generate}'
    model: { prompt: messages|message|prompt|0, tools: tools }
  # These take the model's name first.
  - match:
      - 'xai_sdk.**.chat.create'
      - 'dashscope.**.{Generation,MultiModalConversation}.call'
      - 'aisuite.**.completions.create'
      - 'any_llm.{completion,acompletion}'
    model: { prompt: messages|prompt|1, tools: tools }
  # Given a number of turns, it runs the tools itself.
  - match: 'aisuite.**.completions.create'
    when: { argument: max_turns }
    agent: { tools: tools }
    limits: { kind: steps, value: max_turns }
  - match: 'replicate.**.run'
    effects: { kind: remote-read }
