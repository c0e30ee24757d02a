/** What the interpreter knows about a value: each thing it may be, and where it came from. */
import type { ClassDefinition, FunctionDefinition, Literal } from '../../extract/facts.js'
import type { Setting, Site } from '../subject.js'
import { combine, rank, type Gate } from './gates.js'
import { idOf, idOfConstant, idsGiven, newId, type Key } from './keys.js'
import type { Frame, Module, Scope } from './scope.js'
import type { LibraryCall, Test } from './trace.js'

/** Text with holes in it. */
export type Parts = readonly (string | Value)[]

export interface Constant {
  kind: 'constant'
  id: number
  value: Literal
  site: Site
  /** The setting that it is the default of. */
  setting?: Setting | undefined
}

export interface Unknown {
  kind: 'unknown'
  id: number
  /** The fields that were read to get here, after a `?`. */
  path: string
  setting?: Setting
  /** A setting that has no default. */
  unset?: boolean
  /** A caller's options, whose fields may be unset settings: the name of the function that takes them. */
  options?: string
}

/** A list, a record or an instance. Writes add to what a field may hold and never replace it. */
export interface Thing {
  kind: 'thing'
  id: number
  form: 'list' | 'record' | 'instance'
  site: Site
  fields: Map<string, Value>
  items: Value[]
  /** What it holds under keys, or at positions, that are not known. */
  rest?: Value | undefined
  /** The last walk that came by, which is cheaper than a set for each walk. */
  visit: number
  /** Where a range ends. */
  stop?: Value
  class?: Class
  /** The library object that an instance extends. */
  base?: Value
  /** Its fields can be set from outside the code. */
  configurable?: boolean
}

export interface Closure {
  kind: 'closure'
  id: number
  definition: FunctionDefinition
  scope: Scope
  self?: Value
  owner?: Class
  /** The function that a decorator replaced with this one. */
  wraps?: Closure
}

export interface Class {
  kind: 'class'
  id: number
  definition: ClassDefinition
  scope: Scope
  bases: Value[]
  statics: Map<string, Value>
  subclasses: Class[]
  instances: Thing[]
}

/** Something from a dependency, by its dotted name. */
export interface External {
  kind: 'external'
  id: number
  path: string
  /** The last call on the way to it. */
  call?: LibraryCall | undefined
  /** It is that call's result, not a field of it. */
  made?: boolean
  /** The path or URL that it stands for. */
  text?: Parts | undefined
  /** Shared by the results of one line that need not be told apart. */
  origin?: number | undefined
}

/** A function that the interpreter supplies. */
export interface Native {
  kind: 'native'
  id: number
  run: (frame: Frame, args: Args, site: Site) => Value
}

export type Atom =
  | Constant
  | Unknown
  | Thing
  | Closure
  | Class
  | External
  | Native
  | { kind: 'text'; id: number; parts: Parts; site: Site }
  | { kind: 'regex'; id: number; source: string }
  | { kind: 'module'; id: number; module: Module }

export interface Option {
  atom: Atom
  /** Why it is not the default. */
  gate?: Gate | undefined
  /** The name that the model picks it by. */
  key?: string | undefined
}

export interface Value {
  options: readonly Option[]
  marks: number
  /** Which of a tool's arguments it comes from. */
  argument: number
  /** What has been established if it is truthy. */
  tests: readonly Test[]
}

export interface Args {
  positional: Value[]
  named: Map<string, Value>
  /** A spread whose contents are not known. */
  spread?: Value | undefined
}

const MAX_OPTIONS = 256
const MAX_PLAIN_OPTIONS = 24
const MAX_TESTS = 12
const NO_TESTS: readonly Test[] = []

/** A few fixed atoms have ids below zero. */
const FIRST_ID = 16

export { idOf, newId }

export function valueOf(atom: Atom, marks = 0): Value {
  return { options: [{ atom, gate: undefined, key: undefined }], marks, argument: 0, tests: NO_TESTS }
}

/** No value at all: what a call that never returns gives. */
export const NOTHING: Value = { options: [], marks: 0, argument: 0, tests: NO_TESTS }
export const UNKNOWN_ATOM: Unknown = { kind: 'unknown', id: 0, path: '?' }
export const UNKNOWN: Value = valueOf(UNKNOWN_ATOM)

export function constantAtom(value: Literal, site: Site, setting?: Setting): Constant {
  const id = setting ? idOf(`${typeof value}:${setting.name}:${String(value)}`) : idOfConstant(value)
  return { kind: 'constant', id, value, site, setting }
}

export function constant(value: Literal, site: Site, setting?: Setting): Value {
  return valueOf(constantAtom(value, site, setting))
}

export function unknown(marks: number, argument = 0): Value {
  return marks === 0 ? UNKNOWN : { options: UNKNOWN.options, marks, argument, tests: NO_TESTS }
}

export function external(path: string): Value {
  return valueOf({ kind: 'external', id: idOf(`external:${path}`), path })
}

export function regexOf(source: string): Value {
  return valueOf({ kind: 'regex', id: idOf(`regex:${source}`), source })
}

export function native(run: Native['run']): Value {
  return valueOf({ kind: 'native', id: newId(), run })
}

export function thing(form: Thing['form'], site: Site): Thing {
  return { kind: 'thing', id: newId(), form, site, fields: new Map(), items: [], rest: undefined, visit: 0 }
}

