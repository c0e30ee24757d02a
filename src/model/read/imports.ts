/** Whether a module that is loaded by name is somebody else's code. */
import { deepMarks, spell, stringOf, textsOf } from '../flow/inspect.js'
import { MARK, RUN_TIME } from '../flow/marks.js'
import { atomsOf, type Value } from '../flow/values.js'
import { nodesIn, wordsIn } from '../outline/bodies.js'
import { snakeCase } from '../snake-case.js'
import { callersOf, type Role } from './reach.js'
import { callsIn as callsAmong } from './search.js'

const BY_NAME = /(^|\.)(import_module|__import__|import|createRequire)$/
const FOR_EXTENSIONS = /plugin|extension|addon|skill|custom|external|third_?party|hook|playbook|tool/
/** Loaders of a package's own parts, and of dependencies that it may lack. */
const FOR_DEPENDENCIES =
  /^__getattr__$|lazy|optional|(^|_)(available|installed|dependenc(y|ies))(_|$)|^_?try_import/
/** A module under a named package, or data. */
const OWN_NAME = /^(\.|\w+\.)|\*\.\w+$(?<!\.(py|[cm]?[jt]s))/
/** A bare name with a folder after it is a package that is installed with the program. */
const IN_A_PACKAGE = /^(?!(plugin|extension|node_module)s?\/)(@[\w-]+\/)?\w[\w-]*\/[\w/-]*\*/
const RESOLVES = /(require|createRequire|meta)\.resolve$/i
const BUILD_OUTPUT = /\/(dist|build)\/[\w/-]{1,200}\.[cm]?js$/

/** A path that starts from where a named dependency lies. */
const isInDependency = (source: Value | undefined): boolean =>
  !(deepMarks(source) & (RUN_TIME | MARK.cwd | MARK.home)) &&
  callsAmong([source]).some(
    ({ call: { path, args } }) => RESOLVES.test(path) && /^[@\w]/.test(stringOf(args.positional[0]) ?? ''),
  )

function isOwn(source: Value | undefined, isByName: boolean): boolean {
  // `require.resolve('name/package.json')` is that name.
  const resolved = atomsOf(source, 'external').flatMap(({ path, call }) =>
    RESOLVES.test(path) ? textsOf(call?.args.positional[0]) : [],
  )
  const texts = [...textsOf(source), ...resolved].map(spell)
  if (texts.some((text) => text.endsWith('/package.json')) || isInDependency(source)) return true
  const marks = deepMarks(source)
  if (marks & MARK['own-folder']) return true
  // `./plugins/x.js` and `.agent/tools/x.py` under the working directory are whatever the workspace holds.
  if (marks & (MARK.cwd | MARK.home)) return false
  // A dependency that the code names is installed with it.
  const isDependency =
    isByName && texts.length > 0 && texts.every((text) => /^[\w@/-]+$/.test(text) || IN_A_PACKAGE.test(text))
  return isDependency || texts.some((text) => OWN_NAME.test(text) || BUILD_OUTPUT.test(text))
}

/** The function goes through the modules of a package that is already imported, and asks for nobody else's. */
function walksOwnPackage({ caller }: Role<'extension'>): boolean {
  const body = caller.invocation.closure?.definition.body ?? []
  const words = wordsIn(body)
  const walks =
    words.includes('__path__') && words.some((word) => /^(iter_modules|walk_packages)$/.test(word))
  const isPrefixed = nodesIn(body).some(
    (node) => node.kind === 'template' && wordsIn([node]).find((word) => word !== '.') === '__package__',
  )
  return (walks || isPrefixed) && !words.some((word) => /plugin|extension|addon|entry_?points/i.test(word))
}

export function whatIsLoaded(
  found: Role<'extension'>,
  source: Value | undefined,
): 'own-code' | 'outside-code' | 'unclear' {
  const isByName = BY_NAME.test(found.call.path)
  // The name of a group of entry points says nothing of who fills it.
  if (/entry_?points(\.select)?$/.test(found.call.path)) return 'outside-code'
  // `pathToFileURL(path).href` is that path.
  const paths = source?.options.flatMap(({ atom }) =>
    atom.kind === 'external' && atom.path.includes('pathToFileURL') ? (atom.call?.args.positional ?? []) : [],
  )
  if ([source, ...(paths ?? [])].some((each) => isOwn(each, isByName))) return 'own-code'
  if (!isByName || deepMarks(source) & (MARK.cwd | MARK.home)) return 'outside-code'
  if (walksOwnPackage(found)) return 'own-code'
  const [own = '', caller = ''] = callersOf(found).map(({ invocation: { closure } }) =>
    closure?.definition.name === '__getattr__' ? '__getattr__' : snakeCase(closure?.definition.name ?? ''),
  )
  const file = found.call.site.file.split('/').at(-1) ?? ''
  // A module of tools imports the program's own parts as well.
  const names = [own, caller, file.replace('tool', '')]
  if (names.some((name) => FOR_EXTENSIONS.test(name))) return 'outside-code'
  return FOR_DEPENDENCIES.test(own) ? 'own-code' : 'unclear'
}
