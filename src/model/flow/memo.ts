/** Decides how exactly a function is run, which is what keeps a large project quick. */
import { isToolStruct } from '../dialects/shapes.js'
import { rank, type Gate } from './gates.js'
import { blend, contentsOf, stringOf, valuesIn } from './inspect.js'
import { Key } from './keys.js'
import type { Machine } from './machine.js'
import { MARK } from './marks.js'
import { methodOfCall, withMethodKept } from './methods-kept.js'
import type { Invocation } from './trace.js'
import {
  addValue,
  atomsOf,
  marked,
  UNKNOWN,
  withOptions,
  type Args,
  type Atom,
  type Closure,
  type Thing,
  type Value,
} from './values.js'

/** The runs of one function, and what they have cost in expressions. */
export interface Runs {
  byKey: Map<number, Invocation>
  spent: number
  /** How many were given the model's values as they were. */
  steered: number
  ranByDefault?: boolean
  /** What the least demanding of them waited for. */
  gate: Gate | undefined
}

/** A function is run with its arguments as given until it has cost this much. */
const EXACT_WORK = 80
/** Then with only their constants and objects, then only their objects, then only their marks. */
const CONSTANT_WORK = 240
const OBJECT_WORK = 500
const OBJECT_RUNS = 4
/** What a check on the model's value depends on. */
const VETTED = MARK.resolved | MARK.relative | MARK.host
const ROUGH_WORK = 2000
const STEERING = MARK.model | MARK.call | MARK.event
/** A helper that reads a setting, or registers a tool, is worth running for every caller. */
const REGISTERING_WORK = 30_000
const REGISTERING_RUN = 250
const LOOKUP_WORK = 6000
/** Past this in all, functions that have been run before keep only objects; past the next, only marks. */
export const HEAVY_WORK = 450_000
const MAX_WORK = 900_000
export const LAST_WORK = 1_200_000
/** What one tool's exact runs may cost. A tool that starts a sub-agent would run the whole program again. */
const TOOL_WORK = 25_000
/** Exact runs with the model's values: in all, and more for each tool. */
const STEERED_RUNS = 4
const STEERED_WORK = 4000
const RUNS_PER_TOOL = 6
/** Calls between a handler and the tool's own code. Further down, a run for each wrapper costs too much. */
const MOST_WRAPPERS = 4
/** Marks that matter only beside the model's. */
const INCIDENTAL =
  MARK.result | MARK.time | MARK.id | MARK.number | MARK.counter | MARK.hashed | MARK.quoted | MARK.error

const isCode = (value: Value): boolean =>
  value.options.some(({ atom }) => atom.kind === 'closure' || atom.kind === 'class')

const HOLDS_HANDLER = ['handler', 'func', 'fn', 'function']

const isDescribed = ({ fields }: Thing): boolean =>
  fields.has('description') || HOLDS_HANDLER.some((name) => fields.has(name))

export const mayBeTool = (value: Value): boolean =>
  value.options.some(({ atom }) => {
    if (isToolStruct(atom)) return true
    if (atom.kind === 'external') return atom.call?.entries.some(({ tool }) => tool)
    if (atom.kind !== 'thing') return false
    if (atom.fields.has('description')) return true
    if (atom.class) return HOLDS_HANDLER.some((name) => isCode(atom.fields.get(name) ?? UNKNOWN))
    // A table's entry is a tool with its name.
    const entry = atom.items.length === 2 && isName(atom.items[0]) ? atom.items[1] : undefined
    return contentsOf(atom).slice(0, 12).some(isCode) || atomsOf(entry, 'thing').some(isDescribed)
  })

/** A tool, or a function that comes alone or with a name. One among many arguments is a callback. */
export function carriesFunction(args: Args): boolean {
  const values = valuesIn(args)
  const named =
    values.length <= 2 ||
    [args.positional[0], args.positional[1], args.named.get('name')].some(isName) ||
    (args.named.size > 0 && HOLDS_HANDLER.some((name) => args.named.has(name)))
  return values.some((value) => (named && isCode(value)) || mayBeTool(value))
}

function mapArgs(args: Args, each: (value: Value) => Value): Args {
  const named = new Map<string, Value>()
  for (const [name, value] of args.named) named.set(name, each(value))
  return { positional: args.positional.map(each), named, spread: args.spread && each(args.spread) }
}

const isObject = (atom: Atom): boolean =>
  atom.kind === 'closure' ||
  atom.kind === 'class' ||
  (atom.kind === 'thing' && atom.class !== undefined) ||
  (atom.kind === 'external' &&
    !atom.text &&
    (!atom.call || atom.call.entries.length > 0 || atom.made === true))

const isConstantOrObject = (atom: Atom): boolean =>
  atom.kind === 'constant' ||
  atom.kind === 'regex' ||
  (atom.kind === 'unknown' && atom.setting !== undefined) ||
  isObject(atom)

function blur(value: Value, marks: number, keep?: (atom: Atom) => boolean): Value {
  const blurred = marked(UNKNOWN, blend([value]).marks & marks)
  const kept = keep ? value.options.filter(({ atom }) => keep(atom)) : []
  const whole = kept.length === value.options.length || kept.some(({ atom }) => isObject(atom))
  return whole && kept.length > 0 ? withOptions(blurred, kept) : withMethodKept(value, blurred)
}

export function addArgs(key: Key, { positional, named, spread }: Args, add = addValue): Key {
  key.add(positional.length).add(named.size)
  for (const value of positional) add(key, value)
  for (const [name, value] of named) add(key.word(name), value)
  return spread ? add(key, spread) : key
}

