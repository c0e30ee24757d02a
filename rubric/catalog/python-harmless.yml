name: Python packages without effects
language: python
packages:
  # Parsers and formats
  - '{bs4,lxml,html5lib,html2text,markdownify,markdown,markdown_it,mistune,readability,readabilipy,selectolax,bleach,nh3}'
  - '{orjson,ujson,simplejson,json5,json_repair,msgpack,msgspec,xmltodict,defusedxml,frontmatter,ruamel.yaml,tomlkit}'
  - '{regex,pyparsing,lark,bashlex,sqlglot,sqlparse,pglast,libcst,jedi,parso,docstring_parser,tree_sitter,tree_sitter_*,jmespath,jsonpath_ng}'
  - '{chardet,charset_normalizer,idna,yarl,tldextract,packaging,semver,filetype,puremagic,protego}'
  # Validation and types
  - '{jsonschema,jsonref,marshmallow,cerberus,validators,email_validator,annotated_types,typeguard,beartype,dataclasses_json,dacite}'
  # Text, diffs, globs and templates
  - '{unidiff,diff_match_patch,deepdiff,rapidfuzz,thefuzz,Levenshtein,slugify,inflection,unidecode,emoji,ftfy,wcwidth}'
  - '{pathspec,wcmatch,jinja2,markupsafe,chevron}'
  # Terminal output
  - '{pygments,tabulate,prettytable,colorama,termcolor,tqdm,yaspin,halo,humanize,pyfiglet,textual}'
  # Dates, ids and numbers
  - '{dateutil,dateparser,pendulum,arrow,pytz,tzlocal,tzdata,isodate,croniter,ulid,shortuuid,nanoid,xxhash}'
  # Tokenisers
  - '{tiktoken,tokenizers,sentencepiece,rank_bm25}'
  # Retries, caches and helpers
  - '{tenacity,backoff,stamina,cachetools,async_lru,more_itertools,toolz,sortedcontainers,wrapt,deprecated}'
  - '{platformdirs,appdirs,filelock,certifi,distro,nest_asyncio,sniffio,exceptiongroup}'
  - '{retry,retrying,diskcache,aiocache,pydash,bidict,dpath,jsonpatch,jsonpointer,overrides,injector,traitlets,strenum,typing_inspection}'
  # Data structures and local computation
  - '{ruamel,tomli_w,pyjson5,ijson,markdown2,mdformat,docutils,griffe,astor,google.protobuf,zstandard,magic,giturlparse,phonenumbers,pycountry,babel,qrcode,segno}'
  - '{sklearn,statsmodels,nltk,spacy,jieba,snowballstemmer,textblob,fuzzywuzzy,langdetect,hnswlib,bm25s,chonkie,genai_prices,tokencost}'
  # Packaging, scheduling, event loops and metrics
  - '{setuptools,importlib_resources,argcomplete,pydantic_extra_types,uuid_utils,truststore,cron_descriptor}'
  - '{apscheduler,schedule,watchdog,watchfiles,uvloop,prometheus_client,colorlog,coloredlogs,pythonjsonlogger,starlette_context,setproctitle}'
  - '{alive_progress,progressbar,art,wrapt_timeout_decorator,timeout_decorator,typing_inspect,inflect,num2words,icalendar,vobject,gitignore_parser,grep_ast,pathvalidate,natsort}'
checked: tenacity 9.1.4, overrides 7.7.0, backoff 2.2.1, cachetools 7.2.0, async-lru 2.3.0, typeguard 4.6.0, Deprecated 1.3.1, tqdm 4.70.1, ruamel.yaml 0.19.1 and python-slugify 9.0.0 (the names in `calls`); the other calls, and that the packages have no effects, were not checked
calls:
  - match:
      [
        '{tenacity,stamina,retry,retrying}.retry',
        'overrides.override',
        '{,wrapt_}timeout_decorator.timeout',
        'backoff.on_*',
        'cachetools.cached',
        'async_lru.alru_cache',
        '{beartype.beartype,typeguard.typechecked,deprecated.deprecated}',
      ]
    intrinsic: keep
  - match: 'tqdm.**.tqdm'
    intrinsic: first
  - match: ['{orjson,ujson,simplejson,json5,json_repair,tomlkit}.{loads,load,parse}', 'ruamel.yaml.YAML.load']
    intrinsic: parse-data
  - match: '{platformdirs,appdirs}.user_*'
    returns: home
  - match: '{ulid.ULID,ulid.new,shortuuid.uuid,nanoid.generate}'
    returns: id
  - match: '{pendulum,arrow}.{now,utcnow}'
    returns: time
  # These leave nothing of a name that could climb out of a folder.
  - match: ['slugify.slugify', 'pathvalidate.sanitize_filename']
    returns: quoted
