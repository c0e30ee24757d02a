name: Ollama
language: typescript
packages: ['ollama']
checked: Not checked against a source.
calls:
  - match: ['ollama.{chat,generate}', 'ollama.Ollama.{chat,generate}']
    model: { prompt: messages|prompt, tools: tools }
