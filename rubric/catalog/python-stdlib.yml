name: Python standard library
language: python
packages:
  - '{builtins,__future__,abc,argparse,array,ast,asyncio,atexit,base64,binascii,bisect,calendar,codecs,collections,concurrent,configparser,contextlib,contextvars,copy,csv,ctypes,dataclasses,datetime,decimal,difflib,email,enum,errno,fcntl,filecmp,fnmatch,fractions,functools,gc,getpass,gettext,glob,gzip,hashlib,heapq,hmac,html,http,importlib,inspect,io,ipaddress,itertools,json,keyword,locale,logging,math,mimetypes,multiprocessing,numbers,operator,os,pathlib,pickle,pkgutil,platform,posixpath,pprint,pty,queue,random,re,readline,resource,runpy,secrets,select,selectors,shlex,shutil,signal,smtplib,socket,sqlite3,ssl,stat,statistics,string,struct,subprocess,sys,tarfile,tempfile,termios,textwrap,threading,time,token,tokenize,tomllib,traceback,tty,types,typing,unicodedata,urllib,uuid,warnings,weakref,webbrowser,xml,zipfile,zlib,zoneinfo}'
  - '{typing_extensions,aiofiles,anyio}'
checked: CPython 3.11 (signatures)
calls:
  # Values that the analysis follows.
  - {
      match: ['builtins.{list,tuple,set,frozenset,sorted,reversed,iter}', 'collections.deque'],
      intrinsic: items,
    }
  - { match: ['builtins.dict', 'collections.OrderedDict', 'types.SimpleNamespace'], intrinsic: record }
  - { match: 'collections.defaultdict', intrinsic: default-record }
  - { match: 'contextvars.ContextVar.set', intrinsic: hold }
  - { match: 'contextvars.ContextVar.get', intrinsic: held }
  - { match: 'builtins.enumerate', intrinsic: enumerate }
  - { match: 'builtins.range', intrinsic: range }
  - { match: 'builtins.{any,all}', intrinsic: any }
  - { match: 'builtins.bool', intrinsic: truth }
  - { match: 'builtins.len', intrinsic: length }
  - { match: 'builtins.{int,float}', intrinsic: number }
  - { match: ['builtins.str', 'os.fspath', 'textwrap.dedent', 'shlex.split'], intrinsic: text }
  - { match: 'builtins.min', intrinsic: min }
  - { match: 'builtins.max', intrinsic: max }
  - { match: 'builtins.next', intrinsic: item }
  - { match: 'builtins.type', intrinsic: class-of }
  - { match: 'builtins.dir', intrinsic: member-names }
  - { match: 'inspect.getmembers', intrinsic: members }
  - { match: 'builtins.globals', intrinsic: own-module }
  - { match: 'builtins.getattr', intrinsic: get-member }
  - { match: 'builtins.setattr', intrinsic: set-member }
  - { match: '{typing,typing_extensions}.cast', intrinsic: second }
  - { match: ['builtins.{exit,quit}', 'sys.exit', 'os._exit'], intrinsic: exit }
  - match:
      - 'asyncio.{run,create_task,ensure_future,shield,wait_for,run_coroutine_threadsafe}'
      - 'asyncio.**.{run_until_complete,create_task}'
      - '{copy.copy,copy.deepcopy,dataclasses.asdict,dataclasses.replace,types.MappingProxyType}'
      - 'contextlib.{closing,aclosing,*ExitStack.enter_context,*ExitStack.enter_async_context}'
      - '?.enter_async_context'
    intrinsic: first
  - { match: 'asyncio.gather', intrinsic: gather }
  - match: ['asyncio.to_thread', 'anyio.{run,to_thread.run_sync}', 'concurrent.**.submit', '?.add_task']
    intrinsic: invoke
  - { match: ['asyncio.**.run_in_executor', '?.run_in_executor'], intrinsic: invoke-second }
  - { match: 'functools.partial', intrinsic: partial }
  - match:
      - 'functools.{wraps,cache,lru_cache,singledispatch,total_ordering}'
      - 'contextlib.{contextmanager,asynccontextmanager}'
      - '{abc.abstractmethod,dataclasses.dataclass}'
      - '{typing,typing_extensions}.{override,final,overload,runtime_checkable,deprecated}'
    intrinsic: keep
  - { match: 'dataclasses.field', intrinsic: field }
  - { match: 'os.getenv', intrinsic: environment-variable }
  - { match: 'argparse.**.add_argument', intrinsic: option }
  - { match: '?.add_argument', intrinsic: option }
  - { match: ['argparse.**.{parse_args,parse_known_args}', '?.parse_args'], intrinsic: options }
  - { match: ['json.{load,loads}', 'tomllib.{load,loads}'], intrinsic: parse-data }
  - { match: ['re.{sub,subn}', 're.compile.{sub,subn}'], intrinsic: replace }
  - match: ['importlib.import_module', 'builtins.__import__']
    intrinsic: import
  - match:
      [
        'importlib.import_module',
        'builtins.__import__',
        'importlib.metadata.entry_points{,.select}',
        'runpy.{run_path,run_module}',
      ]
    when: { argument: 0|name|group }
    extension: { kind: plugin, url: 0|name }
  - match: 'importlib.{util.spec_from_file_location,machinery.SourceFileLoader}'
    extension: { kind: plugin, url: 1|location|path }

  # Paths and URLs.
  - match: ['pathlib.{Path,PurePath,PurePosixPath}', 'pathlib.**.joinpath', '{os.path,posixpath}.join']
    intrinsic: join-path
  - { match: 'urllib.parse.urljoin', intrinsic: join-path }
  - match: ['os.path.{abspath,normpath,expanduser,expandvars,dirname}', 'pathlib.**.{expanduser,absolute}']
    intrinsic: same-path
  - match: ['os.path.realpath', 'pathlib.**.resolve', '?.resolve']
    intrinsic: same-path
    returns: resolved
  - { match: ['os.path.{relpath,commonpath}'], returns: relative }
  - {
      match: ['os.path.basename', 'urllib.parse.{quote,quote_plus,urlencode}', 'shlex.{quote,join}'],
      returns: quoted,
    }
  - { match: 'pathlib.**.home', returns: home }
  - { match: ['pathlib.**.cwd', 'os.getcwd'], returns: cwd }
  - { match: 'tempfile.*', returns: temp }
  - { match: 'importlib.resources.*', returns: own-folder }
  - match: ['pathlib.**.is_relative_to', '?.is_relative_to']
    check: { kind: under, subject: this, against: '0' }
  - match: ['pathlib.**.relative_to', '?.relative_to']
    check: { kind: under, subject: this, against: '0', throws: true }
  - { match: ['ipaddress.ip_address', 'socket.{getaddrinfo,gethostbyname}'], returns: address }
  - { match: 're.{match,search,fullmatch}', check: { kind: pattern, subject: '1', against: '0' } }
  - { match: 're.compile.{match,search,fullmatch}', check: { kind: pattern, subject: '0', against: this } }
  - { match: 'fnmatch.{fnmatch,fnmatchcase}', check: { kind: pattern, subject: '0', against: '1' } }
  - { match: '{hmac,secrets}.compare_digest', check: { kind: signature, subject: all } }
  - {
      match: ['time.{time,monotonic,perf_counter,time_ns}', 'datetime.**.{now,utcnow}', 'asyncio.**.time'],
      returns: time,
    }
  - { match: ['uuid.uuid*', 'secrets.token_*'], returns: id }
  - { match: 'shlex.join', intrinsic: first, returns: quoted }
  - { match: ['{queue,asyncio,multiprocessing}.{Queue,SimpleQueue,LifoQueue}'], intrinsic: queue }
  - { match: 'uuid.UUID', returns: quoted }
  - { match: 'hashlib.*', returns: hashed }

  # Commands and code.
  - match: 'subprocess.{run,call,check_call,check_output,Popen}'
    effects: { kind: execute, target: 0|args, shell: shell, env: env, timeout: { value: timeout } }
  - match:
      ['subprocess.{getoutput,getstatusoutput}', 'os.{system,popen}', 'asyncio.**.create_subprocess_shell']
    effects: { kind: execute, target: 0|cmd, shell: true, env: env }
  - match: ['asyncio.**.create_subprocess_exec', 'os.{exec*,spawn*}', 'pty.spawn']
    effects: { kind: execute, target: '0', args: all, env: env }
  - match: 'anyio.{run_process,open_process}'
    effects: { kind: execute, target: 0|command, env: env }
  - { match: 'socket.{socket,create_connection}.{send,sendall,sendto}', effects: { kind: remote-write } }
  - { match: 'builtins.{eval,exec}', effects: { kind: execute, target: '0' } }
  - { match: 'subprocess.Popen.{communicate,wait}', limits: { kind: timeout, value: timeout } }
  - { match: 'asyncio.wait_for', limits: { kind: timeout, value: 1|timeout } }
  - { match: ['asyncio.timeout', 'anyio.{fail_after,move_on_after}'], limits: { kind: timeout, value: '0' } }
  - {
      match: '{asyncio,threading}.{Semaphore,BoundedSemaphore}',
      limits: { kind: concurrency, value: 0|value },
    }
  - { match: 'pickle.{load,loads}', extension: { kind: model-file } }

  # Files.
  - match: ['{builtins,io,codecs,aiofiles,gzip}.open', 'anyio.open_file']
    effects: { kind: open, target: 0|file, mode: 1|mode }
  - { match: 'pathlib.**.open', effects: { kind: open, target: this, mode: 0|mode } }
  - match: ['pathlib.**.{read_text,read_bytes,iterdir,glob,rglob}', '?.{read_text,read_bytes,iterdir,rglob}']
    effects: { kind: file-read, target: this }
  - match: ['pathlib.**.{write_text,write_bytes,touch,mkdir,rename,symlink_to}', '?.{write_text,write_bytes}']
    effects: { kind: file-write, target: this }
  - { match: ['pathlib.**.{unlink,rmdir}', '?.unlink'], effects: { kind: file-delete, target: this } }
  - { match: ['os.{listdir,scandir,walk}', 'glob.{glob,iglob}'], effects: { kind: file-read, target: '0' } }
  - match: ['pathlib.**.{iterdir,glob,rglob}', '?.{iterdir,rglob}', 'os.{scandir,walk}', 'glob.{glob,iglob}']
    lists: true
  - { match: 'os.{mkdir,makedirs}', effects: { kind: file-write, target: '0' } }
  - match: ['os.{rename,replace,symlink}', 'shutil.{copy,copy2,copyfile,copytree,move}']
    effects: { kind: file-write, target: '1' }
  - { match: ['os.{remove,unlink,rmdir}', 'shutil.rmtree'], effects: { kind: file-delete, target: '0' } }
  # 384 is 0o600.
  - { match: 'os.{chmod,fchmod}', when: { argument: 1|mode, is: 384 }, secret: owner-only-file }
  - { match: 'os.open', when: { argument: 2|mode, is: 384 }, secret: owner-only-file }
  - {
      match: ['pathlib.**.{chmod,touch}', '?.chmod'],
      when: { argument: 0|mode, is: 384 },
      secret: owner-only-file,
    }

  # The network and databases.
  # A request with a body is a POST, unless it names another method.
  - match: 'urllib.request.urlopen'
    when: [{ argument: 0.data|0.1|data|1 }, { argument: 0.method, not: true }]
    effects: { kind: http, target: 0.0|0.url|0|url, method: POST, timeout: { value: timeout } }
  - match: 'urllib.request.{urlopen,urlretrieve}'
    effects: { kind: http, target: 0.0|0.url|0|url, method: 0.method, timeout: { value: timeout } }
  - { match: 'smtplib.**.{sendmail,send_message}', effects: { kind: message } }
  - match: 'sqlite3.**.{execute,executemany,executescript}'
    effects: { kind: query, target: '0', parameters: '1' }

  # People and logs.
  - { match: 'builtins.input', asks: '0' }
  - { match: ['builtins.print', 'sys.{stdout,stderr}.write'], log: console }
  - { match: ['logging.**.{info,warning,error,critical,exception}', '?.logger.{info,warning}'], log: info }
  - { match: 'logging.{FileHandler,handlers.*FileHandler}', logFile: filename|0 }
  - { match: 'logging.basicConfig', logFile: filename }
  # AutoGen reports each tool call to the logger of this name.
  - { match: 'logging.getLogger', when: { argument: '0', is: EVENT_LOGGER_NAME }, narrates: true }
  - { match: ['logging.**.{debug,log}', '?.logger.debug'], log: debug }
