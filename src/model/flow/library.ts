/** Calls that leave the project: matched to the catalog, recorded, and given a result. */
import { asksBlindly } from '../outline/questions.js'
import { runIdioms } from '../dialects/idioms.js'
import type { Site } from '../subject.js'
import { noteAbortTimer } from './abort-timers.js'
import { callValue } from './calls.js'
import { injected } from './carried.js'
import { asUnlistedModel } from './chat-shape.js'
import { commandArguments } from './command-handlers.js'
import { fedProcess } from './feeds.js'
import { blend, contentsOf, fieldOf, select, spell, textsOf, valuesIn } from './inspect.js'
import { runIntrinsic } from './intrinsics.js'
import { launchOf } from './launches.js'
import type { Machine } from './machine.js'
import { MARK, marksOf, RUN_TIME } from './marks.js'
import { matchesOf } from './matches.js'
import { noteOffer } from './offers.js'
import { matched } from './plain.js'
import { resultOf } from './results.js'
import { isFunction } from './schema-shapes.js'
import { record, type Frame } from './scope.js'
import { asUnlistedServer } from './server-shape.js'
import { newTest } from './tests.js'
import { assume, isDecision, type LibraryCall, type Match } from './trace.js'
import { booleanOf, EITHER } from './truth.js'
import {
  atomsOf,
  join,
  marked,
  NOTHING,
  UNKNOWN,
  valueOf,
  withTests,
  type Args,
  type External,
  type Value,
} from './values.js'
import { adapterGate } from './waiting.js'

/** These look at a function, and do not call it. */
const ONLY_LOOKS = /^(inspect\.|typing\.get_type_hints$|asyncio\.iscoroutinefunction$)/

interface Request {
  path: string
  args: Args
  site: Site
  receiver?: Value | undefined
  callee?: External | undefined
  decorated?: Value | undefined
}

export function callLibrary(frame: Frame, { path, args, site, receiver, callee, decorated }: Request): Value {
  const { machine } = frame
  const given = blend(receiver ? [...valuesIn(args), receiver] : valuesIn(args))
  const call: LibraryCall = { path, site, entries: [], args, receiver, callee, decorated, marks: given.marks }
  const listed = matchesOf(machine.catalog.entriesFor(frame.module.language, path, machine.libraries), call)
  const entries = (call.entries = listed.length > 0 ? listed : asUnlisted(machine, call))
  if (entries.some(({ server }) => server)) machine.lifespan ??= args.named.get('lifespan')
  noteOffer(frame, path, args)
  noteAbortTimer(call, frame.path.gate)
  const idiom = runIdioms(frame, call)
  if (idiom) return marked(idiom, marksOf(entries.flatMap(({ returns }) => returns)))
  const own = injected(frame, call)
  if (own) return own
  const launched = launchedAgent(frame, call)
  if (launched) {
    recordCall(frame, launched)
    return marked(resultOf(call, given), MARK.model)
  }
  if (asksAModel(call))
    call.entries = entries.map((entry) => ({
      ...entry,
      effects: [],
      model: { prompt: 'all', tools: 'json.tools' },
    }))
  const marks = entries.reduce((all, { returns }) => all | marksOf(returns), 0)
  for (const { intrinsic, limits, extension } of entries) {
    const result = intrinsic && runIntrinsic(frame, intrinsic, call)
    if (!result) continue
    const parsesArguments = intrinsic === 'validate' && given.marks & MARK.call
    const bounds = limits.length > 0 || (!machine.toolRuns && entries.some((each) => each.limits.length > 0))
    if (bounds || extension || parsesArguments) record(frame, { kind: 'call', call })
    return result.options.length > 0 ? marked(result, marks) : result
  }
  const fed = fedProcess(machine, call)
  if (fed) record(frame, { kind: 'call', call: { ...fed, site, fed: true, marks: fed.marks | MARK.model } })
  else if (matters(call) || (machine.toolRuns && entries.length === 0 && callee?.call))
    recordCall(frame, call)
  if (entries.some(({ log }) => log === 'console') && given.marks & MARK.model)
    frame.shown = join(frame.shown, given)

  let result = resultOf(call, isLookUp(call) ? blend(receiver ? [receiver] : []) : given)
  const deferred = entries.some(
    ({ tool, handles, route, agent, approval, model }) =>
      tool ?? handles ?? route ?? agent ?? approval ?? model,
  )
  if (!deferred && !decorated && !ONLY_LOOKS.test(path))
    result = join(result, runCallbacks(frame, call, result))
  if (entries.length === 0) result = join(result, wrappedBy(call))
  result = withTests(
    marked(result, marks),
    [...(receiver?.tests ?? []), ...args.positional.flatMap(({ tests }) => tests)].filter(isDecision),
  )
  for (const entry of entries) result = withAnswer(frame, call, entry, result)
  return result
}

