/** Enums, `impl` blocks, and what a library does with a type that implements one of its traits. */
import type { ClassDefinition, Expression, FunctionDefinition } from '../../extract/facts.js'
import { variantName } from '../../extract/rust/paths.js'
import { callMethod } from '../flow/calls.js'
import { evaluate } from '../flow/expressions.js'
import { combine, lesser, type Gate } from '../flow/gates.js'
import { stringOf } from '../flow/inspect.js'
import { callLibrary } from '../flow/library.js'
import { readMember } from '../flow/members.js'
import { evaluateArguments } from '../flow/records.js'
import { siteOf, type Frame } from '../flow/scope.js'
import { assume } from '../flow/trace.js'
import {
  argsOf,
  atomsOf,
  constant,
  mapOptions,
  native,
  thing,
  UNKNOWN,
  valueOf,
  type Args,
  type Class,
  type Thing,
  type Value,
} from '../flow/values.js'
import type { Site } from '../subject.js'
import { VARIANT } from './helpers.js'
import { addMethods, literalOf, writtenAs } from './structs.js'

/** A call that a library's macro or trait makes for each value of a type. */
interface Implied {
  path: string
  args: Args
  site: Site
  /** The method that it is given. */
  method?: string
  /** The function that collects it with others, as rmcp's `tool_router` does. */
  group?: string | undefined
}

const implied = new WeakMap<Class, Implied[]>()
/** What each call to a group's function waited for. */
const groups = new WeakMap<Class, Map<string, Gate | undefined>>()

export function addVariants(frame: Frame, self: Class): void {
  const { form, fields } = writtenAs(self)
  for (const field of form === 'enum' ? fields : []) {
    const site = siteOf(frame, { line: field.line, endLine: field.line })
    const variant = { ...thing('instance', site), class: self }
    variant.fields.set(VARIANT, constant(variantName(field.name), site))
    self.statics.set(field.name, valueOf(variant))
  }
}

/** The attributes that the catalog knows, as calls. */
function attributesOf(frame: Frame, decorators: readonly Expression[]): Implied[] {
  return decorators.flatMap((each) =>
    each.kind === 'call'
      ? listed(frame, evaluate(frame, each.callee)).map((path) => ({
          path,
          args: evaluateArguments(frame, each.args),
          site: siteOf(frame, each),
        }))
      : [],
  )
}

function listed({ machine }: Frame, value: Value): string[] {
  const paths = atomsOf(value, 'external').map(({ path }) => path)
  return paths.filter((path) => machine.catalog.entriesFor('rust', path, machine.libraries).length > 0)
}

export function implement(frame: Frame, type: Value, block: ClassDefinition): void {
  const trait = block.bases[0] ? evaluate(frame, block.bases[0]) : UNKNOWN
  // Methods for every type, or for a dependency's, are found through their trait.
  const [self] = [...atomsOf(type, 'class'), ...atomsOf(trait, 'class')]
  if (!self) return
  addMethods(frame, self, block)
  for (const { name, value } of block.fields) if (value) self.statics.set(name, evaluate(frame, value))
  for (const own of atomsOf(trait, 'class').filter((each) => each !== self)) {
    own.subclasses.push(self)
    self.bases.push(valueOf(own))
  }
  const head = (span: { line: number }): Site => siteOf(frame, { line: span.line, endLine: span.line })
  const onBlock = attributesOf(frame, block.decorators)
  const router = onBlock.find(({ path }) => path.endsWith('_router'))
  const named = block.decorators
    .flatMap((each) => (each.kind === 'call' ? each.args : []))
    .find(({ name }) => name === 'router')?.value
  const group =
    router &&
    (named?.kind === 'name'
      ? named.name
      : (stringOf(router.args.named.get('router')) ?? router.path.split('.').at(-1)))
  if (group !== undefined)
    self.statics.set(
      group,
      native((inner) => noteGroup(inner, self, group)),
    )
  const ofMethod = (method: FunctionDefinition): Implied[] =>
    [
      ...attributesOf(frame, method.decorators),
      ...listed(frame, readMember(frame, trait, method.name ?? '', head(method))).map((path) => ({
        path,
        args: argsOf(),
        site: head(method),
      })),
    ].map((each) => ({ ...each, method: method.name ?? '', group }))
  const ofTrait = listed(frame, trait).map((path) => ({ path, args: argsOf(), site: head(block) }))
  implied.set(self, [
    ...(implied.get(self) ?? []),
    ...ofTrait,
    ...onBlock,
    ...block.methods.flatMap(ofMethod),
  ])
}

function noteGroup(frame: Frame, self: Class, name: string): Value {
  const known = groups.get(self) ?? new Map<string, Gate | undefined>()
  const gate = combine(frame.ambient, frame.path.gate)
  groups.set(self, known.set(name, known.has(name) ? lesser(known.get(name), gate) : gate))
  return UNKNOWN
}

/** Whichever transport serves it later, making the value is what puts its tools in place. */
function announce(frame: Frame, instance: Thing, self: Class): void {
  const before = frame.path
  for (const { path, args, site, method, group } of frame.machine.toolRuns ? [] : (implied.get(self) ?? [])) {
    frame.path = assume(before, [], groups.get(self)?.get(group ?? ''))
    const decorated = method === undefined ? undefined : readMember(frame, valueOf(instance), method, site)
    callLibrary(frame, { path, args, site, decorated })
  }
  frame.path = before
}

/** A struct or a variant with these fields. A dependency's wrapper around one value is that value. */
export function make(frame: Frame, type: Value, contents: Value, site: Site): Value {
  const fields = atomsOf(contents, 'thing')[0]?.fields ?? new Map<string, Value>()
  return mapOptions(type, (atom) => {
    if (atom.kind === 'thing' && atom.class)
      return valueOf({
        ...thing('instance', site),
        class: atom.class,
        fields: new Map([...atom.fields, ...fields]),
      })
    const wrapped = atom.kind !== 'class' && fields.size === 1 && fields.get('0')
    if (wrapped) return wrapped
    const made = literalOf(frame, valueOf(atom), contents, site)
    if (atom.kind === 'class') for (const instance of atomsOf(made, 'thing')) announce(frame, instance, atom)
    return made
  })
}

/** `T::default()`: the type's own, or else the derived one. */
export function defaultOf(frame: Frame, type: Value, site: Site): Value {
  return mapOptions(type, (atom) => {
    const { form, fields = [] } = atom.kind === 'class' ? writtenAs(atom) : {}
    if (atom.kind === 'external')
      return atom.path.startsWith('builtins.')
        ? UNKNOWN
        : callMethod(frame, valueOf(atom), 'default', argsOf(), site)
    if (atom.kind !== 'class') return UNKNOWN
    if (atom.statics.has('default')) return callMethod(frame, valueOf(atom), 'default', argsOf(), site)
    if (form === 'enum')
      return atom.statics.get(fields.find(({ tags }) => tags?.default)?.name ?? '') ?? UNKNOWN
    // A service with no `Default` has no value until somebody makes one.
    return atom.definition.methods.some(({ name }) => name === 'new') && !implied.get(atom)?.length
      ? UNKNOWN
      : make(frame, valueOf(atom), UNKNOWN, site)
  })
}
