name: Ollama
language: python
packages: ['ollama']
checked: ollama/ollama-python at 25b9329 (signatures)
calls:
  - match: ['ollama.{chat,generate}', 'ollama.{Client,AsyncClient}.{chat,generate}']
    model: { prompt: messages|prompt|1, tools: tools }
  - match: 'ollama{,.Client,.AsyncClient}.web_search'
    effects: { kind: remote-read }
  - match: 'ollama{,.Client,.AsyncClient}.web_fetch'
    effects: { kind: fetch, target: url|0 }
