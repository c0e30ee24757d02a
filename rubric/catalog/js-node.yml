name: Node.js
language: typescript
packages:
  - '{globalThis,assert,async_hooks,buffer,child_process,console,crypto,dns,events,fs,http,http2,https,module,net,os,path,perf_hooks,process,querystring,readline,sqlite,stream,string_decoder,timers,tls,tty,url,util,v8,vm,worker_threads,zlib}'
  - '{fs-extra,graceful-fs}'
checked: '@types/node 20 (signatures)'
calls:
  # Values that the analysis follows.
  - { match: 'util.parseArgs', intrinsic: options }
  - { match: 'globalThis.{Set,Array.from}', intrinsic: items }
  - { match: 'globalThis.{Map,WeakMap,Object.fromEntries}', intrinsic: record }
  - { match: 'async_hooks.AsyncLocalStorage.{run,enterWith}', intrinsic: hold }
  - { match: 'async_hooks.AsyncLocalStorage.getStore', intrinsic: held }
  - { match: 'globalThis.Object.assign', intrinsic: merge }
  - { match: 'globalThis.Object.keys', intrinsic: keys }
  - { match: 'globalThis.Object.values', intrinsic: values }
  - { match: 'globalThis.Object.entries', intrinsic: entries }
  - match: ['globalThis.{Object.freeze,Promise.resolve,Promise.all,structuredClone}', 'util.promisify']
    intrinsic: first
  - { match: 'globalThis.Proxy', intrinsic: proxy }
  - { match: 'globalThis.Promise.race', intrinsic: item }
  - { match: 'globalThis.Promise', intrinsic: promise }
  - { match: 'globalThis.Boolean', intrinsic: truth }
  - { match: 'globalThis.{Number,parseInt,parseFloat,Number.parseInt,Number.parseFloat}', intrinsic: number }
  - { match: 'globalThis.String', intrinsic: text }
  - { match: 'globalThis.Math.min', intrinsic: min }
  - { match: 'globalThis.Math.max', intrinsic: max }
  - { match: 'globalThis.JSON.parse', intrinsic: parse-data }
  - { match: '{globalThis.process,process}.exit', intrinsic: exit }
  - { match: ['events{,.EventEmitter}.{on,once,addListener}'], intrinsic: listen }
  - { match: 'events{,.EventEmitter}.emit', intrinsic: emit }
  - { match: '{globalThis.process,process}.loadEnvFile', memory: { kind: dotenv, path: '0' } }
  # In a browser extension.
  - match: 'globalThis.{localStorage.setItem,chrome.storage.local.set,chrome.storage.sync.set,chrome.storage.item.set}'
    effects: { kind: memory-write }
  - match: 'globalThis.chrome.tabs.{create,update}'
    effects: [{ kind: browse, target: url }, { kind: fetch, target: url }]
  - match: 'globalThis.chrome.{debugger.sendCommand,scripting.executeScript,tabs.goBack,tabs.remove}'
    effects: { kind: browse }
  - { match: 'globalThis.import', extension: { kind: plugin, url: '0' } }

  # Paths and URLs.
  - { match: ['path.**.{join,resolve}', '{globalThis,url}.URL'], intrinsic: join-path }
  - { match: 'path.**.{normalize,dirname}', intrinsic: same-path }
  - {
      match: '{fs,fs-extra}.**.{realpath,realpathSync,realpathSync.native}',
      intrinsic: same-path,
      returns: resolved,
    }
  - { match: 'path.**.relative', returns: relative }
  - { match: ['path.**.basename', 'globalThis.{encodeURIComponent,URLSearchParams}'], returns: quoted }
  - { match: 'os.homedir', returns: home }
  - { match: '{globalThis.process,process}.cwd', returns: cwd }
  - { match: ['os.tmpdir', 'fs.**.mkdtemp*'], returns: temp }
  - { match: 'url.fileURLToPath', returns: own-folder }
  - { match: 'dns.**.{lookup,resolve*}', returns: address }
  - { match: 'crypto.timingSafeEqual', check: { kind: signature, subject: all } }
  - { match: 'globalThis.{Date,Date.now,performance.now}', returns: time }
  - { match: '{crypto,globalThis.crypto}.randomUUID', returns: id }
  - { match: 'crypto.createHash', returns: hashed }
  - { match: 'crypto.createCipheriv', secret: encryption }

  # Commands and code.
  - match: 'child_process.{exec,execSync}'
    effects:
      {
        kind: execute,
        target: '0',
        shell: true,
        env: env,
        timeout: &ms { value: timeout, unit: milliseconds },
      }
  - match: 'child_process.{spawn,spawnSync,execFile,execFileSync,fork}'
    effects: { kind: execute, target: '0', args: '1', shell: shell, env: env, timeout: *ms }
  - { match: 'globalThis.Deno.Command', effects: { kind: execute, target: '0', args: args, env: env } }
  - { match: 'worker_threads.Worker', when: { argument: eval }, effects: { kind: execute, target: '0' } }
  - match: 'globalThis.Bun.{spawn,spawnSync}'
    effects: { kind: execute, target: cmd|0, env: env, timeout: *ms }
  # `Object.getPrototypeOf(async () => {}).constructor` is the only way to the constructor of async functions.
  - { match: 'globalThis.Object.getPrototypeOf', intrinsic: first }
  - { match: 'globalThis.Reflect.get', intrinsic: get-member }
  - { match: 'globalThis.{eval,Function}', effects: { kind: execute, target: last } }
  - match: 'vm.{runInContext,runInNewContext,runInThisContext,Script}'
    effects: { kind: execute, target: '0', timeout: *ms }

  # Files.
  - { match: '{fs,fs-extra,graceful-fs}.**.{stat,lstat}{,Sync}', returns: result }
  - match: '{fs,fs-extra,graceful-fs}.**.{readFile,readdir,readJson,createReadStream,opendir}{,Sync}'
    effects: { kind: file-read, target: '0' }
  - match: '{fs,fs-extra,graceful-fs}.**.{writeFile,appendFile,outputFile,writeJson,createWriteStream,mkdir,ensureDir,truncate}{,Sync}'
    effects: { kind: file-write, target: '0' }
  - match: '{fs,fs-extra,graceful-fs}.**.{rename,copyFile,cp,copy,move,symlink}{,Sync}'
    effects: { kind: file-write, target: '1' }
  - match: '{fs,fs-extra,graceful-fs}.**.{unlink,rm,rmdir,remove,emptyDir}{,Sync}'
    effects: { kind: file-delete, target: '0' }
  - { match: 'fs.**.open{,Sync}', effects: { kind: open, target: '0', mode: '1' } }
  # 384 is 0o600.
  - { match: 'fs.**.writeFile{,Sync}', when: { argument: mode, is: 384 }, secret: owner-only-file }
  - { match: 'fs.**.chmod{,Sync}', when: { argument: '1', is: 384 }, secret: owner-only-file }

  # The network.
  - { match: 'globalThis.Request', fields: { url: '0' } }
  - { match: 'globalThis.Request.clone', fields: { url: this.url, method: this.method } }
  - match: 'globalThis.fetch'
    effects:
      kind: http
      target: '0'
      method: method|1.method
      redirects: { option: redirect, followed: true }
      timeout: { value: signal, unit: milliseconds }
  - match: '{http,https}.{get,request}'
    effects: { kind: http, target: hostname|0, method: method, timeout: *ms }
  - { match: '{http,https}.createServer', route: { handler: last } }
  - { match: '{http,https}.createServer.listen', listens: { host: 1|host } }
  - { match: 'sqlite.**.{exec,prepare}', effects: { kind: query, target: '0' } }

  # People and logs.
  - { match: ['readline.**.question', '?.question', 'globalThis.{confirm,prompt}'], asks: '0' }
  - match: ['globalThis.console.{log,info,warn,error}', '{globalThis.process,process}.{stdout,stderr}.write']
    log: console
  - { match: 'globalThis.console.debug', log: debug }
