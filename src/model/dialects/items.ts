/** The top level of a file, in a language where each name is known everywhere at once. */
import type { ClassDefinition, Statement } from '../../extract/facts.js'
import { deeper } from '../flow/depth.js'
import { evaluate } from '../flow/expressions.js'
import type { Machine } from '../flow/machine.js'
import { readIndex } from '../flow/members.js'
import { siteOf, type Binding, type Frame, type Module } from '../flow/scope.js'
import { constant, UNKNOWN, type Value } from '../flow/values.js'
import { defineType } from './structs.js'

export function openModule(machine: Machine, module: Module): Frame {
  const frame = machine.frame(module.scope)
  module.invocation = frame.invocation
  machine.loaded.push(module)
  return frame
}

export function lazily(find: () => Value): () => Value {
  let found: Value | undefined
  return () => {
    if (found) return found
    found = UNKNOWN
    return (found = find())
  }
}

export function methodsIn(statement: Statement): ClassDefinition | undefined {
  const value = statement.kind === 'expression' ? statement.value : undefined
  return value?.kind === 'class' && value.definition.form === 'methods' ? value.definition : undefined
}

/** Types and functions are made at once. Anything else waits until it is used, as what it needs may come later. */
export function bindingsOf(frame: Frame, statement: Statement): [string, Binding][] {
  if (statement.kind !== 'declare' || !statement.value) return []
  const { target, value } = statement
  const all = lazily(() => {
    const found = deeper(frame, () => evaluate({ ...frame, undo: undefined }, value)) ?? UNKNOWN
    return found.options.length > 0 ? found : UNKNOWN
  })
  if (target.kind === 'name') {
    if (value.kind === 'class') return [[target.name, defineType(frame, value.definition)]]
    return [[target.name, value.kind === 'function' ? all() : all]]
  }
  const site = siteOf(frame, statement)
  return (target.kind === 'items' ? target.items : []).flatMap((part, position): [string, Binding][] =>
    part?.target.kind === 'name'
      ? [[part.target.name, lazily(() => readIndex(frame, all(), constant(position, site), site))]]
      : [],
  )
}
