name: Embedded JavaScript runtimes
language: typescript
packages: ['isolated-vm', 'quickjs-emscripten', 'vm2']
checked: isolated-vm 5.0.4, quickjs-emscripten 0.32.0 and vm2 3.12.2 (method names and the timeout option)
calls:
  - match:
      [
        'isolated-vm.Isolate',
        'quickjs-emscripten.{getQuickJS,getQuickJSSync,newQuickJS*WASMModule,newAsyncContext,newAsyncRuntime}',
      ]
    sandbox: { kind: embedded-runtime, network: closed, ephemeral: true }
  # vm2 shares the host's heap, so it counts as code run in the process.
  - match:
      - 'isolated-vm.**.{eval,evalClosure,compileScript,compileModule}{,Sync,Ignored}'
      - 'quickjs-emscripten.**.{evalCode,evalCodeAsync}'
      - 'vm2.{VM,NodeVM}.run'
    effects:
      {
        kind: execute,
        target: '0',
        shell: true,
        timeout: { value: timeout|this.timeout, unit: milliseconds },
      }
