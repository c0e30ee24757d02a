/** Reading and writing fields, keys and items. */
import type { Site } from '../subject.js'
import { carried, objectsIn } from './carried.js'
import { classMember, instanceMember } from './classes.js'
import { combine, MODE } from './gates.js'
import { blend, contentsOf } from './inspect.js'
import { keyFor } from './keys.js'
import { argumentBit, fieldMarks, MARK } from './marks.js'
import { moduleMember } from './modules.js'
import { OPTIONS_PATH } from './options.js'
import type { Frame } from './scope.js'
import { environmentVariable, isSetting, unset } from './settings.js'
import { newTest, screen } from './tests.js'
import { noteTable } from './tool-flags.js'
import {
  constant,
  external,
  gated,
  idOf,
  join,
  joinAll,
  keyed,
  listOf,
  mapOptions,
  marked,
  native,
  NOTHING,
  unknown,
  UNKNOWN,
  valueOf,
  withTests,
  type Atom,
  type External,
  type Thing,
  type Value,
} from './values.js'

const MAX_NAME_PARTS = 9
const SHORT_NAME = 60
const MAX_ITEMS = 400
const ENVIRONMENT = /^(os\.environ|(globalThis\.)?(process|Deno|Bun)\.env)$/
const OWN_FOLDER = /^(builtins\.__file__|globalThis\.__(dirname|filename))$/
const INTERNAL_ADDRESS = /^is_(private|loopback|link_local|reserved|global)$/

export const isEnvironment = (atom: Atom): boolean => atom.kind === 'external' && ENVIRONMENT.test(atom.path)

/** A library's object that is there to have anything hung on it. */
const isNamespace = (atom: Atom): boolean =>
  atom.kind === 'external' && (atom.path === 'globalThis' || atom.path === 'threading.local')

const extended = new Map<string, Map<string, string>>()

/** Remembered, since a text that is built anew must be hashed anew by every table that it is looked up in. */
export function extend(path: string, name: string): string {
  let byName = extended.get(path)
  if (!byName) extended.set(path, (byName = new Map<string, string>()))
  let found = byName.get(name)
  if (found === undefined) byName.set(name, (found = joinNames(path, name)))
  return found
}

function joinNames(path: string, name: string): string {
  const parts = path.length < SHORT_NAME ? [] : path.split('.')
  const kept = parts.length < MAX_NAME_PARTS ? path : [...parts.slice(0, 3), ...parts.slice(-4)].join('.')
  return `${kept}.${name.replaceAll('.', '_')}`
}

export function externalMember(atom: External, name: string): Value {
  if (name === 'default' && !atom.call) return valueOf(atom)
  const path = extend(atom.path, name)
  const { call, text } = atom
  const origin = atom.origin && keyFor('member').add(atom.origin).word(name).id
  const member: External = {
    kind: 'external',
    id: keyFor('member').add(atom.id).word(name).id,
    path,
    call,
    made: false,
    text,
    origin,
  }
  return valueOf(
    member,
    ENVIRONMENT.test(path) ? MARK.environment : OWN_FOLDER.test(path) ? MARK['own-folder'] : 0,
  )
}

export function readMember(frame: Frame, value: Value, name: string, site: Site): Value {
  const variables = value.options.some(({ atom }) => isEnvironment(atom))
  if (variables) return environmentVariable(frame, constant(name, site), undefined, site)
  let member = mapOptions(value, (atom) => memberOf(frame, atom, value, name, site))
  if (member.options.length === 0) member = UNKNOWN
  const marks = (value.marks & ~MARK.environment) | (value.marks === 0 ? 0 : fieldMarks(name, value.marks))
  const isFileName =
    /^(name|stem)$/.test(name) &&
    value.options.every(({ atom }) => atom.kind === 'external' && atom.path.startsWith('pathlib.'))
  if (isFileName && value.marks & MARK.model) member = unknown(MARK.quoted)
  const argument = value.marks & MARK.model ? value.argument || argumentBit(name) : 0
  member = withTests(marked(member, marks | (name === 'authInfo' ? MARK.caller : 0), argument), value.tests)
  if (value.marks & MARK.address && INTERNAL_ADDRESS.test(name)) {
    const test = newTest('internal-address', site, name, value, UNKNOWN)
    return withTests(member, [{ ...test, holds: name !== 'is_global' }])
  }
  return member
}

