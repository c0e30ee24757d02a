name: LiteLLM
language: python
packages: ['litellm']
checked: Not checked against a source.
calls:
  - match: 'litellm.**.{completion,acompletion,completion_with_retries,text_completion}'
    model: { prompt: messages|prompt|1, tools: tools|functions }
  - match: 'litellm.**.{responses,aresponses}'
    model: { prompt: input|0, tools: tools }
