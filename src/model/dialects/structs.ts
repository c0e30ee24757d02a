/** Types whose methods stand apart from them, and which have the interfaces that their methods fit. */
import type { ClassDefinition, Expression, Field } from '../../extract/facts.js'
import { defineClass } from '../flow/classes.js'
import { closureOf, evaluate } from '../flow/expressions.js'
import { combine } from '../flow/gates.js'
import { blend, valuesIn } from '../flow/inspect.js'
import { invoke } from '../flow/invoke.js'
import { isAgentStruct } from '../flow/chat-shape.js'
import { callLibrary } from '../flow/library.js'
import type { Machine } from '../flow/machine.js'
import { MARK, RUN_TIME } from '../flow/marks.js'
import { readMember } from '../flow/members.js'
import type { Frame } from '../flow/scope.js'
import { configurable, environmentVariable, flagValue } from '../flow/settings.js'
import type { LibraryCall } from '../flow/trace.js'
import { isNull } from '../flow/truth.js'
import { asDeclared } from '../flow/types.js'
import {
  argsOf,
  atomsOf,
  constant,
  join,
  mapOptions,
  marked,
  native,
  newId,
  NOTHING,
  thing,
  UNKNOWN,
  valueOf,
  type Args,
  type Atom,
  type Class,
  type Closure,
  type External,
  type Thing,
  type Value,
} from '../flow/values.js'
import type { Site } from '../subject.js'

/** Structs that each hold another twice would double at every level. */
const MAX_ZEROED = 2000
const MAX_EMBEDDED = 300
const MAX_INSTANCES = 400
/** With more methods than this, a struct is an object and not a piece of data. */
const MAX_DATA_METHODS = 3
const SETTINGS = /(Config|Configuration|Settings|Options|Opts|Flags|Cli)$/i

const written = new WeakMap<Class, ClassDefinition>()
const conversions = new WeakMap<Atom, Class>()
const methods = new WeakMap<Machine, Map<string, Closure[]>>()
/** Values that nobody chose: a variable or field starts as one. */
const zeros = new WeakSet<Value>()

export const isZero = (value: Value | undefined): boolean => value !== undefined && zeros.has(value)
export const writtenAs = (self: Class): ClassDefinition => written.get(self) ?? self.definition
export const classOf = (atom: Atom): Class | undefined =>
  atom.kind === 'class' ? atom : conversions.get(atom)
export const methodsNamed = (machine: Machine, name: string): Closure[] =>
  methods.get(machine)?.get(name) ?? []

export function asZero(value: Value): Value {
  const zero = { ...value }
  zeros.add(zero)
  return zero
}

/** Returns what the type's name stands for. To call a type that is no struct is to convert a value. */
export function defineType(frame: Frame, definition: ClassDefinition): Value {
  const isStruct = definition.form === 'struct'
  // Without values, the fields of an instance that stands in for another are known by their types.
  const fields = isStruct ? definition.fields.map((field) => ({ ...field, value: null })) : []
  const value = defineClass(frame, { ...definition, bases: [], decorators: [], fields, methods: [] })
  const [self] = atomsOf(value, 'class')
  if (!self) return value
  written.set(self, definition)
  self.statics.set(
    'constructor',
    native((inner, args, site) => construct(inner, self, args, site)),
  )
  if (definition.form !== 'named') return value
  const conversion = native((_, args) => args.positional[0] ?? UNKNOWN)
  for (const { atom } of conversion.options) conversions.set(atom, self)
  return conversion
}

export function addMethods(frame: Frame, self: Class, { methods: added }: ClassDefinition): void {
  const { machine } = frame
  const named = methods.get(machine) ?? new Map<string, Closure[]>()
  methods.set(machine, named)
  const all = self.definition.methods
  for (const method of added) {
    const name = method.name ?? ''
    if (self.statics.has(name)) continue
    const closure = closureOf(frame, method, frame.scope)
    closure.owner = self
    self.statics.set(name, valueOf(closure))
    if (!named.get(name)?.push(closure)) named.set(name, [closure])
    if (all.push(method) === MAX_DATA_METHODS + 1)
      all.push({ ...method, name: 'constructor', body: [], parameters: [] })
  }
}

/** Evaluates a part of a type's declaration, where the type stands. */
export function beside(frame: Frame, { scope }: Class, expression: Expression): Value {
  return evaluate({ ...frame, module: scope.module, scope, home: scope, undo: undefined }, expression)
}

const tagOf = ({ tags }: Field, ...keys: string[]): Expression | undefined =>
  keys.map((key) => tags?.[key]).find(Boolean)

function textOf(tag: Expression | undefined): string | undefined {
  return tag?.kind === 'literal' && typeof tag.value === 'string'
    ? tag.value.split(',')[0] || undefined
    : undefined
}

function isSettings(self: Class): boolean {
  const { name, fields } = writtenAs(self)
  return (
    SETTINGS.test(name ?? '') ||
    fields.some((field) => tagOf(field, 'toml', 'mapstructure', 'env', 'envconfig', 'long'))
  )
}

