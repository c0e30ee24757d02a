name: Go packages without effects
language: go
packages:
  - '{pkg/errors,google/uuid,samber/lo,hashicorp/go-multierror,hashicorp/go-version,Masterminds/semver,dustin/go-humanize,fatih/color,cenkalti/backoff,patrickmn/go-cache,muesli/cache2go,hashicorp/golang-lru}{,/*}'
  - '{tidwall/*,PaesslerAG/gval,PaesslerAG/jsonpath,jmespath/go-jmespath,buger/jsonparser,bytedance/sonic,json-iterator/go,invopop/jsonschema,santhosh-tekuri/jsonschema,xeipuuv/gojsonschema,go-playground/validator,yosida95/uritemplate,google/go-cmp,google/go-querystring}{,/*}'
  - '{microcosm-cc/bluemonday,JohannesKaufmann/html-to-markdown,yuin/goldmark,alecthomas/chroma,golang_org/x/net/html,sergi/go-diff,aymanbagabas/go-udiff,pmezard/go-difflib,sahilm/fuzzy,lithammer/fuzzysearch,gobwas/glob,google/shlex}{,/*}'
  - '{charm_land,charmbracelet}/{bubbles,bubbletea,lipgloss,glamour,x/ansi,x/exp}{,/*}'
  - '{go_opentelemetry_io/*,prometheus/client_golang/prometheus*,prometheus/common/*,google_golang_org/protobuf/*,google_golang_org/grpc/codes,google_golang_org/grpc/status,olekukonko/tablewriter,mattn/go-isatty,rivo/uniseg,zeebo/xxh3,cespare/xxhash}'
  - '{go-git/go-git/plumbing/format/gitignore,sabhiram/go-gitignore,xhit/go-str2duration,prometheus/prometheus/promql/parser,prometheus/prometheus/model/*,go-jose/go-jose,buf_build/gen/go/*/protocolbuffers/*}{,/*}'
  - '{schollz/progressbar,cheggaaa/pb,briandowns/spinner,jedib0t/go-pretty,muesli/termenv,muesli/reflow,mattn/go-runewidth,pkoukk/tiktoken-go,tiktoken-go/tokenizer,oklog/ulid,rs/xid,shopspring/decimal,araddon/dateparse,gabriel-vasile/mimetype,mattn/go-shellwords,kballard/go-shellquote,iancoleman/strcase,adrg/xdg}{,/*}'
checked: samber/lo at f75f390 (signatures); the other calls, and that the packages have no effects, were not checked
calls:
  - { match: 'go_opentelemetry_io/otel{,/trace}.**.Tracer.Start', log: span }
  - { match: 'google/uuid.New{,String}', returns: id }
  - { match: 'samber/lo.{ToPtr,FromPtr,Uniq}', intrinsic: first }
  - { match: 'samber/lo.Contains', sameAs: includes }
  - { match: 'samber/lo.Filter', sameAs: filter }
  - { match: 'samber/lo.Map', sameAs: map }
