name: Rust logs, prompts, secrets and settings
language: rust
packages:
  - '{anyhow,thiserror,eyre,color_eyre,miette,serde,serde_*,toml,schemars,clap,async_trait,async_stream,once_cell,lazy_static,parking_lot,dashmap,indexmap,itertools,rayon}'
  - '{tracing,tracing_subscriber,tracing_appender,log,env_logger,chrono,time,jiff,uuid,rand,regex,fancy_regex,base64,hex,sha2,blake3,bytes,semver,strum,derive_more,urlencoding,percent_encoding,mime,mime_guess}'
  - '{dirs,dirs_next,home,directories,tempfile,shellexpand,shlex,shell_words,which,glob,glob_match,globset,walkdir,ignore,grep,grep_*,infer,similar,html2md,html2text,scraper,pulldown_cmark,colored,console,indicatif,unicode_width,unicode_segmentation,textwrap,crossterm,ratatui}'
  - '{dialoguer,inquire,secrecy,keyring,dotenv,dotenvy,governor,axum,tower,tower_http,subtle}'
checked: open-source-cooperative/keyring-rs at 57fbfe1, console-rs/dialoguer at 864ddcc and dotenvy 0.15.7 (function names); mikaelmello/inquire at 3d5b654 (signatures); the others were not checked
calls:
  - { match: 'serde_json.{to_value,to_string,to_string_pretty,to_vec}', intrinsic: first }
  - { match: '{serde_*,toml}.{from_str,from_slice,from_value,from_reader}', intrinsic: parse-data }
  - { match: 'grep{,_searcher}.**.search_path', effects: { kind: file-read, target: '1' } }
  - { match: '{tracing,log}.{info,warn,error,event}', log: info }
  - { match: '{tracing,log}.{debug,trace}', log: debug }
  - { match: 'tracing.{span,info_span}', log: span }
  - { match: '{chrono,time,jiff}.**.now{,_utc}', returns: time }
  - { match: 'uuid.Uuid.{new_v4,now_v7}', returns: id }
  - { match: '{sha2,blake3}.**.{digest,finalize,hash}', returns: hashed }
  - {
      match:
        [
          'urlencoding.encode',
          'percent_encoding.utf8_percent_encode',
          '{shlex,shell_words}.{quote,try_quote}',
        ],
      returns: quoted,
    }
  - { match: '{regex,fancy_regex}.**.is_match', check: { kind: pattern, subject: '0', against: this } }
  - { match: '{regex,fancy_regex}.**.{replace,replace_all}', idiom: mask }
  - { match: '{dirs,dirs_next,home,directories}.**.*{_dir,Dirs.new,Dirs.from}', returns: home }
  - { match: 'tempfile.**.{tempdir,new}', returns: temp }
  - {
      match: ['walkdir.WalkDir.new', 'ignore.{Walk,WalkBuilder}.new', 'glob.glob'],
      effects: { kind: file-read, target: '0' },
    }
  - { match: 'dialoguer.**.with_prompt', fields: { prompt: '0' } }
  - { match: 'dialoguer.**.interact{,_opt,_text,_on,_on_opt,_text_on}', asks: this.prompt }
  - { match: 'inquire.{Confirm,Select}.**.prompt{,_skippable}', asks: this.0 }
  - { match: 'secrecy.Secret{,String,Box}.{new,from}', secret: secret-type }
  - { match: 'secrecy.**.expose_secret', fields: { text: this.0 }, idiom: same }
  - { match: 'keyring.Entry.new', secret: keychain }
  - { match: '{dotenv,dotenvy}.{dotenv,dotenv_override}', memory: { kind: dotenv } }
  - { match: '{dotenv,dotenvy}.{from_path,from_filename}{,_override}', memory: { kind: dotenv, path: '0' } }
  - { match: 'governor.Quota.per_{second,minute,hour}', limits: { kind: rate, value: '0' } }
  - { match: 'axum.**.route', route: { event: '0', handler: '1.0' } }
  - { match: 'subtle.**.ct_eq', check: { kind: signature, subject: all } }
