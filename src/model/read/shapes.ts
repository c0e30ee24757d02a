/** What kind of effect a library call has, and how much of it the model chooses. */
import type { EffectEntry } from '../catalog/schema.js'
import { INTERPRETERS } from '../flow/argv.js'
import { callsBehind, deepMarks, defaultsOf, select, spell, stringsIn, textsOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall } from '../flow/trace.js'
import { truthOf } from '../flow/truth.js'
import { atomsOf, UNKNOWN, type Value } from '../flow/values.js'
import { MAKES_FOLDER, type Check, type Effect, type EffectKind, type Sandbox } from '../subject.js'
import { environmentOf } from './child-environment.js'
import {
  containerVerb,
  HARMLESS_PIECE,
  interprets,
  isInterpreter,
  isRawText,
  onlyAsksVersion,
  onlyParses,
  programOf,
  runsWorkspaceCode,
  sandboxOfCommand,
  typesIntoTerminal,
  unwrapped,
  wordsOf,
  type Word,
} from './commands.js'
import { actsOnBuffer, actsOnSetting, writtenProgram } from './doubts.js'
import { postedCode } from './elsewhere.js'
import { callLabel, control } from './facts.js'
import { hasFixedHost, mayOnlyAsk, onlyGets, readRequest } from './requests.js'
import { sandboxesAround, sandboxesPicked } from './wrapped.js'

export interface ShapeContext {
  machine: Machine
  /** The container that `docker exec` goes into. */
  container: Sandbox | undefined
  /** The project answers HTTP requests itself. */
  hasRoutes: boolean
}

/** What differs between kinds of effect. */
type Shape = Pick<Effect, 'kind' | 'reach'> &
  Partial<
    Pick<
      Effect,
      | 'service'
      | 'environment'
      | 'sandboxes'
      | 'checks'
      | 'label'
      | 'couldBe'
      | 'shapeless'
      | 'inPage'
      | 'mayOnlyAsk'
      | 'unclearCheck'
    >
  >

const fromModel = (value: Value | undefined): boolean => (deepMarks(value) & MARK.model) !== 0
export const nameOf = ({ path }: LibraryCall): string => path.split('.').at(-1) ?? ''
export const OWN_SERVER = 'localhost'

export function commandOf(call: LibraryCall, entry: EffectEntry): { words: Word[]; shell: boolean } {
  const option = typeof entry.shell === 'string' ? select(call, entry.shell) : undefined
  const shell =
    entry.shell === true ||
    (option !== undefined && truthOf(option).yes !== undefined && !truthOf(option).yes?.gate?.setting)
  const rest = select(call, entry.args)
  const isList = defaultsOf(rest).every(({ atom }) => atom.kind !== 'thing' || atom.form === 'list')
  const target = select(call, entry.target)
  // A line that starts with a program and is given to no shell was split into words on the way.
  const isLine = textsOf(target).some(([first]) => typeof first === 'string' && /^[a-z][\w.-]* /.test(first))
  const words = wordsOf(target, shell || (isLine && entry.env !== undefined))
  return {
    words: entry.args === 'all' ? wordsOf(rest, false) : [...words, ...(isList ? wordsOf(rest, false) : [])],
    shell,
  }
}

const isSetByOperator = (program: Value | undefined): boolean =>
  program?.options.every(
    ({ atom, gate }) =>
      gate?.setting?.source === 'environment' ||
      (atom.kind === 'unknown' && atom.setting?.source === 'environment'),
  ) === true

