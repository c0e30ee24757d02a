/** What a call into a dependency that the catalog does not know might do, going by its name. */
import { valuesIn } from '../flow/inspect.js'
import { MAKES_A_CLIENT } from '../flow/lost-objects.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall } from '../flow/trace.js'
import { wordsOf } from '../named-for-code.js'
import type { Effect, EffectKind } from '../subject.js'

export const REMOTE: EffectKind[] = ['remote-read', 'remote-write', 'remote-delete', 'message']

/** The first word of a method on an API client. */
const VERBS: [RegExp, EffectKind][] = [
  [/^(get|list|search|describe|retrieve|fetch|lookup|query|read|find|info|count)$/, 'remote-read'],
  [/^(delete|destroy|terminate|purge|remove)$/, 'remote-delete'],
  [/^(send|reply|notify)$/, 'message'],
  [
    /^(create|update|patch|put|post|upload|publish|deploy|cancel|merge|queue|insert|edit|modify|(un)?archive|unpublish|approve|revert|restore|rename)$/,
    'remote-write',
  ],
]

/** Any object may have such a method, so the added ones count only on one that is named as a client. */
const CLIENT_VERBS: [RegExp, EffectKind][] = [
  ...VERBS,
  [/^(all|iter)$/, 'remote-read'],
  [
    /^(capture|refund|transfer|pause|resume|retry|rerun|rebuild|trigger|restart|scale|(re)?submit|resend|(un)?assign|invite|grant|revoke|enable|disable|unblock|move)$/,
    'remote-write',
  ],
]

const kindOfVerb = (word = '', verbs = VERBS): EffectKind | undefined =>
  verbs.find(([pattern]) => pattern.test(word))?.[1]

/** Methods that format, convert or listen to what a service has answered. */
const ON_DATA =
  /^(format|string|unix|to_?(string|json|dict|iso\w*|locale\w*|fixed)|isoformat|strftime|model_dump\w*|as_dict|join|sort|slice|flat(_?map)?|(last_?)?index_?of|on|once|pipe|safe_?parse)$/i
const CONVERTS = /^(stringify|escape|encode|serialize|slugify)$/
const MAKES_AN_ERROR = /^[A-Z]\w*(Error|Exception)$/
const SETS_UP = /^((create|[nN]ew|make|get)_?[cC]lient$|[A-Z])/
const LOG_LEVEL = /^(trace|debug|info|warn|warning|error|fatal|log|child)(f|w|ln)?$/i

/** Words anywhere in a dotted name that leave a kind of effect open. */
const HINTS: [RegExp, EffectKind[]][] = [
  [
    /^(exec(?!utions$|utives?$|utables?$)\w*|eval(?!uations?$)\w*|spawn|shell|command|cmd|script|sandbox|kernel|interpreter|terminal|pty|repl|run)$/,
    ['execute'],
  ],
  // Whoever can type can open a terminal.
  [/^(keyboard|keystrokes?|hotkey|adb|applescript|osascript)$/, ['execute']],
  [/^(sql|cypher)$/, ['query']],
  [/^(browser|page|navigate|goto|crawl\w*|scrape\w*|download|url)$/, ['browse', 'fetch']],
  [/^(file|files|path|dir|fs|save|write)$/, ['file-read', 'file-write']],
  [/^(memory|memories|remember|vector\w*|checkpointer)$/, ['memory-read', 'memory-write']],
  [/^(client|api|sdk|request|call|invoke|service)$/, REMOTE],
]

const PLAINLY_RUNS =
  /\b(eval|spawn|shell|script|sandbox|interpreter|terminal|pty|repl|exec\b|key(board|stroke)|hotkey|adb|(apple|osa)script|(run|execute) (command|cmd|code))/
/** A package whose own function is called so is there to run things. */
const PACKAGE_RUNS = /^[\w@/-]+\.(run|execute)$/

/** The way to the object was lost, but the field that held it says what it is. */
const LOST_CLIENT = /^\?(\.\w+){0,8}\.\w*(client|api|sdk)\./i
const STORE = /^(db|database|cursor|cluster|conn|connection|pool|sql\w*|warehouse)$/
/** What the service has defined, and the caller only sets going or waits for. */
const RUNS_A_JOB = /^(poll|wait)|^execute_?(analy[sz]\w+|search|report|payment|order|trade|transfer)$/i
const RUNS_STATEMENT = /^(query|execute|exec|sql|raw|(run|execute|raw)_?(query|sql|statement))$/i