function memberOf(frame: Frame, atom: Atom, value: Value, name: string, site: Site): Value {
  switch (atom.kind) {
    case 'module':
      return moduleMember(frame, atom.module, name) ?? (name === 'default' ? valueOf(atom) : UNKNOWN)
    case 'external': {
      if (atom.path === OPTIONS_PATH) return frame.machine.options.get(name) ?? UNKNOWN
      if (name === 'argv' && /^yargs\b/.test(atom.path)) return external(OPTIONS_PATH)
      const own = carried(frame, atom.path, name, site)
      if (own) return own
      const kept = isNamespace(atom) && frame.machine.namespaces.get(`${atom.id}.${name}`)
      if (kept) return join(kept, externalMember(atom, name))
      const given = atom.made && (atom.call?.fields?.get(name) ?? atom.call?.args.named.get(name))
      // A constructor's keywords come back as fields; a function's do not, nor does a process's input.
      return given && name !== 'stdin' && /\.[A-Z][^.]*$/.test(atom.path) ? given : externalMember(atom, name)
    }
    case 'thing':
      return mayChange(frame, name, thingMember(frame, atom, name, site))
    case 'class':
      if (name === 'prototype') return valueOf(atom)
      if (name === '__subclasses__')
        return native(() =>
          listOf(
            atom.subclasses.map((each) => valueOf(each)),
            site,
          ),
        )
      // A library's base class may supply it, as Django does `objects`.
      return classMember(frame, atom, name) ?? memberOfUnknown('?', name)
    case 'closure':
      if (name === 'constructor') return external('globalThis.Function')
      return name === '__name__' || name === 'name'
        ? constant((atom.wraps ?? atom).definition.name, site)
        : UNKNOWN
    case 'unknown': {
      if (atom.options !== undefined && isSetting(name, atom.options))
        return unset({ name, source: 'parameter', site })
      return carried(frame, atom.path, name, site) ?? memberOfUnknown(atom.path, name)
    }
    case 'constant':
      if (atom.value === null) return value.options.length > 1 ? NOTHING : UNKNOWN
      return name === 'value' ? valueOf(atom) : UNKNOWN // an enum's member
    default:
      return UNKNOWN
  }
}

function memberOfUnknown(holder: string, name: string): Value {
  const path = extend(holder, name)
  return valueOf({ kind: 'unknown', id: idOf(path), path })
}

function thingMember(frame: Frame, thing: Thing, name: string, site: Site): Value {
  if (thing.class) return instanceMember(frame, thing, thing.class, name, site)
  const field = thing.fields.get(name)
  if (field) return field
  if (thing.form === 'list') {
    if (name !== 'length' && name !== 'size') return UNKNOWN
    const filled = contentsOf(thing)
    // Only "none by default" is worth knowing about a length.
    const empty = filled.every(({ options }) => options.every(({ gate }) => gate?.setting))
    const gate = filled[0]?.options[0]?.gate ?? MODE
    return empty
      ? join(constant(0, site), gated(UNKNOWN, gate))
      : unknown(joinAll(filled).marks | MARK.number)
  }
  if (!thing.rest) return join(constant(null, thing.site), gated(UNKNOWN, MODE))
  return thing.configurable ? readMember(frame, thing.rest, name, site) : thing.rest
}

/** A field that some method assigns may hold something else by the time it is read. */
function mayChange(frame: Frame, name: string, value: Value): Value {
  const { reassigned, counters } = frame.machine.project.usage
  if (counters.has(name)) return join(value, unknown(MARK.counter))
  if (!reassigned.has(name) || value.options.some(({ atom }) => atom.kind !== 'constant')) return value
  return join(value, gated(UNKNOWN, MODE))
}

export function readIndex(frame: Frame, value: Value, key: Value, site: Site): Value {
  if (value.options.some(({ atom }) => isEnvironment(atom)))
    return environmentVariable(frame, key, undefined, site)
  let anywhere: Value | undefined
  const entries = (position?: number): Value =>
    mapOptions(value, (container) => anyEntry(frame, container, key, position))
  const found = mapOptions(key, (atom) => {
    if (atom.kind === 'constant' && typeof atom.value === 'string')
      return readMember(frame, value, atom.value, site)
    const isPosition = atom.kind === 'constant' && typeof atom.value === 'number'
    return isPosition ? entries(Number(atom.value)) : (anywhere ??= entries())
  })
  return withTests(
    marked(found.options.length > 0 ? found : UNKNOWN, value.marks, value.argument),
    value.tests,
  )
}

