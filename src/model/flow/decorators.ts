import type { Expression } from '../../extract/facts.js'
import type { Site } from '../subject.js'
import { callMethod, callValue } from './calls.js'
import { evaluate } from './expressions.js'
import { combine } from './gates.js'
import { callLibrary } from './library.js'
import { labelOf } from './operators.js'
import { evaluateArguments } from './records.js'
import { TOOL_SCHEMA_FIELDS } from './schema-shapes.js'
import { siteOf, type Frame } from './scope.js'
import { argsOf, atomsOf, mapOptions, newId, valueOf, type Args, type Value } from './values.js'

const NAMES_A_TOOL = /^(\w+_)?tool(_\w+|func|fn)?$|Tool$/

/** What a route's documentation has, and a tool's declaration has not. */
const OF_A_ROUTE = ['responses', 'request', 'methods', 'operation_id']
const SAYS_ONLY_TOOL = /^((mcp|agent|function|register|llm|ai)_?)?tool$/i

/** On a method, or from a library that is not known, a name like `tool_errors` is as likely a helper's. */
function declaresTool({ machine, module }: Frame, decorator: Value, label: string, target: Value): boolean {
  const foreign = atomsOf(decorator, 'external')
  if (foreign.some(({ path }) => machine.catalog.librariesOf(module.language, path).length > 0)) return false
  const isSure = foreign.length === 0 && atomsOf(target, 'closure').every(({ owner }) => !owner)
  return (isSure ? NAMES_A_TOOL : SAYS_ONLY_TOOL).test(label)
}

export function decorate(frame: Frame, target: Value, decorators: readonly Expression[], site: Site): Value {
  let value = target
  for (const decorator of decorators.toReversed()) {
    const called = decorator.kind === 'call'
    const callee = called ? decorator.callee : decorator
    const args = called ? evaluateArguments(frame, decorator.args) : undefined
    const at = { ...siteOf(frame, decorator), endLine: site.line }
    // `@tools.append` puts the function in a list.
    if (!called && callee.kind === 'member' && callee.name === 'append') {
      callMethod(frame, evaluate(frame, callee.object), callee.name, argsOf(value), at)
      continue
    }
    const by = evaluate(frame, callee)
    const decorated = mapOptions(by, (atom) => applyOne(frame, valueOf(atom), args, value, at))
    const takesSchema =
      args?.named.has('description') &&
      TOOL_SCHEMA_FIELDS.some((name) => args.named.has(name)) &&
      !OF_A_ROUTE.some((name) => args.named.has(name))
    if (declaresTool(frame, by, takesSchema ? 'tool' : labelOf(callee), target)) {
      frame.machine.decoratedTools.push({
        value,
        args: args ?? argsOf(),
        site: at,
        gate: combine(frame.ambient, frame.path.gate),
      })
    }
    if (decorated.options.length > 0) value = decorated
  }
  return value
}

function applyOne(frame: Frame, decorator: Value, args: Args | undefined, target: Value, site: Site): Value {
  const [atom] = decorator.options.map((option) => option.atom)
  if (atom?.kind === 'external' && atom.path === 'functools.wraps')
    return standingFor(target, args?.positional[0])
  if (atom?.kind === 'external' || atom?.kind === 'unknown') {
    // `careful = tool(needs_approval=True)`, and later `@careful`.
    const made = !args && atom.kind === 'external' && atom.made ? atom.call : undefined
    const early =
      made?.entries.some(({ tool }) => tool) && made.args.positional.length === 0 ? made : undefined
    const callee = early?.callee ?? (atom.kind === 'external' ? atom : undefined)
    const result = callLibrary(frame, {
      path: atom.path,
      callee,
      args: args ?? early?.args ?? argsOf(),
      site,
      decorated: target,
    })
    const entries = atomsOf(result, 'external')[0]?.call?.entries ?? []
    if (entries.some(({ tool }) => tool && !tool.registers)) return result
    const handled = entries.some(({ tool, handles, route }) => tool ?? handles ?? route)
    if (!handled && result !== target) frame.machine.handedOver.push({ value: target, site })
    return target
  }
  const result = callValue(
    frame,
    args ? callValue(frame, decorator, args, site) : decorator,
    argsOf(target),
    site,
  )
  const kept = result.options.filter(({ atom: made }) => made.kind !== 'unknown' && made.kind !== 'constant')
  if (kept.length === 0) return target
  return standingFor({ ...result, options: kept }, target)
}

/** A wrapper has the name and the parameters of the function that it replaces. */
function standingFor(wrapper: Value, target: Value | undefined): Value {
  const [original] = atomsOf(target, 'closure')
  return mapOptions(wrapper, (made) => {
    if (made.kind !== 'closure' || !original || made.definition === original.definition) return valueOf(made)
    return valueOf({
      ...made,
      id: newId(),
      wraps: original.wraps ?? original,
      ...(original.owner && { owner: original.owner }),
    })
  })
}
