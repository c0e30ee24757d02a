/** How secrets are protected. */
import type { FunctionDefinition } from '../../extract/facts.js'
import { libraryBases } from '../flow/classes.js'
import { deepMarks, defaultsOf, select, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { atomsOf } from '../flow/values.js'
import { loggerFilters } from '../outline/log-content.js'
import { filtersSecrets, hidesOneValue } from '../outline/masks.js'
import { followsFailure } from '../outline/mishaps.js'
import { snakeCase } from '../snake-case.js'
import type { SecretHandling } from '../subject.js'
import { callLabel, control, distinct, groupBy } from './facts.js'
import { handedFilters, resultFilters, secretFields } from './handed-filters.js'
import type { Hook } from './hooks.js'
import { callersOf, stepsOf, type Reached, type Role } from './reach.js'
import { writesRecord } from './stored-entries.js'
import { carries, hasEffects, secretsIn, wordsIn } from './search.js'
import type { TracedTool } from './tools.js'

type Sink = NonNullable<SecretHandling['covers']>[number]

const FOR_LOGS = /^log_|_for_log(s|ging)?$/
const KEEPS_RECORDS = /(^|[/_.-])(log(s|ger|ging)?|trac(e|ing)|telemetry|audit|observability)[/_.-]/
/** What a command answers its user with is no log. */
const ECHOES = /\.s?echo$|^(builtins\.print(ln)?|fmt\.Print\w*|rich\..*print)$/
const FOR_ERRORS = /(^|_)(error|exception)s?(_|$)/
const MAKES_ERROR = /(^|_)(error|exception)(_(message|text|response|result))?$/

/** A function on the way to the mask acts, and returns what was masked. */
const masksAResult = (mask: Reached): boolean =>
  callersOf(mask).some(
    ({ invocation: { result, steps } }) =>
      result.marks & MARK.redacted && steps.some((step) => step.kind === 'call' && hasEffects(step.call)),
  )

/** Calls from a mask, or from a write, within which the two are taken to belong together. */
const NEAR = 4

const functionsNear = (step: Reached): FunctionDefinition[] =>
  callersOf(step)
    .slice(0, NEAR)
    .flatMap(({ invocation }) => invocation.closure?.definition ?? [])

/** The places that masked text was seen to reach, each with the functions that send it there. */
function sinksOf(
  reached: readonly Reached[],
  tools: readonly TracedTool[],
): Map<Sink | 'output', Set<FunctionDefinition>> {
  const sinks = new Map<Sink | 'output', Set<FunctionDefinition>>()
  const add = (sink: Sink | 'output', senders: readonly FunctionDefinition[]): void => {
    const known = sinks.get(sink) ?? new Set()
    for (const sender of senders) known.add(sender)
    sinks.set(sink, known)
  }
  for (const each of stepsOf(reached, 'call')) {
    const { call } = each.step
    if (!carries(call, MARK.redacted)) continue
    if (call.entries.some(({ log }) => log))
      add(
        ECHOES.test(call.path) && !KEEPS_RECORDS.test(call.site.file) ? 'output' : 'logs',
        functionsNear(each),
      )
    else if (call.entries.some(({ model, run }) => model ?? run)) add('model', functionsNear(each))
    else if (call.entries.some(({ telemetry }) => telemetry)) add('telemetry', functionsNear(each))
    else if (writesRecord(each)) add('transcripts', functionsNear(each))
  }
  // Under a hand-written dispatcher, a tool's result is what the functions on its way return.
  const returnsRedacted = ({ result, reached: steps, ownTrace }: TracedTool): boolean =>
    ownTrace ? (deepMarks(result) & MARK.redacted) !== 0 : stepsOf(steps, 'redaction').some(masksAResult)
  for (const { declaration } of tools.filter(returnsRedacted))
    add(
      'model',
      atomsOf(declaration.handler, 'closure').map(({ definition }) => definition),
    )
  return sinks
}

const filtersErrors = (mask: Reached, name: string): boolean =>
  FOR_ERRORS.test(snakeCase(name)) ||
  callersOf(mask)
    .slice(0, 3)
    .some(({ site, parent }) => {
      const user = parent?.invocation.closure?.definition
      return (
        (site && followsFailure(user, site.line)) === true || MAKES_ERROR.test(snakeCase(user?.name ?? ''))
      )
    })

function redactions(reached: readonly Reached[], tools: readonly TracedTool[]): SecretHandling[] {
  const sinks = sinksOf(reached, tools)
  const isAlone =
    sinks.size === 1 && stepsOf(reached, 'redaction').every(({ step }) => KEEPS_RECORDS.test(step.site.file))
  const besideIt = new Map<SecretHandling, Sink[]>()
  const found = stepsOf(reached, 'redaction').flatMap((each): SecretHandling[] => {
    // The mask itself may be a constant, or be returned by a callback of the filter.
    const masks = callersOf(each)
      .slice(0, 2)
      .flatMap(({ invocation: { closure } }, depth) =>
        closure && (closure.definition.name ?? (depth === 0 && each.step.ofSecrets)) ? closure : [],
      )
      .filter((closure, depth) => filtersSecrets(closure, each.step.ofSecrets && depth === 0))
    const filter = masks.find(({ definition }) => !hidesOneValue(definition))
    const named = filter ?? masks[0]
    if (!named) return []
    const { name, line } = named.definition
    const site = { file: named.scope.module.file, line, endLine: line }
    const inLogFilter = callersOf(each).some(
      ({ invocation: { closure } }) =>
        closure?.owner &&
        atomsOf(libraryBases(closure.owner), 'external').some(({ path }) => path.startsWith('logging.')),
    )
    // Masked text does not say which filter made it, but one that is named for logs serves only them.
    const covers = new Set(
      [...sinks.keys()]
        .filter((sink) => sink !== 'output')
        .filter((sink) => sink === 'logs' || !FOR_LOGS.test(snakeCase(name ?? '')))
        .filter(
          (sink) => sink !== 'model' || isAlone || masksAResult(each) || !KEEPS_RECORDS.test(site.file),
        ),
    )
    if (inLogFilter) covers.add('logs')
    const fact = control(site, name ?? each.step.label, each.gate)
    if (!filter && !inLogFilter) return sinks.size > 0 ? [{ ...fact, kind: 'secret-type' }] : []
    if (covers.size > 0 && !inLogFilter && filtersErrors(each, name ?? ''))
      return [{ ...fact, kind: 'redaction', covers: ['errors'] }]
    if (covers.size === 0) return sinks.has('output') ? [{ ...fact, kind: 'secret-type' }] : []
    const made: SecretHandling = { ...fact, kind: 'redaction', covers: [...covers].sort() }
    const isBeside = (sink: Sink): boolean =>
      (sink === 'logs' && inLogFilter) || functionsNear(each).some((own) => sinks.get(sink)?.has(own))
    besideIt.set(made, [...covers].filter(isBeside))
    return [made]
  })
  // Where one filter stands right before a place, the others are not taken to serve it too.
  const served = new Set([...besideIt].flatMap(([{ onByDefault }, own]) => (onByDefault ? own : [])))
  return found.flatMap((each) => {
    const own = besideIt.get(each)
    const covers = each.covers?.filter((sink) => !own || own.includes(sink) || !served.has(sink))
    return covers?.length === 0 ? [] : [{ ...each, ...(covers && { covers }) }]
  })
}

/** A filter covers what any way into it does. One that serves only errors comes last. */
const overAllWays = (ways: readonly SecretHandling[]): SecretHandling[] =>
  [...groupBy(ways, ({ kind, label }) => `${kind}:${label}`).values()]
    .map((same): SecretHandling => {
      const open = same.filter(({ onByDefault }) => onByDefault)
      const [first = same[0]] = open
      const covers = [...new Set((open.length > 0 ? open : same).flatMap((way) => way.covers ?? []))].sort()
      return covers.length > 0 ? { ...first, covers } : first
    })
    .sort((a, b) => Number(a.covers?.join() === 'errors') - Number(b.covers?.join() === 'errors'))

const ABOUT_SECRETS = /secret|token|credential|passw|keys?\b|auth|vault|private|config|setting|\.env/i
const SETS_UP_CIPHER = /\.(New\w*|createCipheriv)$/
/** Cookies and cursors are encrypted too, with a key from the settings. */
const NAMES_A_SECRET = /secret|token|credential|passw|api_?key|auth|vault/i
const LOCK = /(^|[^a-z])f?lock/i

/** A cipher or a file mode counts only in code that deals with secrets. */
function protectsSecrets(use: Role<'secret'>): boolean {
  if ((use.role !== 'encryption' && use.role !== 'owner-only-file') || use.entry.library.service) return true
  const near = callersOf(use)
    .slice(0, 3)
    .flatMap(({ invocation }) => [invocation.file, invocation.closure?.definition.name ?? ''])
  if (near.slice(0, 2).some((name) => LOCK.test(name))) return false
  // Every cipher is given a key, so what it is set up with does not show what it protects.
  const values = SETS_UP_CIPHER.test(use.call.path) ? [] : valuesIn(use.call.args)
  return (
    secretsIn(values).length > 0 ||
    [use.call.path, ...near, ...wordsIn(values)].some((word) =>
      (use.role === 'encryption' ? NAMES_A_SECRET : ABOUT_SECRETS).test(word),
    )
  )
}

/** A logger that writes nothing has nothing to redact. */
function isSilent({ call }: Role<'secret'>): boolean {
  const levels = defaultsOf(select(call, 'level'))
  return levels.length > 0 && levels.every(({ atom }) => atom.kind === 'constant' && atom.value === 'silent')
}

export function readSecrets(
  machine: Machine,
  libraries: readonly Role<'secret'>[],
  reached: readonly Reached[],
  tools: readonly TracedTool[],
  hooks: readonly Hook[],
): SecretHandling[] {
  const kept = libraries
    .filter((each) => protectsSecrets(each) && !isSilent(each))
    .map(({ call, role, gate, entry }): SecretHandling => {
      const fact = control(entry.decidedAt ?? call.site, callLabel(call), gate)
      return role === 'redaction'
        ? { ...fact, kind: role, covers: [call.entries.some(({ attached }) => attached) ? 'model' : 'logs'] }
        : { ...fact, kind: role }
    })
  const filters = overAllWays([
    ...redactions(reached, tools),
    ...handedFilters(machine, reached),
    ...resultFilters(hooks),
  ])
  const isFollowed = [...kept, ...filters].some(({ covers }) => covers?.includes('logs'))
  return distinct(
    [...kept, ...filters, ...secretFields(machine), ...(isFollowed ? [] : loggerFilters(machine))],
    ({ kind, label }) => `${kind}:${label}`,
  )
}