function asUnlisted(machine: Machine, call: LibraryCall): Match[] {
  const model = asUnlistedModel(machine, call)
  return model.length > 0 ? model : asUnlistedServer(machine, call)
}

function recordCall(frame: Frame, call: LibraryCall): void {
  const before = frame.path
  frame.path = assume(before, [], adapterGate(frame, call))
  record(frame, { kind: 'call', call })
  frame.path = before
}

/** Inside a tool, the same launch is one more command that the model steers. */
function launchedAgent({ machine }: Frame, call: LibraryCall): LibraryCall | undefined {
  const launch = !machine.toolRuns && !(call.marks & MARK.call) && launchOf(call, machine.catalog)
  if (!launch) return undefined
  const launched = { ...call, ...launch, receiver: undefined, callee: undefined }
  const entries = matchesOf(machine.catalog.entriesFor('command', launch.path, machine.libraries), launched)
  return entries.some(({ agent }) => agent) ? { ...launched, entries } : undefined
}

/** A larger record is some whole state, and not a request's headers or parameters. */
const MAX_PRINTED_FIELDS = 12

/** Texts share their parts, so each is looked at once. */
function isSetting(value: Value): boolean {
  const values = new Set([value])
  for (const { options } of values) {
    for (const { atom } of options) {
      if (
        (atom.kind === 'unknown' && atom.setting) ||
        ('path' in atom && /(token|authorization)$/i.test(atom.path))
      )
        return true
      if (
        atom.kind === 'thing' &&
        atom.form === 'record' &&
        values.size + atom.fields.size <= MAX_PRINTED_FIELDS
      )
        for (const field of atom.fields.values()) values.add(field)
      for (const part of atom.kind === 'text' ? atom.parts : [])
        if (typeof part !== 'string') values.add(part)
    }
  }
  return false
}

/** Most calls are logging or harmless, and say nothing unless they carry the model's values or a secret. */
function matters({ entries, marks, args }: LibraryCall): boolean {
  if (marks & (MARK.model | MARK.redacted | MARK.environment)) return true
  if (entries.some(({ log }) => !log || log === 'trace' || log === 'span')) return true
  return entries.length > 0 && valuesIn(args).some(isSetting)
}

const MODEL_ENDPOINT =
  /(\/(chat\/completions|api\/(chat|generate))|(?<!\/api)\/v1\/(messages|responses))$|:(stream)?generateContent/i

const CHAT_BODIES = [
  ...['model', 'temperature', 'max_tokens'].map((setting) => ['messages', setting]),
  ...['tools', 'instructions'].map((brief) => ['model', 'input', brief]),
  ...['generationConfig', 'systemInstruction'].map((setting) => ['contents', setting]),
]

/** A request to a model's API, made without its client library. */
function asksAModel(call: LibraryCall): boolean {
  const request = call.entries.find(({ effects }) => effects)?.effects?.find(({ kind }) => kind === 'http')
  if (!request) return false
  // A deployment's address may stand for the model, and then only how it is sampled tells the request.
  const isChat = (body: Value): boolean => CHAT_BODIES.some((keys) => keys.every((key) => fieldOf(body, key)))
  return (
    textsOf(select(call, request.target)).some((parts) => MODEL_ENDPOINT.test(spell(parts))) ||
    [...valuesIn(call.args), select(call, 'body.0') ?? UNKNOWN].some(isChat)
  )
}