/** A default in a tag is text, whatever the field's type. */
function typed(value: Value, like: Value): Value {
  const [zero] = atomsOf(like, 'constant')
  return mapOptions(value, (atom) => {
    if (atom.kind !== 'constant' || typeof atom.value !== 'string') return valueOf(atom)
    if (typeof zero?.value === 'boolean') return constant(atom.value === 'true', atom.site)
    return /^\d+$/.test(atom.value) ? constant(Number(atom.value), atom.site) : valueOf(atom)
  })
}

/** Lets the operator set each field, with what it holds as the default. */
export function configure(frame: Frame, instance: Thing, self: Class, seen = new Set<Thing>()): void {
  if (instance.configurable || seen.has(instance)) return
  seen.add(instance)
  instance.configurable = true
  for (const field of writtenAs(self).fields) {
    const site = { file: self.scope.module.file, line: field.line, endLine: field.line }
    const held = instance.fields.get(field.name) ?? zeroOfField(frame, self, field)
    const nested = atomsOf(held, 'thing').filter((inner) => inner.class)
    for (const inner of nested) if (inner.class) configure(frame, inner, inner.class, seen)
    const given = tagOf(field, 'default', 'envDefault', 'default_value', 'default_value_t')
    const fallback = given ? typed(beside(frame, self, given), held) : held
    const variable = textOf(tagOf(field, 'env', 'envconfig'))
    const flag =
      tagOf(field, 'long') && `--${textOf(tagOf(field, 'long')) ?? field.name.replaceAll('_', '-')}`
    const name = flag ?? textOf(tagOf(field, 'toml', 'yaml', 'mapstructure', 'json', 'rename')) ?? field.name
    if (
      name === '-' ||
      nested.length > 0 ||
      (/^[a-z]/.test(field.name) && self.scope.module.language === 'go')
    ) {
      if (nested.length > 0) instance.fields.set(field.name, held)
      continue
    }
    const isUnset = fallback.options.every(({ atom }) => isNull(atom))
    // A section that is left out of the file is read with its own defaults.
    const section =
      isUnset && field.type?.kind === 'named' && field.type.args.length === 0
        ? atomsOf(asDeclared(frame, self.scope, UNKNOWN, field.type), 'thing').length > 0
        : false
    if (section && isZero(held)) instance.fields.delete(field.name)
    else if (variable)
      instance.fields.set(field.name, environmentVariable(frame, constant(variable, site), fallback, site))
    else
      instance.fields.set(
        field.name,
        flag
          ? flagValue(frame.machine, fallback, name, site)
          : configurable(fallback, { name, source: 'config', site }),
      )
  }
}

/** Fills an instance from outside: from the operator's file, or with data. */
export function fill(frame: Frame, instance: Thing, source: Value, site: Site): void {
  const self = instance.class
  const data = blend([source])
  if (!self) instance.rest = join(instance.rest, data)
  else if (isSettings(self) && !(data.marks & (MARK.model | MARK.event))) configure(frame, instance, self)
  else {
    for (const { name, embedded } of writtenAs(self).fields) {
      const inner = embedded ? atomsOf(instance.fields.get(name), 'thing') : []
      for (const part of inner) fill(frame, part, source, site)
      if (inner.length === 0) instance.fields.set(name, readMember(frame, data, name, site))
    }
  }
}

/** The constructor of a struct that is converted from another, or that stands in for one that was lost. */
function construct(frame: Frame, self: Class, args: Args, site: Site): Value {
  const instance = self.instances.at(-1)
  if (!instance) return UNKNOWN
  const [source] = args.positional
  const [original] = atomsOf(source, 'thing')
  if (original) instance.fields = new Map(original.fields)
  else if (blend(valuesIn(args)).marks & RUN_TIME) fill(frame, instance, blend(valuesIn(args)), site)
  else if (isSettings(self)) {
    instance.configurable = false
    const [own] = atomsOf(self.statics.get('default'), 'closure')
    const [defaults] = own ? atomsOf(invoke(frame, own, argsOf(), site), 'thing') : []
    if (defaults) instance.fields = new Map(defaults.fields)
    configure(frame, instance, self)
  }
  promote(frame, instance, self)
  return UNKNOWN
}

function promote(frame: Frame, instance: Thing, self: Class): void {
  for (const { name, embedded, type } of writtenAs(self).fields) {
    if (!embedded) continue
    const held = instance.fields.get(name) ?? UNKNOWN
    const inner = asDeclared(frame, self.scope, held, type)
    const options = inner.options.filter(
      ({ atom }) => atom !== instance && (atom.kind === 'thing' || atom.kind === 'external'),
    )
    const parts = atomsOf(inner, 'thing').flatMap(withEmbedded)
    const fits = parts.length + withEmbedded(instance).length <= MAX_EMBEDDED
    if (options.length > 0 && fits && !parts.includes(instance))
      instance.base = join(instance.base, { ...NOTHING, options })
  }
}

