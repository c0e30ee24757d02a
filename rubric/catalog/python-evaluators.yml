name: Jupyter, IPython and expression evaluators
language: python
packages:
  [
    'jupyter_client',
    'IPython',
    'ipykernel',
    'sympy',
    'numexpr',
    'asteval',
    'simpleeval',
    'code',
    'RestrictedPython',
  ]
checked: jupyter/jupyter_client at 8d760b1e (the signature of `execute`) and CPython 3 (`code`); ipython 8.12.3, sympy 1.14.0, numexpr 2.14.2, asteval 1.0.10, simpleeval 1.0.8 and zopefoundation/RestrictedPython at bd256e6 (signatures); ipython/ipykernel at 06e178628 (the client in the same process)
calls:
  - match: '{jupyter_client,ipykernel.inprocess}.**.{execute,execute_interactive}'
    effects: { kind: execute, target: code|0, shell: true, timeout: { value: timeout } }
  - match: ['IPython.**.{run_cell,run_cell_async,system}', '?.run_cell']
    effects: { kind: execute, target: raw_cell|0, shell: true }
  # SymPy parses text with `eval`. The other three filter what they evaluate, in the same process.
  - match:
      - 'sympy.**.{sympify,parse_expr}'
      - '{numexpr.evaluate,asteval.Interpreter.eval,simpleeval.simple_eval,simpleeval.*Eval*.eval}'
    effects: { kind: execute, target: '0' }
  - match: 'code.Interactive{Console,Interpreter}.{push,runsource,runcode}'
    effects: { kind: execute, target: '0', shell: true }
  # What these compile is then run by `exec`, in the same process.
  - match: ['code.compile_command', 'RestrictedPython.compile_restricted{,_exec,_eval}']
    intrinsic: first