/** What the model picks by its key was written by someone else. */
const isLookUp = ({ entries, path, args }: LibraryCall): boolean =>
  entries.length === 0 &&
  args.positional.length === 1 &&
  /\.(get|lookup|find|find_?[oO]ne|get_?[bB]y\w+)$/.test(path)

const WRAPS = /\.(with[A-Z_]\w*|wrap\w*|\w*[wW]rapper|traceable|observe|instrument\w*|memoize|throttle)$/

/** What a library's wrapper gives back still does what the function does. */
function wrappedBy({ path, args }: LibraryCall): Value {
  return (WRAPS.test(path) && args.positional.find(isFunction)) || NOTHING
}

/** A function that is handed to a library is taken to be called, with what the library was given. */
function runCallbacks(frame: Frame, call: LibraryCall, result: Value): Value {
  const direct = valuesIn(call.args)
  if (
    !direct.some(({ options }) =>
      options.some(({ atom }) => atom.kind === 'thing' || atom.kind === 'closure'),
    )
  )
    return result
  const nested = direct.flatMap((value) =>
    atomsOf(value, 'thing')
      .filter((held) => !held.class && !held.fields.has('description'))
      .flatMap(contentsOf),
  )
  let returned = result
  for (const value of direct) {
    // A library calls the methods of a subclass of its own, such as a log filter.
    if (atomsOf(value, 'thing').some(({ base }) => base))
      frame.machine.handedOver.push({ value, site: call.site })
  }
  for (const value of [...direct, ...nested]) {
    for (const closure of atomsOf(value, 'closure')) {
      // At the top of a file, what the callback needs may be defined further down.
      if (!frame.invocation.closure)
        frame.machine.handedOver.push({ value: valueOf(closure), site: call.site, path: call.path })
      if (!frame.invocation.closure) continue
      const before = frame.path
      const spread = marked(UNKNOWN, (result.marks | call.marks) & RUN_TIME)
      const answer = callValue(
        frame,
        valueOf(closure),
        commandArguments(frame.machine, call.path, closure) ?? { positional: [], named: new Map(), spread },
        call.site,
      )
      frame.path = before
      if (direct.includes(value)) returned = join(returned, answer)
    }
  }
  return returned
}

function shownBefore({ shown, invocation: { closure } }: Frame, { site }: LibraryCall): Value | undefined {
  return shown && closure && asksBlindly(closure.definition, site.line)
    ? { ...shown, marks: shown.marks & ~MARK.call }
    : shown
}

function withAnswer(frame: Frame, call: LibraryCall, { asks, check, returns }: Match, result: Value): Value {
  const label = call.path.replace(/^(builtins|globalThis|\?)\./, '')
  if (asks) {
    const prompt = blend([select(call, asks) ?? UNKNOWN])
    // Who answers is a person, whatever they were shown.
    const shown = prompt.marks & MARK.model ? prompt : (shownBefore(frame, call) ?? prompt)
    const answer = withTests(UNKNOWN, [newTest('answer', call.site, label, shown, UNKNOWN)])
    for (const closure of call.args.positional.flatMap((value) => [
      ...atomsOf(value, 'closure'),
      ...atomsOf(value, 'native'),
    ])) {
      callValue(frame, valueOf(closure), { positional: [answer], named: new Map() }, call.site)
    }
    return answer
  }
  if (!check) return result
  const subject = select(call, check.subject) ?? UNKNOWN
  const against = select(call, check.against) ?? UNKNOWN
  if (check.kind === 'pattern') return matched(subject, against, label, call.site)
  const tested = marked(blend([subject]), marksOf(returns) & MARK.resolved)
  const tests = [newTest(check.kind, call.site, label, tested, against)]
  if (!check.throws) return withTests(check.kind === 'under' ? result : booleanOf(EITHER, call.site), tests)
  frame.path = assume(frame.path, tests)
  return result
}
