name: Other model clients
language: typescript
packages: '{@mistralai/mistralai,cohere-ai,@cerebras/cerebras_cloud_sdk,@azure/openai,@huggingface/inference,replicate,elevenlabs,@elevenlabs/elevenlabs-js}'
checked: '@mistralai/mistralai 2.7.0, cohere-ai 8.1.0, @cerebras/cerebras_cloud_sdk 1.91.0, @huggingface/inference 4.13.30 and replicate 1.4.0 (method names); @azure/openai 2.0.0 (it holds types alone), @elevenlabs/elevenlabs-js 2.77.0 and elevenlabs 1.59.0 (the programs that they start are fixed players)'
calls:
  - match:
      - '@mistralai/mistralai.Mistral.{chat,agents}.{complete,stream,parse,parseStream}'
      - 'cohere-ai.CohereClient*{,.v2}.{chat,chatStream}'
      - '@cerebras/cerebras_cloud_sdk.**.completions.create'
      - '@huggingface/inference.**.{chatCompletion,chatCompletionStream}'
    model: { prompt: messages|message, tools: tools }
  - match: 'replicate.{run,stream}'
    effects: { kind: remote-read }
