name: Embedded runtimes and Landlock
language: rust
packages: '{deno_core,rquickjs,boa_engine,rhai,landlock}'
checked: the docs of deno_core 0.100.0 and 0.202.0 (`JsRuntime::new`, `execute_script`); the others were not checked
calls:
  # Their code reaches what the program hands it. That is not followed, so the network counts as open.
  - match: 'deno_core.**.{execute_script,load_main_es_module_from_code,load_side_es_module_from_code}'
    sandbox: &runtime { kind: embedded-runtime }
    effects: { kind: execute, target: '1', shell: true }
  - match: ['{rquickjs,boa_engine}.**.eval', 'rhai.Engine.**.{eval,eval_expression,run}']
    sandbox: *runtime
    effects: { kind: execute, target: '0', shell: true }
  - { match: 'landlock.**.restrict_self', sandbox: { kind: os-profile } }
