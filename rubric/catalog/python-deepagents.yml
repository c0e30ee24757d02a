name: Deep Agents
language: python
packages: ['deepagents', 'langchain_{daytona,modal,runloop,e2b,vercel_sandbox}']
checked: langchain-ai/deepagents at 23b83ad50 (create_deep_agent, backends and middleware)
calls:
  - match: &create 'deepagents.**.{create_deep_agent,async_create_deep_agent}'
    agent:
      tools: tools|1
      prompt: system_prompt|instructions
      subagents: subagents
      backend: backend
      hooks: middleware
      hookMethods: [wrap_tool_call, awrap_tool_call]
    provides: { tools: { name: task, effects: delegate } }
    limits: { kind: steps, default: 9999 }
  # Without a backend, files exist only in the run's state.
  - match: *create
    when: { argument: backend }
    provides:
      tools: &files
        - { name: ls, effects: file-read, usesBackend: true }
        - { name: read_file, effects: file-read, usesBackend: true }
        - { name: glob, effects: file-read, usesBackend: true }
        - { name: grep, effects: file-read, usesBackend: true }
        - { name: write_file, effects: file-write, usesBackend: true }
        - { name: edit_file, effects: file-write, usesBackend: true }
        - { name: delete, effects: file-delete, usesBackend: true }
        # The backend sets the timeout: this is the remote sandboxes' default, and the local shell's is 120.
        - { name: execute, effects: execute, usesBackend: true, timeout: 1800 }
  - match: 'deepagents.**.FilesystemMiddleware'
    when: { argument: backend }
    attached: true
    provides: { tools: *files, only: tools }
  - match: 'deepagents.**.SubAgentMiddleware'
    attached: true
    provides: { tools: { name: task, effects: delegate } }
  - match: *create
    when: { argument: interrupt_on }
    approval: { tools: interrupt_on }
  - match: *create
    when: { argument: memory }
    memory: { kind: instruction-file, path: memory }
  - match: *create
    when: { argument: skills }
    memory: { kind: instruction-file, path: skills }
  - match: 'deepagents.**.{MemoryMiddleware,SkillsMiddleware}'
    attached: true
    memory: { kind: instruction-file, path: sources }
  - match: 'deepagents.**.{SubAgent,CompiledSubAgent,AsyncSubAgent}'
    intrinsic: record
  - match: 'deepagents.**.create_deep_agent.**.{invoke,ainvoke,stream,astream,astream_events}'
    run: { prompt: input|0 }
    limits: { kind: steps, value: config.recursion_limit|1.recursion_limit }
  - match: 'deepagents.**.create_deep_agent.with_config'
    limits: { kind: steps, value: recursion_limit|0.recursion_limit|config.recursion_limit }

  - match: 'deepagents.**.{StateBackend,StoreBackend,FilesystemBackend,ContextHubBackend}'
    sandbox: { kind: none }
  - match: 'deepagents.**.StoreBackend'
    memory: { kind: store }
  - match: 'deepagents.**.LocalShellBackend'
    sandbox: { kind: host, env: env }
  - match:
      ['deepagents.**.LangSmithSandbox', 'langchain_{daytona,modal,runloop,e2b,vercel_sandbox}.**.*Sandbox']
    sandbox: { kind: remote-service, resourceLimits: true }
  # Commands always go to its default backend.
  - match: 'deepagents.**.CompositeBackend'
    intrinsic: first

  - match: 'deepagents.**.StateBackend.*'
    effects: []
  - match: 'deepagents.**.StoreBackend.{read,aread,ls,als,grep,agrep,glob,aglob,download_files,adownload_files}'
    effects: { kind: memory-read, parameters: this.namespace }
  - match: 'deepagents.**.StoreBackend.{write,awrite,edit,aedit,delete,adelete,upload_files,aupload_files}'
    effects: { kind: memory-write, parameters: this.namespace }
  - match: 'deepagents.**.LocalShellBackend.{execute,aexecute}'
    effects:
      {
        kind: execute,
        target: command|0,
        shell: true,
        timeout: { value: timeout|this.timeout, default: 120 },
      }
  - match:
      - '{deepagents,langchain_*}.**.{*Backend,*Sandbox,*BackendProtocol}.{execute,aexecute}'
      - '?.aexecute'
    effects: { kind: execute, target: command|0, shell: true, timeout: { value: timeout } }
  - match: '{deepagents,langchain_*}.**.{*Backend,*Sandbox,*BackendProtocol}.{read,aread,ls,als,ls_info,als_info,download_files,adownload_files}'
    effects: { kind: file-read, target: file_path|path|paths|0 }
  - match: '{deepagents,langchain_*}.**.{*Backend,*Sandbox,*BackendProtocol}.{grep,agrep,grep_raw,agrep_raw,glob,aglob,glob_info,aglob_info}'
    effects: { kind: file-read, target: path|1 }
  - match: '{deepagents,langchain_*}.**.{*Backend,*Sandbox,*BackendProtocol}.{write,awrite,edit,aedit,upload_files,aupload_files}'
    effects: { kind: file-write, target: file_path|files|0 }
  - match: '{deepagents,langchain_*}.**.{*Backend,*Sandbox,*BackendProtocol}.{delete,adelete}'
    effects: { kind: file-delete, target: file_path|0 }
