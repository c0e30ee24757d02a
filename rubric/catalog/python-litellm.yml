name: LiteLLM
language: python
packages: ['litellm']
checked: BerriAI/litellm at 000ce7012 (the signature of `acompletion`, and the `LiteLLM` client), 02a1809b4 (`messages`) and 001662e3e (`aresponses`); text completions were not checked
calls:
  - match: 'litellm.**.{completion,acompletion,completion_with_retries,messages.create,messages.acreate}'
    model: { prompt: messages|1, tools: tools|functions }
  - match: 'litellm.**.{text_completion,atext_completion}'
    model: { prompt: prompt|0 }
  - match: 'litellm.**.{responses,aresponses}'
    model: { prompt: input|0, tools: tools }
  - match: 'litellm.LiteLLM.chat.completions.create'
    model: { prompt: messages|0, tools: tools|functions }
  - { match: 'litellm.**.ChatCompletionToolParam{,FunctionChunk}', intrinsic: record }
