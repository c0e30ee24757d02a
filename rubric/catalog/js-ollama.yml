name: Ollama
language: typescript
packages: ['ollama']
checked: ollama 0.6.4 (signatures)
calls:
  - match: ['ollama.{chat,generate}', 'ollama.Ollama.{chat,generate}']
    model: { prompt: messages|prompt, tools: tools }
  - match: 'ollama{,.Ollama}.webSearch'
    effects: { kind: remote-read }
  - match: 'ollama{,.Ollama}.webFetch'
    effects: { kind: fetch, target: url }
