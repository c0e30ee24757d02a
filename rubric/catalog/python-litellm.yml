name: LiteLLM
language: python
packages: ['litellm']
checked: BerriAI/litellm at 000ce7012 (the signature of `acompletion`, and the `LiteLLM` client); the other calls were not checked
calls:
  - match: 'litellm.**.{completion,acompletion,completion_with_retries,text_completion}'
    model: { prompt: messages|prompt|1, tools: tools|functions }
  - match: 'litellm.**.{responses,aresponses}'
    model: { prompt: input|0, tools: tools }
  - match: 'litellm.LiteLLM.chat.completions.create'
    model: { prompt: messages|0, tools: tools|functions }
