name: Ollama
language: python
packages: ['ollama']
checked: Not checked against a source.
calls:
  - match: ['ollama.{chat,generate}', 'ollama.{Client,AsyncClient}.{chat,generate}']
    model: { prompt: messages|prompt|1, tools: tools }
