name: Go standard library
language: go
packages:
  - '{builtins,bufio,bytes,cmp,context,embed,errors,expvar,flag,fmt,iter,maps,plugin,reflect,slices,sort,strconv,strings,syscall,unique,unsafe,weak}'
  - '{archive,compress,container,crypto,database,debug,encoding,go,hash,html,image,io,log,math,mime,net,os,path,regexp,runtime,sync,testing,text,time,unicode}{,/*}'
  - 'golang_org/x/{exp,sync,sys,term,text,mod}{,/*}'
checked: Go 1.25 (signatures, and that a nil Cmd.Env inherits the environment)
calls:
  # Values that the analysis follows.
  - { match: 'fmt.Sprintf', idiom: format }
  - { match: 'fmt.Sprint', intrinsic: text }
  - { match: 'strconv.{Atoi,ParseInt,ParseUint,ParseFloat,ParseBool}', idiom: parse }
  - { match: 'time.ParseDuration', idiom: parse }
  - { match: 'strconv.{Itoa,FormatInt,FormatUint,FormatFloat,FormatBool}', returns: number }
  - match:
      - 'time.Duration'
      - 'encoding/json.RawMessage'
      - 'net/http.HandlerFunc'
      - '{slices,maps,golang_org/x/exp/slices,golang_org/x/exp/maps}.{Clone,Clip,Compact,CompactFunc,Collect,Sorted,SortedFunc,Grow}'
      - 'slices.{Values,Sort,SortFunc,SortStableFunc,Reverse}'
      - 'strings.Repeat'
      - 'reflect.ValueOf'
      - 'sort.{Slice,SliceStable,Strings}'
      - 'sync.{OnceFunc,OnceValue,OnceValues}'
      - 'context.{WithCancel,WithCancelCause}'
      - '{strings,bytes}.{TrimSpace,Trim,TrimLeft,TrimRight,TrimPrefix,TrimSuffix}'
    intrinsic: first
  - { match: '{maps,golang_org/x/exp/maps}.Keys', intrinsic: keys }
  - { match: '{maps,golang_org/x/exp/maps}.Values', intrinsic: values }
  - { match: 'maps.Copy', intrinsic: merge }
  - { match: 'slices.Concat', idiom: concat }
  - { match: 'context.WithValue', idiom: into-context }
  - { match: 'context.**.Value', idiom: from-context }
  - { match: 'cmp.Or', idiom: first-set }
  - { match: ['builtins.min', 'math.Min'], intrinsic: min }
  - { match: ['builtins.max', 'math.Max'], intrinsic: max }
  - { match: ['strings.EqualFold', 'bytes.Equal'], idiom: equals }
  - { match: '{strings,bytes}.HasPrefix', sameAs: startsWith }
  - { match: '{strings,bytes}.HasSuffix', sameAs: endsWith }
  - { match: '{strings,bytes,slices,golang_org/x/exp/slices}.{Contains,ContainsAny}', sameAs: includes }
  - { match: '{slices,golang_org/x/exp/slices}.ContainsFunc', sameAs: some }
  - { match: 'strings.ToLower', sameAs: toLowerCase }
  - { match: 'strings.ToUpper', sameAs: toUpperCase }
  - { match: 'strings.{Split,SplitN}', sameAs: split }
  - { match: 'strings.{Replace,ReplaceAll}', sameAs: replaceAll }
  - { match: 'regexp.**.ReplaceAll{,String,LiteralString,Func,StringFunc}', idiom: mask }
  - { match: 'regexp.*.Match{,String}', check: { kind: pattern, subject: '0', against: this } }
  - {
      match: ['regexp.Match{,String}', '{path,path/filepath}.Match'],
      check: { kind: pattern, subject: '1', against: '0' },
    }
  - { match: 'encoding/{json,xml}.Unmarshal', fields: { source: '0' }, idiom: decode }
  - { match: 'encoding/{json,xml}.NewDecoder.Decode', fields: { source: this }, idiom: decode }
  - match:
      - '{sync,sync/atomic}.*.Store'
      - '{strings.Builder,bytes.Buffer}.Write{,String,Rune,Byte}'
      - 'net/http.**.Header.{Set,Add}'
      - 'net/http.**.SetBasicAuth'
    idiom: store
  - { match: '{sync,sync/atomic}.*.Load', idiom: load }
  - { match: '{strings.Builder,bytes.Buffer}.{String,Bytes}', idiom: contents }
  - { match: ['io.LimitReader'], idiom: read-limit }
  - { match: ['os.Exit', 'log.{Fatal,Fatalf,Fatalln,Panic,Panicf}'], intrinsic: exit }
  - { match: 'time.{Now,Since}', returns: time }
  - { match: 'crypto/{sha256,sha512,sha1,md5}.*', returns: hashed }
  - {
      match: ['crypto/hmac.Equal', 'crypto/subtle.ConstantTimeCompare'],
      check: { kind: signature, subject: all },
    }
  - { match: 'crypto/cipher.NewGCM', secret: encryption }

  # Settings.
  - { match: 'os.Getenv', idiom: variable }
  - { match: 'os.LookupEnv', idiom: variable-is-set }
  - { match: 'os.Environ', returns: environment }
  - {
      match: 'flag.**.{Bool,String,Int,Int64,Uint,Uint64,Float64,Duration}',
      when: { argument: '2' },
      fields: { name: '0', default: '1' },
      idiom: flag,
    }
  - {
      match: 'flag.**.{Bool,String,Int,Int64,Uint,Uint64,Float64,Duration}Var',
      fields: { name: '1', default: '2' },
      idiom: flag,
    }

  # Paths and URLs.
  - { match: ['{path,path/filepath}.Join', 'net/url.JoinPath'], intrinsic: join-path }
  - { match: '{path,path/filepath}.{Abs,Clean,Dir,FromSlash,ToSlash}', intrinsic: same-path }
  - { match: 'path/filepath.EvalSymlinks', intrinsic: same-path, returns: resolved }
  - { match: 'path/filepath.Rel', returns: relative }
  - { match: 'path/filepath.IsLocal', check: { kind: under, subject: '0' } }
  - {
      match: ['{path,path/filepath}.Base', 'net/url.{PathEscape,QueryEscape}', 'net/url.**.Encode'],
      returns: quoted,
    }
  - { match: 'net/url.{Parse,ParseRequestURI}', intrinsic: join-path }
  - { match: 'net/url.**.String', fields: { text: this }, idiom: same }
  - { match: ['net/{url,http}.**.Hostname', '?.Hostname'], returns: host }
  - { match: 'os.{UserHomeDir,UserConfigDir,UserCacheDir}', returns: home }
  - { match: 'os.Getwd', returns: cwd }
  - { match: 'os.{TempDir,MkdirTemp,CreateTemp}', returns: temp }
  - { match: 'os.Executable', returns: own-folder }
  - { match: ['net.**.{ParseIP,LookupIP,LookupIPAddr,LookupHost}', 'net/netip.ParseAddr'], returns: address }
  - match: '{net,net/netip,?}.**.{IsPrivate,IsLoopback,IsLinkLocalUnicast}'
    check: { kind: internal-address, subject: this }

  # Commands. A command is taken to run where it is made, with the fields that it is given later.
  - { match: 'os/exec.Command', fields: { argv: 0- }, effects: { kind: execute, target: argv, env: Env } }
  - match: 'os/exec.CommandContext'
    fields: { argv: 1- }
    effects: { kind: execute, target: argv, env: Env, timeout: &deadline { value: 0.timeout } }
  - { match: ['syscall.Exec', 'os.StartProcess'], effects: { kind: execute, target: '1' } }
  - { match: 'plugin.Open', extension: { kind: plugin, url: '0' } }
  - {
      match: 'context.WithTimeout{,Cause}',
      fields: { timeout: '1' },
      limits: { kind: timeout, value: timeout },
    }
  - match: ['golang_org/x/sync/semaphore.NewWeighted', 'golang_org/x/sync/errgroup.**.SetLimit']
    limits: { kind: concurrency, value: '0' }

  # Files.
  - {
      match: 'os.{OpenRoot,Root}.{Open,OpenFile,Create,ReadFile,WriteFile,Remove,RemoveAll,Mkdir,MkdirAll}',
      idiom: confined,
    }
  - match: ['{os,os.OpenRoot,os.Root,io/ioutil}.{ReadFile,ReadDir,Open}', 'path/filepath.{Walk,WalkDir,Glob}']
    effects: { kind: file-read, target: '0' }
  - { match: 'path/filepath.Glob', lists: true }
  - match: '{os,os.OpenRoot,os.Root,io/ioutil}.{WriteFile,Create,Mkdir,MkdirAll,Truncate}'
    effects: { kind: file-write, target: '0' }
  - { match: 'os.{Rename,Symlink,Link}', effects: { kind: file-write, target: '1' } }
  - { match: '{os,os.OpenRoot,os.Root}.{Remove,RemoveAll}', effects: { kind: file-delete, target: '0' } }
  - { match: '{os,os.OpenRoot,os.Root}.OpenFile', effects: { kind: open, target: '0', mode: '1' } }
  # 384 is 0o600.
  - { match: 'os.{WriteFile,OpenFile,Chmod}', when: { argument: last, is: 384 }, secret: owner-only-file }

  # The network and databases.
  - { match: 'net/http.NewRequest', fields: { Method: '0', URL: '1', Body: '2' } }
  - {
      match: 'net/http.NewRequestWithContext',
      fields: { Method: '1', URL: '2', Body: '3', timeout: 0.timeout },
    }
  - match: ['net/http.{Client,DefaultClient}.Do', '?.Do']
    when: { argument: 0.URL }
    fields: { json: 0.Body.0.0 }
    effects:
      kind: http
      target: 0.URL
      method: 0.Method
      redirects: &redirects { option: follows, followed: true }
      timeout: { value: this.Timeout|0.timeout }
    idiom: redirects
  - { match: 'net/http.{Client,DefaultClient}.Do', effects: { kind: http, target: '0', method: '0' } }
  - match: 'net/http{,.Client,.DefaultClient}.{Get,Head}'
    effects: { kind: http, target: '0', redirects: *redirects, timeout: { value: this.Timeout } }
    idiom: redirects
  - match: 'net/http{,.Client,.DefaultClient}.{Post,PostForm}'
    fields: { json: 2.0.0 }
    effects: { kind: http, target: '0', method: POST, timeout: { value: this.Timeout } }
  - { match: 'net/http{,.NewServeMux,.ServeMux}.{HandleFunc,Handle}', route: { event: '0', handler: '1' } }
  - { match: 'net/http.ListenAndServe{,TLS}', listens: { host: '0' } }
  - { match: 'net/http.Server.ListenAndServe{,TLS}', listens: { host: this.Addr } }
  - { match: 'net/smtp.SendMail', effects: { kind: message } }
  # A prepared statement is given only its parameters.
  - { match: 'database/sql.**.{Stmt,StmtContext,Prepare,PrepareContext}.*', effects: [] }
  - match: 'database/sql.**.{Query,QueryRow,Exec,Prepare}'
    effects: { kind: query, target: '0', parameters: '1' }
  - match: ['database/sql.**.{Query,QueryRow,Exec,Prepare}Context', '?.{Query,QueryRow,Exec}Context']
    effects: { kind: query, target: '1', parameters: '2', timeout: *deadline }

  # People and logs.
  - { match: 'fmt.{Scan,Scanln,Scanf}', asks: prompt }
  - {
      match: 'bufio.{NewReader,NewScanner}.{ReadString,ReadLine,ReadRune,Text}',
      when: { argument: this.0, is: Stdin },
      asks: prompt,
    }
  - { match: 'fmt.{Print,Printf,Println}', log: console }
  - { match: 'fmt.{Fprint,Fprintf,Fprintln}', when: { argument: '0', is: [Stdout, Stderr] }, log: console }
  - { match: 'log.**.{Print,Printf,Println}', log: info }
  # A handler with a higher level drops these.
  - match: 'log/slog.New.**.Info{,Context}'
    when: { argument: this.0.1.Level, is: [LevelWarn, LevelError] }
    idiom: pairs
    log: debug
  - { match: 'log/slog.**.{Info,Warn,Error,Log}{,Context,Attrs}', idiom: pairs, log: info }
  - { match: 'log/slog.**.Debug{,Context}', idiom: pairs, log: debug }
