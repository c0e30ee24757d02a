name: Rust standard library and Tokio
language: rust
packages: '{builtins,pathlib,std,core,alloc,tokio,tokio_util,tokio_stream,futures,futures_util,async_std,fs_err,dunce}'
checked: Rust 1.95.0 (the names in `fs`, `env` and `process::Command`) and tokio-rs/tokio at ea91b33ca (`fs`, `process` and `timeout`); andrewhickman/fs-err at 382d966 (function names); the others were not checked
calls:
  - match:
      - 'tokio{,.task,.task.JoinSet.new}.{spawn,spawn_local}'
      - 'tokio.**.block_on'
      - '{std.path.Path,std.path.PathBuf,std.ffi.OsStr,std.ffi.OsString}.{new,from}'
      - 'futures{,_util}.**.{join_all,try_join_all,iter}'
      - 'std.mem.take'
    intrinsic: first
  - { match: ['tokio.task.{spawn_blocking,block_in_place}', 'std.thread.spawn'], intrinsic: invoke }
  - { match: ['builtins.min', 'std.cmp.min'], intrinsic: min }
  - { match: 'std.process.exit', intrinsic: exit }
  - { match: '{std,tokio}.time.{Instant,SystemTime}.now', returns: time }
  - { match: 'tokio.time.timeout', intrinsic: second, limits: { kind: timeout, value: '0' } }
  - { match: 'tokio.sync.Semaphore.**.{,try_}acquire*', limits: { kind: concurrency, value: this.0 } }

  # Settings and paths.
  - { match: 'std.env.{var,var_os}', intrinsic: environment-variable }
  - { match: 'std.env.{vars,vars_os}', returns: environment }
  - { match: 'std.env.current_dir', returns: cwd }
  - { match: 'std.env.temp_dir', returns: temp }
  - { match: 'std.env.home_dir', returns: home }
  - { match: 'std.env.current_exe', returns: own-folder }
  - { match: '{std.fs,tokio.fs,fs_err,dunce}.canonicalize', intrinsic: same-path, returns: resolved }
  - {
      match: '{std,?}.**.{is_private,is_loopback,is_link_local}',
      check: { kind: internal-address, subject: this },
    }

  # Commands.
  - { match: '{std,tokio}.process.Command.new', fields: { argv: 0- } }
  - { match: '{std,tokio}.process.Command.**.{arg,raw_arg}', fields: { argv: 0- }, idiom: builder }
  - { match: '{std,tokio}.process.Command.**.args', fields: { argv: '0' }, idiom: builder }
  - { match: '{std,tokio}.process.Command.**.env_clear', fields: { env: 0- }, idiom: builder }
  - {
      match: '{std,tokio}.process.Command.**.envs',
      when: { argument: this.env },
      fields: { env: '0' },
      idiom: builder,
    }
  - match: '{std,tokio}.process.Command.**.{env,envs,env_remove,current_dir,stdin,stdout,stderr,kill_on_drop,process_group,creation_flags,uid,gid,groups,arg0,pre_exec}'
    idiom: builder
  - match: '{std,tokio}.process.Command{,.new,.from}.{output,status,spawn,exec}'
    fields: { argv: this.argv }
    effects: { kind: execute, target: argv|this, env: this.env }

  # Files.
  - match: '{std.fs,tokio.fs,async_std.fs,fs_err,fs_err.tokio}.{read,read_to_string,read_dir,File.open}'
    effects: { kind: file-read, target: '0' }
  - match: '{std.fs,tokio.fs,async_std.fs,fs_err,fs_err.tokio}.{write,File.create,File.create_new}'
    effects: { kind: file-write, target: '0' }
  - {
      match:
        [
          '{std.fs,tokio.fs,async_std.fs,fs_err,fs_err.tokio}.{rename,copy,hard_link}',
          '{std.os.unix.fs,tokio.fs}.symlink',
        ],
      effects: { kind: file-write, target: '1' },
    }
  - match: '{std.fs,tokio.fs,async_std.fs,fs_err,fs_err.tokio}.{remove_file,remove_dir,remove_dir_all}'
    effects: { kind: file-delete, target: '0' }
  - match: '{std,tokio}.fs.{OpenOptions,File.options}.**.{write,append,create,create_new,truncate}.**.open'
    effects: { kind: file-write, target: '0' }
  - { match: '{std,tokio}.fs.{OpenOptions,File.options}.**.open', effects: { kind: file-read, target: '0' } }
  # 384 is 0o600.
  - {
      match: '{std,tokio}.**.{mode,set_mode,from_mode}',
      when: { argument: '0', is: 384 },
      secret: owner-only-file,
    }

  # The network, people and logs.
  - { match: '{std,tokio}.net.TcpStream.connect', effects: { kind: fetch, target: '0' } }
  - { match: '{std,tokio}.net.TcpListener.bind', listens: { host: '0' } }
  - { match: '{std,tokio}.io.stdin.**.{read_line,lines}', asks: prompt }
  - { match: 'builtins.{print,println,eprint,eprintln}', log: console }
  # What `#[macro_use] extern crate` brings in.
  - { match: 'builtins.{info,warn,error}', log: info }
  - { match: 'builtins.{debug,trace}', log: debug }