const GENERIC_CLASS = /^(?!typing)[\w.]+\.[A-Z]\w*[a-z]\w*$/

function anyEntry(frame: Frame, container: Atom, key: Value, position: number | undefined): Value {
  if (container.kind === 'external') {
    if (container.path === OPTIONS_PATH) return valueOf(container)
    // `FastMCP[None]` is still that class.
    if (!container.call && GENERIC_CLASS.test(container.path)) return valueOf(container)
    // `Optional[X]` and `Annotated[X, …]`, used as a type's alias.
    return /^typing(_extensions)?\./.test(container.path)
      ? itemsOrSelf(key)
      : externalMember(container, 'item')
  }
  if (container.kind === 'class') return valueOf(container)
  if (container.kind === 'module' && key.marks & MARK.model) {
    const names = [...container.module.scope.variables.keys()]
    return joinAll(names.map((name) => keyed(moduleMember(frame, container.module, name) ?? NOTHING, name)))
  }
  if (container.kind !== 'thing')
    return container.kind === 'constant' && container.value === null ? NOTHING : UNKNOWN
  const item = position !== undefined && !container.rest ? container.items.at(position) : undefined
  if (item) return item
  const chosen = key.marks & MARK.model
  const fields = [...container.fields].map(([name, field]) => (chosen ? keyed(field, name) : field))
  const all = joinAll([...container.items, ...fields, container.rest ?? NOTHING])
  if (chosen) noteTable(all, container)
  return all.options.length > 0 ? all : UNKNOWN
}

function itemsOrSelf(value: Value): Value {
  return mapOptions(value, (atom) => (atom.kind === 'thing' ? joinAll(atom.items) : valueOf(atom)))
}

/** The value as it is when stored from here: behind this point's gates, and screened by its tests. */
export function asStored(frame: Frame, value: Value): Value {
  const stored = gated(screen(value, frame.path.tests), combine(frame.ambient, frame.path.gate))
  return stored.tests.length > 0 && !stored.tests.some(({ kind }) => kind === 'answer')
    ? { ...stored, tests: [] }
    : stored
}

export function writeMember(frame: Frame, target: Value, name: string | undefined, value: Value): void {
  const stored = asStored(frame, value)
  for (const { atom } of target.options) {
    if (atom.kind === 'thing' && name === undefined) atom.rest = join(atom.rest, stored)
    if (name === undefined) continue
    if (isNamespace(atom)) {
      const { namespaces } = frame.machine
      const key = `${atom.id}.${name}`
      namespaces.set(key, join(namespaces.get(key), objectsIn(stored)))
    }
    const fields = fieldsOf(atom)
    const old = fields?.get(name)
    // An unconditional write in the constructor, or to a default, replaces what was there.
    const replaces =
      atom.kind === 'thing' && atom.class && frame.invocation.closure?.definition.name === 'constructor'
    const certain = replaces && !frame.undo && target.options.length === 1
    fields?.set(name, certain ? stored : join(old, stored))
  }
}

function fieldsOf(atom: Atom): Map<string, Value> | undefined {
  if (atom.kind === 'thing') return atom.fields
  if (atom.kind === 'class') return atom.statics
  return atom.kind === 'external' && atom.call && atom.made ? (atom.call.fields ??= new Map()) : undefined
}

/** Each thing that a loop over the value meets. */
export function itemsOf(value: Value, site: Site): Value[] {
  let count = 0
  const items = value.options.flatMap(({ atom, gate }): Value[] => {
    if (atom.kind === 'constant' && !atom.value) return []
    if (atom.kind === 'external') return [gated(externalMember(atom, 'item'), gate)]
    if (atom.kind === 'unknown' && atom.setting) return [gated(valueOf(atom), gate)]
    if (atom.kind !== 'thing' || atom.form === 'instance') return [gated(UNKNOWN, gate)]
    if (count > MAX_ITEMS) return []
    count += atom.items.length + atom.fields.size
    const keys = [...atom.fields.keys()].map((key) => constant(key, site))
    const rest = atom.rest && (atom.form === 'list' ? atom.rest : unknown(atom.rest.marks))
    return [...atom.items, ...keys, ...(rest ? [rest] : [])].map((item) => gated(item, gate))
  })
  if (count > MAX_ITEMS) items.push(blend([value]))
  return items.map((item) => marked(item, value.marks, value.argument))
}
