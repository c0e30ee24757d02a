name: Other model clients
language: typescript
packages: '{@mistralai/mistralai,cohere-ai,@cerebras/cerebras_cloud_sdk,@azure/openai,@huggingface/inference,replicate,elevenlabs,@elevenlabs/elevenlabs-js}'
checked: Not checked against a source.
calls:
  - match:
      - '@mistralai/mistralai.Mistral.chat.{complete,stream}'
      - 'cohere-ai.CohereClient*.{chat,chatStream}'
      - '@cerebras/cerebras_cloud_sdk.**.completions.create'
      - '@huggingface/inference.**.{chatCompletion,chatCompletionStream}'
    model: { prompt: messages|message, tools: tools }
  - match: 'replicate.run'
    effects: { kind: remote-read }