/** Counts an exact run against those that the model's values are owed, if any are left. */
function isOwed(
  { toolRuns, toolStart, work }: Machine,
  runs: Runs,
  args: Args,
  steered: boolean,
  isInner: boolean,
): boolean {
  if (!toolRuns)
    return steered && runs.spent < STEERED_WORK && runs.steered++ < (work < HEAVY_WORK ? STEERED_RUNS : 1)
  if (work - toolStart > TOOL_WORK / (work < MAX_WORK ? 1 : 8)) return false
  const used = toolRuns.get(runs) ?? 0
  // A tool with no arguments still names the URL or the command that it stands for.
  // So does a callback, by the variables around it.
  const spelled =
    used === 0 && (isInner || valuesIn(args).some(({ options }) => options[0]?.atom.kind === 'text'))
  // A wrapper for retries or timeouts gets the model's values inside a function.
  const wraps = args.positional.some(isCode)
  if (used >= RUNS_PER_TOOL || !(steered || spelled || wraps)) return false
  toolRuns.set(runs, used + 1)
  return true
}

const isName = (value: Value | undefined): boolean => {
  const [first, second] = value?.options ?? []
  return !second && first?.atom.kind === 'constant' && typeof first.atom.value === 'string'
}

/** A list with a flag in it. A wrapper that starts processes is worth running for each. */
const isCommandLine = ({ options }: Value): boolean =>
  options.some(
    ({ atom }) =>
      atom.kind === 'thing' &&
      atom.form === 'list' &&
      atom.items.slice(0, 4).some((item) => stringOf(item)?.startsWith('-')),
  )

/** A wrapper stands for the function inside it, and an inherited handler for its class. No tool may get another's run. */
function standsFor({ id, scope, self }: Closure, depth: number): number {
  const isWrapper =
    depth <= MOST_WRAPPERS &&
    scope !== scope.module.scope &&
    [...scope.variables.values()].some((held) => typeof held !== 'function' && isCode(held))
  if (isWrapper) return id
  return depth === 0 ? (atomsOf(self, 'thing')[0]?.class?.id ?? 0) : 0
}

/** The arguments to run a function with, and the key that the run is kept under. */
export function planRun(
  machine: Machine,
  closure: Closure,
  args: Args,
  ambient: Gate | undefined,
  runs: Runs,
): { args: Args; key: number } {
  const { definition } = closure
  const { byKey, spent } = runs
  const plan = (given: Args, id: number): { args: Args; key: number } => ({
    args: given,
    key: addArgs(new Key().add(id).add(rank(ambient)), given).digest,
  })
  const roughest = (): { args: Args; key: number } => {
    const own = machine.toolRuns ? standsFor(closure, machine.running.length) : 0
    const rough = plan(
      mapArgs(args, (value) => blur(value, value.marks & MARK.model ? STEERING | VETTED : STEERING)),
      own,
    )
    if (spent < (machine.work < HEAVY_WORK ? ROUGH_WORK : OBJECT_WORK)) return rough
    // Which of many arguments carries the marks no longer makes a run of its own.
    const key = new Key()
      .add(own)
      .word(methodOfCall(args) ?? '')
      .add(rank(ambient))
    return { ...rough, key: key.add(blend(valuesIn(rough.args)).marks).digest }
  }
  // In the very largest projects, a function that the model's values do not enter is run only once.
  const [earlier] = machine.work > LAST_WORK ? byKey.keys() : []
  if (earlier !== undefined && !machine.toolRuns && !valuesIn(args).some(({ marks }) => marks & MARK.call))
    return { args, key: earlier }
  const exact = plan(args, closure.id)
  if (
    spent < EXACT_WORK ||
    byKey.has(exact.key) ||
    (definition.name === 'constructor' && spent < REGISTERING_WORK)
  )
    return exact
  const registering = spent < REGISTERING_WORK && (spent < ROUGH_WORK || spent < byKey.size * REGISTERING_RUN)
  const onTool = closure.self?.options.some(({ atom }) => isToolStruct(atom)) === true
  if (registering && (onTool || carriesFunction(args))) return exact

  const steered = (blend(valuesIn(args)).marks & MARK.model) !== 0
  const isNested = closure.scope !== closure.scope.module.scope
  if (isOwed(machine, runs, args, steered, isNested)) return exact
  if (machine.work > MAX_WORK) return roughest()
  const isSmall = spent < byKey.size * EXACT_WORK
  if (isSmall && spent < LOOKUP_WORK && args.positional.some(isCommandLine)) return exact
  const looksUp = isSmall && spent < LOOKUP_WORK && args.positional.slice(0, 1).some(isName)
  const isInner = isNested && !closure.owner
  const levels = [
    { keep: isConstantOrObject, affordable: (spent < CONSTANT_WORK && machine.work < HEAVY_WORK) || looksUp },
    {
      keep: isObject,
      affordable:
        (byKey.size < OBJECT_RUNS && spent < ROUGH_WORK) || spent < OBJECT_WORK * (isInner ? 20 : 1),
    },
  ]
  for (const { keep, affordable } of levels) {
    const blurred = plan(
      mapArgs(args, (value) => blur(value, steered ? ~0 : ~INCIDENTAL, keep)),
      closure.id,
    )
    // An earlier run may fit, with more kept than a new one would get.
    if (affordable || byKey.has(blurred.key)) return blurred
  }
  return roughest()
}
