/** Walks a trace from a root, adding up what stands in front of each step. */
import { beyondRequired, combine, rank, riskIsOn, type Gate } from '../flow/gates.js'
import { stringsIn } from '../flow/inspect.js'
import { Key, keyFor } from '../flow/keys.js'
import { MARK } from '../flow/marks.js'
import {
  isDecision,
  type Invocation,
  type LibraryCall,
  type Loop,
  type Match,
  type Path,
  type Step,
  type Test,
} from '../flow/trace.js'
import type { Site } from '../subject.js'

export interface Context {
  tests: readonly Test[]
  gate: Gate | undefined
  loops: readonly Loop[]
  swallowed: boolean
  /** The function that holds the step, and the calls that led there. */
  caller: Caller
  /** It is in a hook that a library runs around each call. */
  inHook?: boolean
}

export interface Caller {
  invocation: Invocation
  site: Site | undefined
  parent: Caller | undefined
}

export type Reached<K extends Step['kind'] = Step['kind']> = Context & { step: Extract<Step, { kind: K }> }

/** Ways into one function that are followed, for each tool, before the rest are taken to add nothing. */
const MAX_WAYS = 4
/** Past this many steps, a function is entered again only by a way that needs less from the operator. */
const MAX_STEPS = 200_000

const isGuard = (test: Test): boolean =>
  isDecision(test) ||
  (test.kind === 'equals' ? (test.subject.marks & MARK.event) !== 0 : test.kind !== 'compare')

const MAX_TESTS = 60

const recent = (tests: readonly Test[]): readonly Test[] =>
  tests.length <= MAX_TESTS
    ? tests
    : tests.filter((test, at) => at >= tests.length - MAX_TESTS || isDecision(test))

/** The names that the model must have said for this point to be reached. */
export function namesChosen(tests: readonly Test[]): string[] {
  const held = tests.filter(({ holds, subject }) => holds && subject.marks & MARK.model)
  return held
    .filter(({ kind }) => kind === 'equals' || kind === 'member')
    .flatMap(({ against }) => stringsIn(against))
}

/** What tells one way into a function from another: the first names that the model chose, and the guards. */
function summaryOf(tests: readonly Test[]): { tests: readonly Test[]; chosen: number; guards: number[] } {
  const chosen = keyFor('chosen')
  const guards: number[] = []
  let names = 0
  for (const test of tests) {
    if (test.kind === 'equals' && test.holds && test.subject.marks & MARK.model && names++ < 3)
      chosen.add(test.id)
    if (isGuard(test)) guards.push(test.id)
  }
  return { tests, chosen: names > 0 ? chosen.id : 0, guards }
}

/** The same steps, with more tests in front. Steps that shared their list of tests still do. */
export function behind(outer: readonly Test[], reached: Reached[]): Reached[] {
  if (outer.length === 0) return reached
  const lists = new Map<readonly Test[], Test[]>()
  return reached.map((each) => {
    const tests = lists.get(each.tests) ?? outer.concat(each.tests)
    lists.set(each.tests, tests)
    return { ...each, tests }
  })
}

export function reach(
  roots: readonly Invocation[],
  enter: (invocation: Invocation, context: Context) => boolean = () => true,
  isWanted: (step: Step) => boolean = () => true,
): Reached[] {
  const usual: Reached[] = []
  const optIn: Reached[] = []
  const ways = new Map<number, { guards: number[]; rank: number; looping: boolean }[]>()

  const entered = new Map<Invocation, number>()
  let walked = 0
  let summary = summaryOf([])
  const isNew = (invocation: Invocation, context: Context): boolean => {
    if (rank(context.gate) < (entered.get(invocation) ?? Infinity))
      entered.set(invocation, rank(context.gate))
    else if (walked > MAX_STEPS) return false
    if (context.tests !== summary.tests) summary = summaryOf(context.tests)
    const key = new Key().add(invocation.id).add(summary.chosen).digest
    const way = { guards: summary.guards, rank: rank(context.gate), looping: context.loops.length > 0 }
    const known = ways.get(key) ?? []
    const covers = (other: typeof way): boolean =>
      other.rank <= way.rank &&
      (other.looping || !way.looping) &&
      other.guards.every((id) => way.guards.includes(id))
    const opens = known.every((other) => other.rank > way.rank || (way.looping && !other.looping))
    if (known.some(covers) || (known.length >= MAX_WAYS && !opens)) return false
    ways.set(key, [...known, way])
    return true
  }

  const pending: Context[] = roots.toReversed().map((invocation) => ({
    tests: [],
    gate: undefined,
    loops: [],
    swallowed: false,
    caller: { invocation, site: undefined, parent: undefined },
  }))
  for (let outer = pending.pop(); outer; outer = pending.pop()) {
    const inner: Context[] = []
    let { tests, gate, loops } = outer
    let last: Path | undefined
    let kept: readonly Test[] | undefined
    walked += outer.caller.invocation.steps.length
    for (const step of outer.caller.invocation.steps) {
      if (step.kind !== 'invoke' && !isWanted(step)) continue
      const { path } = step
      if (path !== last) {
        if (path.tests !== last?.tests)
          tests = path.tests.length > 0 ? (kept ??= recent(outer.tests)).concat(path.tests) : outer.tests
        if (path.loops !== last?.loops)
          loops = path.loops.length > 0 ? outer.loops.concat(path.loops) : outer.loops
        last = path
        gate = combine(outer.gate, beyondRequired(path.gate?.setting && path.gate))
      }
      const swallowed = outer.swallowed || path.swallowed
      if (step.kind !== 'invoke') {
        const reached = riskIsOn(gate) ? usual : optIn
        reached.push({ tests, gate, loops, swallowed, caller: outer.caller, step })
        continue
      }
      const { invocation, site } = step
      const context = { tests, gate, loops, swallowed, caller: { invocation, site, parent: outer.caller } }
      if (enter(invocation, context) && invocation.steps.length > 0 && isNew(invocation, context))
        inner.push(context)
    }
    pending.push(...inner.reverse())
  }
  // Readers cite the first step that fits, which should be one that happens by default.
  return usual.concat(optIn)
}

