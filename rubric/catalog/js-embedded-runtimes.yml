name: Embedded JavaScript runtimes
language: typescript
packages: ['isolated-vm', 'quickjs-emscripten', 'vm2']
checked: Not checked against a source.
calls:
  - match: ['isolated-vm.Isolate', 'quickjs-emscripten.{getQuickJS,newQuickJSWASMModule,newAsyncContext}']
    sandbox: { kind: embedded-runtime, network: closed, ephemeral: true }
  # vm2 shares the host's heap, so it counts as code run in the process.
  - match:
      - 'isolated-vm.**.{eval,evalSync,evalClosure,compileScript,compileScriptSync,compileModule}'
      - 'quickjs-emscripten.**.{evalCode,evalCodeAsync}'
      - 'vm2.{VM,NodeVM}.run'
    effects:
      {
        kind: execute,
        target: '0',
        shell: true,
        timeout: { value: timeout|this.timeout, unit: milliseconds },
      }