const withEmbedded = (outer: Thing): Thing[] => [outer, ...atomsOf(outer.base, 'thing').flatMap(withEmbedded)]

/** Where a member of a struct lives: in the struct, or in one of the values that it embeds. */
export function holdersOf(frame: Frame, instance: Thing, name: string): Value | undefined {
  const self = instance.class
  if (!self || !instance.base) return undefined
  const owns = (each: Class): boolean =>
    each.statics.has(name) || writtenAs(each).fields.some((field) => field.name === name)
  if (owns(self)) return undefined
  const has = (part: Thing): boolean =>
    (part.class && owns(part.class)) || atomsOf(part.base, 'thing').some(has)
  const own = instance.base.options.filter(({ atom }) => atom.kind === 'thing' && has(atom))
  if (own.length > 0) return { ...NOTHING, options: own }
  // An embedded context has none of the methods that do anything.
  const fromLibrary = (part: Thing): boolean =>
    atomsOf(part.base, 'external').length > 0 || atomsOf(part.base, 'thing').some(fromLibrary)
  const others = instance.base.options.filter(({ atom }) =>
    atom.kind === 'thing' ? fromLibrary(atom) : atom.kind === 'external' && !atom.path.startsWith('context.'),
  )
  return others.length > 0 ? { ...NOTHING, options: others } : UNKNOWN
}

function zeroOfField(frame: Frame, self: Class, field: Field): Value {
  const { machine } = frame
  const { initialising } = machine
  if (initialising.size === 0) machine.zeroed = 0
  if (!field.value || initialising.has(field) || machine.zeroed++ > MAX_ZEROED) return UNKNOWN
  initialising.add(field)
  const value = beside(frame, self, field.value)
  initialising.delete(field)
  return asZero(value)
}

function makeStruct(frame: Frame, self: Class, contents: Thing | undefined, site: Site): Value {
  const instance = thing('instance', site)
  instance.class = self
  writtenAs(self).fields.forEach((field, position) => {
    const given = contents?.fields.get(field.name) ?? contents?.items[position]
    // `..other`, where the other's fields are not known.
    if (given ?? !contents?.rest) instance.fields.set(field.name, given ?? zeroOfField(frame, self, field))
  })
  if (contents?.rest) instance.rest = contents.rest
  promote(frame, instance, self)
  // An empty value, as is returned beside an error, says nothing of what the type's values are like.
  const isEmpty = instance.fields.size > 0 && [...instance.fields.values()].every(isZero)
  if (contents && !isEmpty && self.instances.length < MAX_INSTANCES) self.instances.push(instance)
  frame.machine.gates.set(instance, combine(frame.ambient, frame.path.gate))
  return valueOf(instance)
}

/** A library's struct is its constructor called with the fields, and has no effects of its own. */
function libraryStruct(frame: Frame, { path }: External, contents: Thing | undefined, site: Site): Value {
  const { machine } = frame
  const args: Args = { positional: [...(contents?.items ?? [])], named: new Map(contents?.fields) }
  const entries = machine.catalog.entriesFor(frame.module.language, path, machine.libraries)
  if (contents && (entries.some(({ effects }) => !effects) || isAgentStruct(path, args)))
    return callLibrary(frame, { path, args, site })
  const { marks, argument } = blend(valuesIn(args))
  const call: LibraryCall = {
    path,
    site,
    entries: [],
    args,
    receiver: undefined,
    callee: undefined,
    decorated: undefined,
    marks,
    fields: args.named,
  }
  // A command's function runs once its flags are declared.
  for (const value of args.named.values())
    if (atomsOf(value, 'closure').length > 0 && !machine.toolRuns) machine.handedOver.push({ value, site })
  return marked(valueOf({ kind: 'external', id: newId(), path, call, made: true }), marks, argument)
}

export function literalOf(frame: Frame, type: Value, contents: Value, site: Site): Value {
  const [given] = atomsOf(contents, 'thing')
  return mapOptions(type, (atom) => {
    if (atom.kind === 'external') return libraryStruct(frame, atom, given, site)
    return atom.kind === 'class' && writtenAs(atom).form === 'struct'
      ? makeStruct(frame, atom, given, site)
      : contents
  })
}

export function zeroOf(frame: Frame, type: Value, site: Site): Value {
  const zero = mapOptions(type, (atom) => {
    // A name that nothing declares is a type parameter.
    if (atom.kind === 'external')
      return atom.path.startsWith('builtins.')
        ? constant(null, site)
        : libraryStruct(frame, atom, undefined, site)
    const self = classOf(atom)
    const { form, fields: [underlying] = [] } = self ? writtenAs(self) : {}
    if (self && form === 'struct') return makeStruct(frame, self, undefined, site)
    return self && form === 'named' && underlying
      ? zeroOfField(frame, self, underlying)
      : constant(null, site)
  })
  return asZero(zero)
}
