/** Where a value was lost track of, its declared type says what it is. */
import type { TypeReference } from '../../extract/facts.js'
import { instancesOf } from './instances.js'
import { lookUp } from './expressions.js'
import { MODE } from './gates.js'
import { callLibrary } from './library.js'
import { MARK } from './marks.js'
import { readMember } from './members.js'
import type { Frame, Scope } from './scope.js'
import { isNull } from './truth.js'
import {
  argsOf,
  atomsOf,
  gated,
  join,
  joinAll,
  mapOptions,
  NOTHING,
  thing,
  valueOf,
  type Value,
} from './values.js'

const WRAPPERS = /^(Promise|Awaitable|Coroutine|Optional|Final|ClassVar|Readonly|Required|Partial|Task)$/
const COLLECTIONS = /^(list|List|Sequence|Iterable|set|Set|Array|ReadonlyArray|dict|Dict|Mapping|Map|Record)$/
const CLIENT = /(Client|Cluster|Api|API|SDK|Connection|Driver)$/
const PRIMITIVES =
  /^(str|int|float|bool|bytes|Any|any|None|object|string|number|boolean|unknown|void|tuple|Callable|Self|type|Type)$/

export function asDeclared(frame: Frame, scope: Scope, value: Value, type: TypeReference | null): Value {
  if (!type || value.options.length === 0) return value
  const open = value.options.filter(({ atom }) => !isNull(atom))
  const lost =
    open.length > 0 &&
    open.every(({ atom }) => (atom.kind === 'unknown' && !atom.setting) || atom.kind === 'external')
  if (!lost) return value
  const fromLibrary = open.some(({ atom }) => atom.kind === 'external')
  // What the model sends is data, whatever class it is parsed into.
  const own = resolve(frame, scope, type, !(value.marks & MARK.model), !fromLibrary)
  const declared = fromLibrary ? join(own, wrappedClient(frame, scope, value, type)) : own
  if (declared.options.length === 0) return value
  // A library's client is often held behind an interface of the project's own, so that tests can replace it.
  const isSeam = fromLibrary && isInterface(frame, scope, type)
  const kept = value.options.filter(
    ({ atom }) => isNull(atom) || (atom.kind === 'external' && (isSeam || atom.call?.entries.length)),
  )
  return { ...value, options: join(declared, { ...NOTHING, options: kept }).options }
}

/** A library that is not known may hand back the client of one that is, with tracing or a token added. */
function wrappedClient(frame: Frame, scope: Scope, value: Value, type: TypeReference): Value {
  if (type.kind !== 'named' || !CLIENT.test(type.path.at(-1) ?? '')) return NOTHING
  const isListed = (each: Value): boolean =>
    atomsOf(each, 'external').some(
      ({ path }) => frame.machine.catalog.librariesOf(scope.module.language, path).length > 0,
    )
  const named = isListed(value) ? NOTHING : namedBy(frame, scope, type.path)
  return isListed(named) ? named : NOTHING
}

function isInterface(frame: Frame, scope: Scope, type: TypeReference): boolean {
  if (type.kind !== 'named') return false
  return atomsOf(namedBy(frame, scope, type.path), 'class').some(
    ({ definition, bases }) =>
      definition.form === 'interface' ||
      bases.some((base) => atomsOf(base, 'external').some(({ path }) => /^typing\w*\.Protocol\b/.test(path))),
  )
}

export function namedBy(frame: Frame, scope: Scope, [head = '', ...fields]: readonly string[]): Value {
  const site = { file: scope.module.file, line: 1, endLine: 1 }
  return fields.reduce((value, field) => readMember(frame, value, field, site), lookUp(frame, head, scope))
}

function resolve(frame: Frame, scope: Scope, type: TypeReference, own: boolean, libraries: boolean): Value {
  const inner = (part: TypeReference): Value => resolve(frame, scope, part, own, libraries)
  if (type.kind === 'annotated') return inner(type.type)
  if (type.kind === 'union') return firstIsDefault(type.members.map(inner))
  if (type.kind !== 'named') return NOTHING
  const name = type.path.at(-1) ?? ''
  const argument = type.args.at(-1)
  if (WRAPPERS.test(name)) return argument ? inner(argument) : NOTHING
  const site = { file: scope.module.file, line: 1, endLine: 1 }
  if (COLLECTIONS.test(name)) {
    const item = argument ? inner(argument) : NOTHING
    if (item.options.length === 0) return NOTHING
    return valueOf({ ...thing(type.args.length > 1 ? 'record' : 'list', site), rest: item })
  }
  if (PRIMITIVES.test(name)) return NOTHING
  const members = namedBy(frame, scope, type.path).options.map(({ atom }) =>
    mapOptions(valueOf(atom), () => {
      if (atom.kind === 'class') return own ? instancesOf(frame, atom) : NOTHING
      if (
        atom.kind !== 'external' ||
        !libraries ||
        atom.call ||
        /^(builtins|globalThis|typing)\./.test(atom.path)
      )
        return NOTHING
      const listed = frame.machine.catalog.librariesOf(scope.module.language, atom.path)
      if (listed.some(({ calls }) => calls.length > 0)) return valueOf(atom)
      // What is asked of a service's client is an effect, though its library is not in the catalog.
      const isClient = listed.length === 0 && CLIENT.test(name) && frame.machine.toolRuns
      return isClient ? callLibrary(frame, { path: atom.path, args: argsOf(), site }) : NOTHING
    }),
  )
  return firstIsDefault(members)
}

function firstIsDefault(members: Value[]): Value {
  const found = members.filter(({ options }) => options.length > 0)
  return joinAll(found.map((member, position) => (position === 0 ? member : gated(member, MODE))))
}