export function isUncatalogued(call: LibraryCall, { catalog, project }: Machine): boolean {
  if (call.entries.length === 0 && LOST_CLIENT.test(call.path)) return true
  if (call.entries.length > 0 || /^(\?|builtins\.|globalThis\.|options:)/.test(call.path)) return false
  return catalog.librariesOf(project.language, call.path).every(({ partial }) => partial)
}

export function guessEffect(
  call: LibraryCall,
): Pick<Effect, 'kind' | 'reach' | 'inferred' | 'couldBe' | 'faint' | 'service'> | undefined {
  const [service = '', ...names] = call.path.split('.')
  const method = names.at(-1) ?? ''
  const steered = valuesIn(call.args).length > 0 && (call.marks & MARK.model) !== 0
  if (ON_DATA.test(method) || CONVERTS.test(wordsOf(method || service).at(-1) ?? '')) return undefined
  if (MAKES_AN_ERROR.test(method) && !call.callee?.call) return undefined
  // What is asked of the client is the effect. A client's own `createClient` makes a customer.
  if (MAKES_A_CLIENT.test(method) && service !== '?' && !call.callee?.call && SETS_UP.test(method))
    return undefined
  if (
    LOG_LEVEL.test(method) &&
    wordsOf(call.path.slice(0, -method.length)).some((word) => /^log(s|ger|ging)?$/.test(word))
  )
    return undefined
  // Some clients put the verb last, as in `userDelete`. There `query` or `list` may as well be a noun.
  const last = kindOfVerb(/^(delete|create|update|edit)$/.exec(wordsOf(method).at(-1) ?? '')?.[0])
  const isNamedOne =
    (names.length > 1 && service.endsWith('/client')) ||
    names.slice(0, -1).some((name) => /(api|client|service)$/i.test(name) || /^API[A-Z]/.test(name))
  const kind =
    kindOfVerb(wordsOf(method)[0], isNamedOne ? CLIENT_VERBS : VERBS) ??
    (/^[a-z]/.test(method) ? last : undefined)
  // A client is made once, from settings. An object that is made from the model's values is only data.
  const onClient =
    service === '?' ||
    (call.callee?.call !== undefined && (isNamedOne || !((call.receiver?.marks ?? 0) & MARK.model)))
  const isStatement = RUNS_STATEMENT.test(method) && (call.args.positional[0]?.marks ?? 0) & MARK.model
  if (isStatement && wordsOf([service, ...names.slice(0, -1)].join('.')).some((word) => STORE.test(word)))
    return { kind: 'unknown', reach: 'part', couldBe: ['query', ...REMOTE] }
  if (kind && onClient)
    return { kind, reach: steered ? 'part' : 'fixed', inferred: true, ...(service !== '?' && { service }) }
  if (!steered) return undefined
  if (service === 'dynamic') return { kind: 'unknown', reach: 'part', couldBe: ['execute', ...REMOTE] }
  // On a service's client, `run` starts a job there and `path` is a part of a URL.
  const words = isNamedOne
    ? wordsOf(method).filter((word) => /^(exec|eval|shell|sql)/.test(word) && !RUNS_A_JOB.test(method))
    : wordsOf([call.path, ...call.args.named.keys()].join('.'))
  // An engine for queries runs those, and no programs. A remote procedure is its service's, whatever its name.
  if (/quer(y|ies)/i.test(names.slice(0, -1).join()) || /gql|graphql|^(xml|json)rpc|^zeep/i.test(call.path))
    return { kind: 'unknown', reach: 'part', couldBe: REMOTE }
  const hinted = HINTS.flatMap(([pattern, kinds]) => (words.some((word) => pattern.test(word)) ? kinds : []))
  const couldBe = [...new Set([...hinted, ...(kind ? [kind] : []), ...(onClient ? REMOTE : [])])]
  const faint = !PLAINLY_RUNS.test(wordsOf(call.path).join(' ')) && !PACKAGE_RUNS.test(call.path)
  return { kind: 'unknown', reach: 'part', couldBe, ...(faint && hinted.includes('execute') && { faint }) }
}
