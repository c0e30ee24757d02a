import type { FileRole } from './snapshot.js'
import { isUnder } from './tree.js'

interface Rule {
  role: FileRole
  /** Matches a folder's name at any depth. */
  folder?: RegExp
  /** Matches the file's name. */
  file?: RegExp
}

/** The first that matches decides. */
const RULES: Rule[] = [
  {
    role: 'vendored',
    folder: /^(_?vendor(ed)?|third[-_]?party|node_modules|site-packages|bower_components|\.yarn)$/,
  },
  {
    role: 'test',
    folder:
      /^((__)?(tests?|mocks?|\w*fixtures?|snapshots(?=__))(__)?|(unit|integration|e2e|smoke)[-_]?tests?|\w*smoke|test[-_]?(data|utils|helpers|fixtures)|testing|e2e|(auto[-_]?)?evals?|evaluations?|bench(marks?|es)?|cypress|fuzz_targets|\.storybook)$/,
    file: /^(test_.*|(?!run_).*_test|.*_test_(utils?|helpers?)|tests|conftest)\.py$|(^|[-_.])smoke[-_]?(tests?)?\.(py|[cm]?[jt]s)$|[.-](test|spec)(-d|\.\w+)?\.[cm]?[jt]sx?$|^(setup[-_.]?tests?|(vi)?test[-_.]?(setup|utils?|helpers?)|jest\.setup)\.[cm]?[jt]sx?$|\.(e2e|eval|bench|mock|stories)\.[cm]?[jt]sx?$|(^mock_.*|_mock|_test)\.go$|(^|_)tests?\.rs$/,
  },
  {
    role: 'example',
    folder:
      /^(_?examples?|samples?|demos?|cookbooks?|tutorials?|notebooks|quickstarts?|(example|sample)[-_]\w+s|\w+[-_](examples|samples|demos)|.*\{\{.*)$/,
  },
  {
    role: 'generated',
    folder:
      /^(dist|\w+-dist|dist-(c?js|esm?|types|ssr|electron|web|browser|server)|build|(__)?generated(__)?|\.next|\.nuxt|\.smithery)$/,
    file: /\.(min|bundle)\.(css|[cm]?js)$|_pb2(_grpc)?\.pyi?$|_pb\.[jt]s$|\.(generated|gen)\.[jt]sx?$|\.[cm]?js\.map$|(\.pb(\.gw)?|^zz_generated.*)\.go$/,
  },
  {
    role: 'docs',
    folder: /^(docs?|documentation|wiki|website|fern|docs?[-_]site)$/,
    file: /\.(mdx?|rst|adoc)$|^(licen[cs]e|notice|changelog)(\.txt)?$/,
  },
  {
    role: 'build',
    folder:
      /^(\.github|\.circleci|\.devcontainer|\.husky|\.claude|\.agents|\.cursor|\.codex|\.vscode|migrations|alembic|hack|xtask)$/,
    file: /.\.config\.[^.]+$|^(setup|noxfile|hatch_build)\.py$|^(gulpfile|gruntfile|esbuild|\.\w+rc)\.[cm]?[jt]s$|^(makefile|build\.rs|magefile\.go)$/,
  },
  {
    role: 'browser-ui',
    folder: /^(static|public|front-?end|ui|web-?views?([-_]ui)?)$/,
    file: /\.([jt]sx|vue|svelte|html|s?css)$/,
  },
]

/** Folders whose children are the packages of a monorepo. */
const WORKSPACES = /^(packages|apps|libs|services|plugins|extensions)$/

/**
 * What a file's path suggests. A file under `subpath` is judged from there, so that scanning
 * `examples/foo` treats its files as runtime. `packages` are the folders that hold a manifest.
 */
export function roleOf(path: string, subpath = '', packages: ReadonlySet<string> = new Set()): FileRole {
  const base = subpath !== '' && isUnder(path, subpath) ? `${subpath}/` : ''
  const names = path.slice(base.length).split('/')
  const folders = names.slice(0, -1).map((name) => name.toLowerCase())
  const file = names.at(-1)?.toLowerCase() ?? ''
  // Deeper down, `scripts` is as likely to be what the agent runs.
  const inScripts = folders.some(
    (name, depth) =>
      name === 'scripts' &&
      (depth === 0 ||
        WORKSPACES.test(folders[depth - 2] ?? '') ||
        packages.has(base + names.slice(0, depth).join('/'))),
  )
  const rule = RULES.find(
    (rule) =>
      (rule.role === 'build' && inScripts) ||
      rule.file?.test(file) ||
      folders.some((name) => rule.folder?.test(name)),
  )
  return rule?.role ?? 'runtime'
}

const MANIFEST = /\/(package\.json|pyproject\.toml|setup\.py|go\.mod|Cargo\.toml)$/

/** Sorted by code unit, which is the same in every locale. */
export function withRoles(paths: readonly string[], subpath: string): { path: string; role: FileRole }[] {
  const packages = new Set(
    paths.filter((path) => MANIFEST.test(path)).map((path) => path.replace(MANIFEST, '')),
  )
  return paths.toSorted().map((path) => ({ path, role: roleOf(path, subpath, packages) }))
}
