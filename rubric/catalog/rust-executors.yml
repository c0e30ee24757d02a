name: portable-pty, Bollard and libloading
language: rust
packages: '{portable_pty,bollard,libloading}'
partial: true
checked: the docs of portable-pty 0.4.0 (`CommandBuilder`, `spawn_command`) and wez/wezterm at 019de77fc (`try_clone_writer`), fussybeaver/bollard at 4a4a791 (signatures and fields) and nagisa/rust_libloading at 29b6ad0 (`Library::new`); `take_writer`, which public code implements, was not checked
calls:
  - { match: 'portable_pty.**.CommandBuilder.new', fields: { argv: 0- } }
  - { match: 'portable_pty.**.CommandBuilder.**.arg', fields: { argv: 0- }, idiom: builder }
  - { match: 'portable_pty.**.CommandBuilder.**.args', fields: { argv: '0' }, idiom: builder }
  - { match: 'portable_pty.**.CommandBuilder.**.{cwd,env}', idiom: builder }
  - {
      match: ['portable_pty.**.spawn_command', '?.slave.spawn_command'],
      effects: { kind: execute, target: 0.argv|0 },
    }
  - {
      match: 'portable_pty.**.{take_writer,try_clone_writer}.write{,_all}',
      effects: { kind: execute, target: '0', shell: true },
    }
  - match: 'bollard.**.create_container'
    sandbox:
      kind: container
      env: 1.env
      blocksNetwork: 1.network_disabled
      flags:
        --cap-drop: 1.host_config.cap_drop
        --cap-add: 1.host_config.cap_add
        --security-opt: 1.host_config.security_opt
        --read-only: 1.host_config.readonly_rootfs
        --privileged: 1.host_config.privileged
        --user: 1.user
        --network: 1.host_config.network_mode
        --volume: 1.host_config.binds
        --memory: 1.host_config.memory
        --cpus: 1.host_config.nano_cpus
        --pids-limit: 1.host_config.pids_limit
        --runtime: 1.host_config.runtime
        --rm: 1.host_config.auto_remove
    effects: { kind: execute, target: 1.cmd }
  - {
      match: ['bollard.**.create_exec', '?.create_exec'],
      sandbox: { kind: container },
      effects: { kind: execute, target: 1.cmd },
    }
  - { match: 'bollard.**.{*Options,*Config,*Body}{,.default}', effects: [] }
  - { match: 'libloading.**.Library.new', extension: { kind: plugin, url: '0' } }
