name: DSPy
language: python
packages: ['dspy']
checked: stanfordnlp/dspy at 4ed377ee9 (signatures and defaults)
calls:
  - match: 'dspy.**.ReAct'
    agent: { tools: tools|1 }
    limits: { kind: steps, value: max_iters|2, default: 20 }
  - match: 'dspy.**.CodeAct'
    agent: { tools: tools|1 }
    limits: { kind: steps, value: max_iters|2, default: 5 }
    provides: { tools: { name: python, effects: execute } }
  - match: 'dspy.**.{Predict,ChainOfThought}'
    model: { prompt: all }
  - match: 'dspy.**.Tool'
    tool: { name: name|1, description: desc|2, handler: func|0, takes: named }
  # Pyodide inside Deno, with no permissions but those that it is given.
  - match: 'dspy.**.{PythonInterpreter,CodeAct}'
    sandbox: { kind: embedded-runtime, network: closed, allowedHosts: enable_network_access }
  - match: 'dspy.**.PythonInterpreter.execute'
    effects: { kind: execute, target: code|0, shell: true }
