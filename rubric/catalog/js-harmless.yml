name: JavaScript packages without effects
language: typescript
packages:
  # Parsers and formats
  - '{parse5,htmlparser2,node-html-parser,linkedom,turndown,html-to-text,@mozilla/readability,sanitize-html,dompurify,he,entities}'
  - '{marked,marked-terminal,markdown-it,unified,remark,remark-*,rehype-*,mdast-util-*,unist-util-*,front-matter}'
  - '{json5,jsonc-parser,jsonrepair,partial-json,superjson,fast-xml-parser,xml2js,papaparse,csv-parse,csv-stringify,ini,qs,eventsource-parser}'
  - '{acorn,@babel/parser,@babel/types,web-tree-sitter,tree-sitter,tree-sitter-*,shell-quote,node-sql-parser,semver,mime,mime-types,iconv-lite,chardet,tldts}'
  # Validation and types
  - '{ajv,ajv-formats,joi,yup,valibot,arktype,superstruct,validator,@sinclair/typebox,typebox,zod-validation-error,type-fest,@types/*}'
  # Text, diffs, globs and templates
  - '{diff,diff-match-patch,fast-diff,parse-diff,fuse.js,fuzzysort,fastest-levenshtein,slugify,sanitize-filename,filenamify,change-case,pluralize,dedent,escape-string-regexp}'
  - '{minimatch,micromatch,picomatch,ignore,mustache,handlebars}'
  # Terminal output
  - '{chalk,picocolors,kleur,colors,ansi-*,strip-ansi,wrap-ansi,string-width,boxen,ora,cli-table3,cli-spinners,cli-highlight,highlight.js,figures,figlet,gradient-string,log-symbols,log-update,ink,ink-*,react}'
  # Dates, ids and numbers
  - '{date-fns,date-fns-tz,dayjs,luxon,moment,ms,pretty-ms,pretty-bytes,bytes,cron-parser,uuid,nanoid,ulid,@paralleldrive/cuid2,decimal.js,bignumber.js}'
  # Tokenisers
  - '{tiktoken,js-tiktoken,gpt-tokenizer,@anthropic-ai/tokenizer}'
  # Retries, caches and helpers
  - '{p-retry,async-retry,exponential-backoff,axios-retry,async-mutex,lru-cache,quick-lru,lodash,lodash-es,es-toolkit,remeda,ramda,immer,deepmerge,fast-deep-equal}'
  - '{eventemitter3,env-paths,https-proxy-agent,http-proxy-agent,tslib,reflect-metadata}'
  - '{rxjs,ts-pattern,neverthrow,zustand,@reduxjs/toolkit,mitt,p-defer,p-debounce,throttleit,node-cache,node-cron,cron,croner,signal-exit,proper-lockfile}'
  # Data structures and local computation
  - '{json-schema,json-schema-to-*,zod-from-json-schema,@standard-schema/*,@valibot/*,comment-json,strip-json-comments,@toon-format/toon,jmespath,graphql,graphql-tag}'
  - '{camelcase,camelcase-keys,snakecase-keys,fast-json-stable-stringify,safe-stable-stringify,libphonenumber-js,lz-string,uri-js,normalize-url,node-html-markdown,@mixmark-io/domino,isbinaryfile}'
  - '{minisearch,fzf,shiki,@shikijs/*,prismjs,clsx,tailwind-merge,cli-progress,listr2,terminal-link,i18next,mathjs,qrcode-terminal,typescript,prettier}'
  # Lookups of the machine, and of its own package
  - '{which,find-up,pkg-dir,untildify,xdg-basedir,is-wsl,is-docker,ci-info,get-port,node-machine-id,@vscode/ripgrep,pkce-challenge,proxy-agent,socks-proxy-agent,prom-client}'
checked: node-machine-id 1.1.12 (a fixed command), proper-lockfile 4.1.2 (a lock folder) and cron 4.4.2 (it starts a job that is given as text, which is left out); the other packages, and the names in `calls`, were not checked
calls:
  - match: ['{p-retry,async-retry}', 'exponential-backoff.backOff', 'async-mutex.Mutex.runExclusive']
    intrinsic: invoke
  - match: '{lodash,lodash-es,es-toolkit}.{cloneDeep,memoize,once,debounce,throttle}'
    intrinsic: first
  - match: ['{lodash,lodash-es,es-toolkit}.{merge,assign}', 'deepmerge']
    intrinsic: merge
  - match: '{json5,jsonc-parser}.parse'
    intrinsic: parse-data
  - match: 'shell-quote.quote'
    returns: quoted
  - match: 'env-paths'
    returns: home
  - match: '{uuid.v4,uuid.v7,nanoid.nanoid,ulid.ulid,@paralleldrive/cuid2.createId}'
    returns: id
  # These leave nothing of a name that could climb out of a folder.
  - match: '{slugify,sanitize-filename,filenamify}'
    returns: quoted