export function stepsOf<K extends Step['kind']>(reached: readonly Reached[], kind: K): Reached<K>[] {
  return reached.filter((each) => each.step.kind === kind) as Reached<K>[]
}

/** A call, with one catalog entry's description of a role that it plays. */
export interface Role<K extends keyof Match> extends Context {
  call: LibraryCall
  entry: Match
  role: NonNullable<Match[K]>
}

const played = new WeakMap<object, (keyof Match)[]>()
const indexes = new WeakMap<readonly Reached[], Map<keyof Match, Reached<'call'>[]>>()

function namesPlayed({ entries }: LibraryCall): (keyof Match)[] {
  let names = played.get(entries)
  if (!names) {
    const all = entries.flatMap((entry) =>
      (Object.keys(entry) as (keyof Match)[]).filter((key) => plays(entry[key])),
    )
    played.set(entries, (names = [...new Set(all)].filter((name) => name !== 'match' && name !== 'library')))
  }
  return names
}

function indexOf(reached: readonly Reached[]): Map<keyof Match, Reached<'call'>[]> {
  let index = indexes.get(reached)
  if (index) return index
  indexes.set(reached, (index = new Map<keyof Match, Reached<'call'>[]>()))
  for (const each of stepsOf(reached, 'call')) {
    for (const name of namesPlayed(each.step.call)) if (!index.get(name)?.push(each)) index.set(name, [each])
  }
  return index
}

export function rolesOf<K extends keyof Match>(reached: readonly Reached[], name: K): Role<K>[] {
  const roles: Role<K>[] = []
  for (const { step, tests, gate, loops, swallowed, caller } of indexOf(reached).get(name) ?? []) {
    for (const entry of step.call.entries) {
      const role = entry[name]
      if (!role || !plays(role)) continue
      roles.push({
        tests,
        gate: combine(gate, entry.gate),
        loops,
        swallowed,
        caller,
        call: step.call,
        entry,
        role,
      })
    }
  }
  return roles
}

/** Each call once, by the way that needs least from the operator. */
export function eachCall<T extends Context>(all: readonly T[], callOf: (each: T) => LibraryCall): T[] {
  const best = new Map<LibraryCall, T>()
  for (const each of all) {
    const known = best.get(callOf(each))
    if (!known || rank(each.gate) < rank(known.gate)) best.set(callOf(each), each)
  }
  return [...best.values()]
}

const plays = (role: unknown): boolean => (Array.isArray(role) ? role.length > 0 : Boolean(role))

export function callersOf({ caller }: Context): Caller[] {
  const callers: Caller[] = []
  for (let current: Caller | undefined = caller; current; current = current.parent) callers.push(current)
  return callers
}

export function functionName(context: Context): string | undefined {
  return (
    callersOf(context)
      .map(({ invocation }) => invocation.closure?.definition.name)
      .find((name) => name !== null && name !== undefined) ?? undefined
  )
}

/** The functions below these roots from which some step of this sort can be reached. */
export function leadingTo(roots: readonly Invocation[], isWanted: (step: Step) => boolean): Set<Invocation> {
  const callers = new Map<Invocation, Invocation[]>(roots.map((root) => [root, []]))
  const leading = new Set<Invocation>()
  for (const invocation of callers.keys()) {
    for (const step of invocation.steps) {
      if (step.kind !== 'invoke') {
        if (isWanted(step)) leading.add(invocation)
      } else if (!callers.get(step.invocation)?.push(invocation)) callers.set(step.invocation, [invocation])
    }
  }
  for (const invocation of leading) for (const caller of callers.get(invocation) ?? []) leading.add(caller)
  return leading
}

/** Such steps, wherever they can be reached. Far cheaper than finding out what stands in front of each. */
export function stepsBelow(
  roots: readonly Invocation[],
  isWanted: (step: Step) => boolean,
  enter: (invocation: Invocation) => boolean = () => true,
): Step[] {
  const found: Step[] = []
  const seen = new Set(roots)
  for (const { steps } of seen) {
    for (const step of steps) {
      if (step.kind !== 'invoke') {
        if (isWanted(step)) found.push(step)
      } else if (enter(step.invocation)) seen.add(step.invocation)
    }
  }
  return found
}
