/** Classes, what they extend, and how a member is looked up in them. */
import type { ClassDefinition, Field } from '../../extract/facts.js'
import type { Site } from '../subject.js'
import { callValue } from './calls.js'
import { decorate } from './decorators.js'
import { closureOf, evaluate } from './expressions.js'
import { invoke } from './invoke.js'
import { keyFor } from './keys.js'
import { readMember } from './members.js'
import { childScope, siteOf, type Frame } from './scope.js'
import { asDeclared } from './types.js'
import {
  argsOf,
  atomsOf,
  constant,
  join,
  joinAll,
  mapOptions,
  newId,
  NOTHING,
  UNKNOWN,
  valueOf,
  type Class,
  type Thing,
  type Value,
} from './values.js'

export function defineClass(frame: Frame, definition: ClassDefinition): Value {
  const bases = definition.bases.map((base) => evaluate(frame, base))
  const self: Class = {
    kind: 'class',
    id: newId(),
    definition,
    scope: frame.scope,
    bases,
    statics: new Map(),
    subclasses: [],
    instances: [],
  }
  for (const base of bases) for (const parent of atomsOf(base, 'class')) parent.subclasses.push(self)
  const { classes, classesWith } = frame.machine
  const isNew = !classes.has(definition)
  if (isNew) classes.set(definition, self)
  for (const method of definition.methods) {
    const closure = closureOf(frame, method, frame.scope)
    closure.owner = self
    if (method.name !== null) {
      if (isNew && !classesWith.get(method.name)?.push(self)) classesWith.set(method.name, [self])
      self.statics.set(
        method.name,
        decorate(frame, valueOf(closure), method.decorators, siteOf(frame, method)),
      )
    }
  }
  const value = valueOf(self)
  const hook = inherited(frame, lineage(self).slice(1), '__init_subclass__')
  if (hook && isNew) callValue(frame, hook, argsOf(value), siteOf(frame, definition))
  decorate(frame, value, definition.decorators, siteOf(frame, definition))
  return value
}

/** The class and the project's classes that it extends, nearest first. */
export function lineage(self: Class): Class[] {
  const all = [self]
  for (const current of all) {
    for (const base of current.bases)
      all.push(...atomsOf(base, 'class').filter((parent) => !all.includes(parent)))
  }
  return all
}

export function descendants(self: Class): Class[] {
  const all = [self]
  for (const current of all) all.push(...current.subclasses.filter((child) => !all.includes(child)))
  return all
}

export function libraryBases(self: Class): Value {
  const bases = lineage(self).flatMap((each) => each.bases.flatMap((base) => atomsOf(base, 'external')))
  return joinAll(
    bases.filter(({ path }) => !/^(abc|typing|builtins)\./.test(path)).map((base) => valueOf(base)),
  )
}

export function fieldValue(frame: Frame, owner: Class, field: Field, self?: Value): Value | undefined {
  if (!field.value || frame.machine.initialising.has(field)) return undefined
  const scope = childScope(owner.scope)
  if (self) scope.variables.set('this', self)
  const inner: Frame = {
    ...frame,
    module: scope.module,
    scope,
    home: scope,
    self,
    owner,
    undo: undefined,
    exits: [],
  }
  frame.machine.initialising.add(field)
  const value = evaluate(inner, field.value)
  frame.machine.initialising.delete(field)
  return value
}

export function bound(member: Value, instance: Value | undefined, self: Class): Value {
  return mapOptions(member, (atom) => {
    if (atom.kind !== 'closure' || atom.self) return valueOf(atom)
    const { role } = (atom.wraps ?? atom).definition
    const python = atom.scope.module.language === 'python'
    const receiver =
      role === 'class' || (role === 'static' && !python)
        ? valueOf(self)
        : role === 'static'
          ? undefined
          : instance
    const id = keyFor('method')
      .add(atom.id)
      .add(receiver?.options[0]?.atom.id ?? 0).id
    return valueOf(receiver ? { ...atom, id, self: receiver } : atom)
  })
}

export function inherited(frame: Frame, classes: readonly Class[], name: string): Value | undefined {
  for (const owner of classes) {
    const known = owner.statics.get(name)
    if (known) return known
    const field = owner.definition.fields.find((each) => each.name === name)
    const value = field && fieldValue(frame, owner, field)
    if (!value) continue
    owner.statics.set(name, value)
    return value
  }
  return undefined
}

export function classMember(frame: Frame, self: Class, name: string): Value | undefined {
  const member = inherited(frame, lineage(self), name)
  return member && bound(member, undefined, self)
}

export function instanceMember(frame: Frame, instance: Thing, self: Class, name: string, site: Site): Value {
  const classes = lineage(self)
  const own = instance.fields.get(name)
  const member = own ?? inherited(frame, classes, name)
  if (member && !own) {
    return mapOptions(bound(member, valueOf(instance), self), (atom) =>
      atom.kind === 'closure' && (atom.wraps ?? atom).definition.role === 'getter'
        ? invoke(frame, atom, argsOf(), site)
        : valueOf(atom),
    )
  }
  for (const owner of classes) {
    const type = owner.definition.fields.find((field) => field.name === name)?.type
    if (type) return asDeclared(frame, owner.scope, own ?? instance.rest ?? UNKNOWN, type)
  }
  if (own) return own
  if (name === '__class__' || name === 'constructor') return valueOf(self)
  const other = instance.base ? readMember(frame, instance.base, name, site) : (instance.rest ?? UNKNOWN)
  const forwards = name.startsWith('_') ? undefined : inherited(frame, classes, '__getattr__')
  if (!forwards) return other
  const before = frame.path
  const found = callValue(frame, bound(forwards, valueOf(instance), self), argsOf(constant(name, site)), site)
  frame.path = before
  const options = found.options.filter(({ atom }) => atom.kind === 'closure' || atom.kind === 'external')
  return join(other, { ...NOTHING, options })
}

/** It is an instance, and every class that it may be of has that method of its own. */
export const definesMethod = ({ options }: Value, name: string): boolean =>
  options.length > 0 &&
  options.every(
    ({ atom }) =>
      atom.kind === 'thing' && atom.class && lineage(atom.class).some(({ statics }) => statics.has(name)),
  )