function executeShape(call: LibraryCall, entry: EffectEntry, context: ShapeContext): Shape | undefined {
  const environment = environmentOf(context.machine, call, entry)
  const service = call.entries[0]?.library.service
  const common = {
    kind: 'execute' as const,
    ...(environment && { environment }),
    ...(service !== undefined && { service }),
  }
  if (entry.target === undefined) {
    const reach = entry.runsWorkspace ? 'fixed' : call.marks & MARK.model ? 'part' : undefined
    return reach && { ...common, reach }
  }
  const command = commandOf(call, entry)
  const { shell } = command
  const words = unwrapped(command.words)
  const chosen = words.filter(({ marks }) => marks & MARK.model)
  const spliced = shell && chosen.some(({ marks }) => !(marks & HARMLESS_PIECE))
  const own = sandboxOfCommand(command.words, control(call.site, '', undefined))
  const verb = containerVerb(words)
  const started = verb === 'exec' && context.container ? context.container : own
  // The host's shell reads the line first, and nothing was seen to keep the model's text inside its quotes.
  const sandbox = started && spliced ? { ...started, inferred: true } : started
  const around = sandboxesAround(select(call, entry.target), sandbox, call.site)
  const sandboxes =
    around.length > 0
      ? around
      : sandboxesPicked(select(call, entry.target), select(call, entry.args), call.site)
  const placed = { ...common, ...(sandboxes.length > 0 && { sandboxes }) }
  // `-c` and then a script, whichever shell was looked up.
  const isShell = words[0] !== undefined && (isInterpreter(words[0]) || programOf(words) === '*')
  const script = isShell && /^-[il]*c$/.test(words[1]?.text ?? '') ? words[2] : undefined
  if (chosen.length === 0 && !call.fed) {
    // A program that the operator names in a setting is theirs, not the model's.
    if (verb || onlyAsksVersion(words) || isSetByOperator(select(call, entry.target))) return undefined
    // Code that is evaluated is lost with any part of it; a command, only with its program.
    const isEvaluated = entry.env === undefined && shell && words.some(({ text }) => text === '*')
    if (programOf(words) === '*' || script?.text === '*' || isEvaluated)
      return { ...placed, reach: 'untraced' }
    return entry.runsWorkspace || runsWorkspaceCode(words) ? { ...placed, reach: 'fixed' } : undefined
  }
  if (!shell && onlyParses(words))
    return chosen.length > 0 ? { ...placed, label: programOf(words), reach: 'part' } : undefined
  const interpreted = sandbox ? words.some(isInterpreter) : interprets(words)
  const named =
    shell || programOf(words) !== '*' ? undefined : writtenProgram(context.machine, call.site, nameOf(call))
  const written = named !== undefined && INTERPRETERS.test(named) ? undefined : named
  const whole =
    call.fed === true ||
    spliced ||
    interpreted ||
    typesIntoTerminal(words) ||
    (script !== undefined && chosen.includes(script) && !script.inert) ||
    (chosen[0] === words[0] && written === undefined) ||
    (sandbox !== undefined && chosen.at(-1) === words.at(-1))
  const label = whole || programOf(words) === '*' ? callLabel(call) : programOf(words)
  // The command line was lost track of, and is known only to hold something of the model's.
  const shapeless =
    whole && (shell ? words.every(({ text }) => text === '*') : /\*/.test(words[0]?.text ?? ''))
  // Only the container's own flags reach it, not this process's environment.
  return {
    ...(sandbox?.kind === 'container' ? { kind: 'execute', sandboxes } : placed),
    // A pane's shell is no child of this process.
    ...(typesIntoTerminal(words) && { environment: undefined }),
    label,
    reach: whole ? 'whole' : 'part',
    ...(shapeless && { shapeless }),
  }
}

function fileShape(call: LibraryCall, entry: EffectEntry, target: Value | undefined): Shape | undefined {
  const writes = stringsIn(select(call, entry.mode)).some((mode) => /[wax+]/.test(mode))
  const kind = entry.kind === 'open' ? (writes ? 'file-write' : 'file-read') : (entry.kind as EffectKind)
  const marks = deepMarks(target)
  // Such a call takes no path of its own, so nothing shows that the model picks one.
  if (entry.target === undefined)
    return call.marks & MARK.model ? { kind, reach: 'part', unclearCheck: true } : { kind, reach: 'fixed' }
  if (marks & MARK.model) {
    const reach = marks & HARMLESS_PIECE && !(marks & MARK.resolved) ? 'part' : 'whole'
    // A name that was cut down or cleaned may be all that the model gives.
    return { kind, reach, ...(!holdsRawText(target) && { unclearCheck: true }) }
  }
  const isHousekeeping =
    kind === 'file-read' ? !(marks & MARK.cwd) : MAKES_FOLDER.test(call.path) || (marks & MARK.temp) !== 0
  const lost = textsOf(target).every((parts) => spell(parts) === '*') && marks === 0
  if (lost && kind !== 'file-read' && !MAKES_FOLDER.test(call.path)) return { kind, reach: 'untraced' }
  return isHousekeeping ? undefined : { kind, reach: 'fixed' }
}

/** The verb of a statement that a query builder made, as `select(Note).where(…)` is. */
function builtAs(statement: Value | undefined): string | undefined {
  const made = defaultsOf(statement).map(({ atom }) => callsBehind(atom).at(-1))
  const verbs = made.map((call) =>
    call?.entries.some(({ returns }) => returns.includes('quoted')) ? call.path.split('.').at(-1) : undefined,
  )
  return verbs.find((verb) => verb !== undefined)
}

/** A statement that the code wrote is a read or a write like any other request. */
export function kindOfStatement(statement: Value | undefined): EffectKind {
  const texts = [builtAs(statement) ?? [], textsOf(statement).map(spell)].flat()
  if (texts.some((text) => /^\s*(delete|drop|truncate)\b/i.test(text))) return 'remote-delete'
  return texts.some((text) => /^\s*(insert|update|replace|alter|merge)\b/i.test(text))
    ? 'remote-write'
    : 'remote-read'
}

