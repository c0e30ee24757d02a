name: Embedded runtimes and Landlock
language: rust
packages: '{deno_core,rquickjs,boa_engine,rhai,landlock}'
checked: the docs of deno_core 0.100.0 and 0.202.0 (`JsRuntime::new`, `execute_script`); DelSkayn/rquickjs at edfc45c, rhaiscript/rhai at f1f06ab9 and landlock-lsm/rust-landlock at 3dd4c82 (signatures); an example of boa-dev/boa at af69d02ce (`eval`)
calls:
  # Their code reaches what the program hands it. That is not followed, so the network counts as open.
  - match: 'deno_core.**.{execute_script,load_main_es_module_from_code,load_side_es_module_from_code}'
    sandbox: &runtime { kind: embedded-runtime }
    effects: { kind: execute, target: '1', shell: true }
  - match:
      [
        '{rquickjs,boa_engine}.**.eval',
        'rquickjs.**.eval_{promise,with_options}',
        'rhai.Engine.**.{eval,eval_expression,run}',
      ]
    sandbox: *runtime
    effects: { kind: execute, target: '0', shell: true }
  - match: 'rhai.Engine.**.{eval,eval_expression,run}_with_scope'
    sandbox: *runtime
    effects: { kind: execute, target: '1', shell: true }
  - { match: 'landlock.**.restrict_self', sandbox: { kind: os-profile } }