export function listOf(items: Value[], site: Site, rest?: Value): Value {
  const list = thing('list', site)
  list.items = items
  if (rest) list.rest = rest
  return valueOf(list)
}

export function recordOf(fields: Iterable<[string, Value]>, site: Site): Value {
  const record = thing('record', site)
  record.fields = new Map(fields)
  return valueOf(record)
}

export function argsOf(...positional: Value[]): Args {
  return { positional, named: new Map() }
}

export function marked(value: Value, marks: number, argument = 0): Value {
  if ((value.marks | marks) === value.marks && (value.argument | argument) === value.argument) return value
  const { options, tests } = value
  return { options, marks: value.marks | marks, argument: value.argument | argument, tests }
}

export function gated(value: Value, gate: Gate | undefined): Value {
  if (!gate) return value
  return withOptions(
    value,
    value.options.map(({ atom, gate: own, key }) => ({ atom, gate: combine(own, gate), key })),
  )
}

export function withOptions({ marks, argument, tests }: Value, options: readonly Option[]): Value {
  return { options, marks, argument, tests }
}

export function withTests(value: Value, tests: readonly Test[]): Value {
  const merged = mergeTests(value.tests, tests)
  return merged === value.tests
    ? value
    : { options: value.options, marks: value.marks, argument: value.argument, tests: merged }
}

function mergeTests(first: readonly Test[], second: readonly Test[]): readonly Test[] {
  if (second.length === 0 || first === second) return first
  if (first.length === 0) return second.slice(-MAX_TESTS)
  const added = second.filter((test) => !first.some(({ id }) => id === test.id))
  return added.length === 0 ? first : [...first, ...added].slice(-MAX_TESTS)
}

const isPlain = ({ atom }: Option): boolean =>
  atom.kind === 'constant' || atom.kind === 'text' || atom.kind === 'unknown' || atom.kind === 'external'

/** What one line of code gets from a library is one thing, however often the line runs. */
const identityOf = (atom: Atom): number =>
  (atom.kind === 'external' ? (atom.origin ?? atom.id) : atom.id) + FIRST_ID

/** By identity: the last union that met an atom, and its place there. Far cheaper than a map for each union. */
let places = new Int32Array(1 << 16)
let unions = 0

function unite(values: readonly Value[]): Value {
  const [first = NOTHING] = values
  if (places.length < (idsGiven() + FIRST_ID + 1) * 2) places = new Int32Array(idsGiven() * 4)
  const union = ++unions
  const options: Option[] = []
  let { marks, argument, tests } = first
  let changed = false
  for (const value of values) {
    marks |= value.marks
    argument |= value.argument
    tests = mergeTests(tests, value.tests)
    for (const given of value.options) {
      const fits =
        value === first ||
        places[identityOf(given.atom) * 2] === union ||
        options.length < (isPlain(given) ? MAX_PLAIN_OPTIONS : MAX_OPTIONS)
      const slot = identityOf(fits ? given.atom : UNKNOWN_ATOM) * 2
      if (places[slot] !== union) {
        places[slot] = union
        places[slot + 1] =
          options.push(fits ? given : { atom: UNKNOWN_ATOM, gate: given.gate, key: undefined }) - 1
        changed ||= value !== first
      } else if (fits && rank(given.gate) < rank(options[places[slot + 1] ?? 0]?.gate)) {
        options[places[slot + 1] ?? 0] = given
        changed = true
      }
    }
  }
  if (!changed && marks === first.marks && argument === first.argument && tests === first.tests) return first
  return { options: changed ? options : first.options, marks, argument, tests }
}

/** Either value. */
export function join(first: Value | undefined, second: Value): Value {
  if (!first || first === second || first === NOTHING) return second
  return second === NOTHING ? first : unite([first, second])
}

export function joinAll(values: readonly Value[]): Value {
  const some = values.includes(NOTHING) ? values.filter((value) => value !== NOTHING) : values
  return some.length > 1 ? unite(some) : (some[0] ?? NOTHING)
}

/** Applies `each` to everything that the value may be, keeping each option's gate and key. */
export function mapOptions(value: Value, each: (atom: Atom, option: Option) => Value): Value {
  const apply = (option: Option): Value => {
    const result = gated(each(option.atom, option), option.gate)
    return option.key === undefined ? result : keyed(result, option.key)
  }
  const first = value.options[0]
  return first && value.options.length === 1 ? apply(first) : joinAll(value.options.map(apply))
}

export function keyed(value: Value, key: string): Value {
  return withOptions(
    value,
    value.options.map(({ atom, gate }) => ({ atom, gate, key })),
  )
}

/** The value as if it could only be this atom. */
export function only(value: Value, atom: Atom): Value {
  return value.options.length === 1 && !value.options[0]?.gate
    ? value
    : withOptions(value, valueOf(atom).options)
}

export function atomsOf<K extends Atom['kind']>(
  value: Value | undefined,
  kind: K,
): Extract<Atom, { kind: K }>[] {
  const atoms: Extract<Atom, { kind: K }>[] = []
  for (const { atom } of value?.options ?? []) {
    if (atom.kind === kind) atoms.push(atom as Extract<Atom, { kind: K }>)
  }
  return atoms
}

export function addValue(key: Key, { marks, argument, options }: Value): Key {
  key.add(marks).add(argument).add(options.length)
  for (const { atom, gate } of options) key.add(atom.id).add(rank(gate))
  return key
}