const holdsRawText = (value: Value | undefined): boolean => textsOf(value).flat().some(isRawText)

function queryShape(call: LibraryCall, entry: EffectEntry, target: Value | undefined): Shape {
  const isBuilt = builtAs(target) !== undefined
  const shapeless = !isBuilt && textsOf(target).every((parts) => spell(parts) === '*')
  if (!isBuilt && (shapeless ? fromModel(target) : holdsRawText(target)))
    return { kind: 'query', reach: 'whole', shapeless }
  if (shapeless && entry.target !== undefined && !fromModel(select(call, entry.parameters)))
    return { kind: 'query', reach: 'untraced' }
  const kind = kindOfStatement(target)
  const bound: Check[] = fromModel(isBuilt ? target : select(call, entry.parameters))
    ? [{ ...control(call.site, callLabel(call), undefined), kind: 'bound-parameters' }]
    : []
  return { kind, reach: call.marks & MARK.model ? 'part' : 'fixed', checks: bound, service: 'database' }
}

/** The model's script has its way with the page, and with no more of the host than the browser gives it. */
function scriptShape({ kind }: EffectEntry, script: Value | undefined): Shape | undefined {
  if (!fromModel(script)) return undefined
  if (kind === 'browse') return { kind, reach: 'whole' }
  // Numbers and quoted text are data in a script that the code wrote.
  const isData = (part: string | Value): boolean => typeof part === 'string' || !isRawText(part)
  const isOwn = textsOf(script).every((parts) => spell(parts) !== '*' && parts.every(isData))
  return isOwn ? { kind: 'browse', reach: 'part' } : { kind: 'execute', reach: 'part', inPage: true }
}

export function shapeOf(call: LibraryCall, entry: EffectEntry, context: ShapeContext): Shape | undefined {
  const target = select(call, entry.target)
  const some = call.marks & MARK.model ? 'part' : 'fixed'
  // A function of the project's own is no text from the model.
  if ((entry.inPage || entry.kind === 'execute') && atomsOf(target, 'closure').length > 0) return undefined
  if (entry.inPage) return scriptShape(entry, target)
  switch (entry.kind) {
    case 'execute':
      return executeShape(call, entry, context)
    case 'open':
    case 'file-read':
    case 'file-write':
    case 'file-delete':
      if (actsOnBuffer(context.machine, call.site, nameOf(call))) return undefined
      return fileShape(
        call,
        entry,
        fromModel(target) && entry.target !== '1' && actsOnSetting(context.machine, call.site, nameOf(call))
          ? UNKNOWN
          : target,
      )
    case 'query':
      return queryShape(call, entry, target)
    case 'http': {
      const request = readRequest(call, entry, context.machine.catalog)
      const { kind, host, provider } = request
      if (provider?.telemetry) return undefined
      const code = kind !== 'fetch' && postedCode(call, request.url, context.machine)
      if (code) return code
      // A bridge to the project's own server does whatever that server does.
      const isBridge = context.hasRoutes && /^(localhost|127\.)/.test(host ?? '')
      if (isBridge && !onlyGets(call, entry))
        return {
          kind: 'unknown',
          reach: 'part',
          service: OWN_SERVER,
          couldBe: ['execute', 'remote-write', 'file-write'],
        }
      const service = provider?.id ?? host
      return {
        kind,
        reach: kind === 'fetch' ? 'whole' : some,
        // The model names only a subdomain.
        ...(kind === 'fetch' && /^https?:\/\/\*\.\w/.test(request.url) && { unclearCheck: true }),
        ...(mayOnlyAsk(call, entry, request) && { mayOnlyAsk: true }),
        ...(service !== undefined && { service }),
      }
    }
    case 'fetch':
      return fromModel(target) && !hasFixedHost(target)
        ? { kind: 'fetch', reach: 'whole' }
        : { kind: 'remote-read', reach: some }
    case 'browse':
      // Opening a page that the code names, as a sign-in does, is not the model's doing.
      if (some === 'fixed' && entry.target !== undefined) return undefined
      return { kind: 'browse', reach: fromModel(target) && !hasFixedHost(target) ? 'whole' : some }
    default: {
      const service = call.entries[0]?.library.service
      return {
        kind: entry.kind,
        reach: some,
        ...(service !== undefined && { service }),
        // A client that is made from a description of any API has a method for each verb.
        ...(service === undefined && nameOf(call) === 'POST' && { mayOnlyAsk: true }),
      }
    }
  }
}
