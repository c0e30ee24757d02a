/** What running the code abstractly leaves behind: each call, with what stands in front of it. */
import type { CallEntry } from '../catalog/schema.js'
import type { Setting, Site } from '../subject.js'
import { combine, lesser, rank, type Gate } from './gates.js'
import type { Args, Closure, External, Value } from './values.js'

/** A question that the code asked about a value, and the answer on this path. */
export interface Test {
  id: number
  kind:
    | 'equals'
    | 'member' // of a collection
    | 'contains'
    | 'prefix'
    | 'suffix'
    | 'under' // a folder
    | 'pattern'
    | 'compare'
    | 'internal-address'
    | 'signature'
    | 'answer' // a person's
    | 'approved' // a stored decision
    | 'verdict' // of a function whose test was not understood
  site: Site
  label: string
  subject: Value
  against: Value
  holds: boolean
  inferred?: boolean
  /** It is made only past this gate. */
  gate?: Gate | undefined
  /** This setting skips it. */
  skippedBy?: Setting | undefined
  /** It is made only where these hold, which is not always. */
  when?: readonly Test[]
}

export interface Loop {
  site: Site
  /** The number of rounds, for a loop over a range. */
  rounds?: Value | undefined
  /** The names in the loop's head. */
  label?: string
}

/** What is true at one point in a function, counted from the function's start. */
export interface Path {
  tests: readonly Test[]
  gate?: Gate | undefined
  loops: readonly Loop[]
  /** Inside a `try` whose handler carries on. */
  swallowed: boolean
}

/** A catalog entry that applies to a call, perhaps only past a gate, because of the value at `decidedAt`. */
export type Match = CallEntry & { gate?: Gate | undefined; decidedAt?: Site | undefined }

export interface LibraryCall {
  path: string
  site: Site
  entries: readonly Match[]
  args: Args
  receiver: Value | undefined
  /** What was called, which leads back to the calls that made it. */
  callee: External | undefined
  /** The function that it decorates. */
  decorated: Value | undefined
  /** The marks of all that it was given. */
  marks: number
  /** Fields set on its result later. */
  fields?: Map<string, Value>
  /** It starts an interpreter, which gets the model's code by its input or in a file. */
  fed?: boolean
}

export type Event =
  | { kind: 'call'; call: LibraryCall }
  | { kind: 'invoke'; invocation: Invocation; site: Site }
  /** The model's arguments go to a function that is not known: a hook's `next`, or an unresolved one. */
  | { kind: 'proceed'; site: Site; name: string }
  /** A comparison with a number that ends a loop or a run. */
  | { kind: 'threshold'; test: Test }
  /** `ofSecrets`: what it replaces is found by a pattern for keys or passwords. */
  | { kind: 'redaction'; site: Site; label: string; ofSecrets: boolean }
  | { kind: 'fence'; site: Site; label: string }
  | { kind: 'setting'; setting: Setting; value: Value }

export type Step = Event & { path: Path }

/** One function run with one set of arguments, or a module's top level. Callers share it. */
export interface Invocation {
  id: number
  closure: Closure | undefined
  file: string
  steps: Step[]
  result: Value
  /** What holds whenever it returns. */
  established: readonly Test[]
  /** It throws until this switch is thrown. */
  needs?: Gate | undefined
  /** Where it is given values from the model: which of a tool's arguments, or 0 if that is not known. */
  steeredBy?: number
}

export const START: Path = { tests: [], gate: undefined, loops: [], swallowed: false }

const MAX_PATH_TESTS = 40

export const isDecision = (test: Test): boolean => test.kind === 'answer' || test.kind === 'approved'

export function negate(tests: readonly Test[]): readonly Test[] {
  return tests.length === 0 ? tests : tests.map((test) => ({ ...test, holds: !test.holds }))
}

/** The same loops and handlers, with other conditions. */
export function within({ loops, swallowed }: Path, tests: readonly Test[], gate: Gate | undefined): Path {
  return { tests, gate, loops, swallowed }
}

export function assume(path: Path, tests: readonly Test[], gate?: Gate): Path {
  if (tests.length === 0) return gate ? within(path, path.tests, combine(path.gate, gate)) : path
  const added = tests.filter(
    (test) => !path.tests.some(({ id, holds }) => id === test.id && holds === test.holds),
  )
  let all = [...path.tests, ...added]
  // A long chain of failed comparisons says least, so it is dropped first.
  if (all.length > MAX_PATH_TESTS) all = all.filter(({ kind, holds }) => kind !== 'equals' || holds)
  return within(path, all.slice(-MAX_PATH_TESTS), combine(path.gate, gate))
}

/** What holds where several paths come together, beyond `before`, which they all started from. */
export function meet(before: Path, paths: readonly Path[]): Path {
  const [first] = paths
  if (!first) return before
  if (paths.length === 1) return within(before, first.tests, first.gate)
  const gate = paths.map((path) => path.gate).reduce(lesser)
  if (paths.every(({ tests }) => tests === before.tests)) return within(before, before.tests, gate)
  const own = paths.map((path) => ({
    gate: path.gate,
    tests: path.tests === before.tests ? [] : path.tests.filter((test) => !before.tests.includes(test)),
  }))
  const kept: Test[] = []
  for (const path of own) {
    for (const test of path.tests) {
      if (kept.some(({ id }) => id === test.id)) continue
      if (own.some(({ tests }) => tests.some(({ id, holds }) => id === test.id && holds !== test.holds)))
        continue
      const without = own.filter(({ tests }) => !tests.some((other) => isAlike(test, other)))
      if (without.every((other) => rank(other.gate) > rank(gate))) {
        kept.push({
          ...test,
          skippedBy: test.skippedBy ?? without.find((other) => other.gate?.setting)?.gate?.setting,
        })
      } else if (rank(path.gate) > rank(gate) && (path.gate?.setting || !isDecision(test))) {
        if (test.kind !== 'equals') kept.push({ ...test, gate: combine(test.gate, path.gate) })
      } else if (isDecision(test)) {
        kept.push({
          ...test,
          when: [...(test.when ?? []), ...path.tests.filter((other) => !isDecision(other))],
        })
      }
    }
  }
  return within(before, assume(before, kept).tests, gate)
}

/** Two branches may make the same check on different lines. */
function isAlike(first: Test, second: Test): boolean {
  if (first.id === second.id) return true
  if (first.kind === 'equals' || first.kind !== second.kind || first.holds !== second.holds) return false
  return first.subject.marks === second.subject.marks
}
