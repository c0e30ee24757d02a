/** An argument that has to name a record which exists, and so is no text of the model's choosing. */
import type { Expression, FunctionDefinition } from '../../extract/facts.js'
import { blend } from '../flow/inspect.js'
import { argumentBit } from '../flow/marks.js'
import type { Closure, Value } from '../flow/values.js'
import { remembered } from '../read/facts.js'
import { callersOf, type Reached } from '../read/reach.js'
import { snakeCase } from '../snake-case.js'
import { calleeOf, leaves, nodesIn, writtenName } from './bodies.js'

const LOOKS_UP = /^_?a?(get|find|look_?up|fetch|load|require)(_|$)/
/** These go to the disk with the text as it is. */
const OPENS = /path|file|dir|folder|content/

const isId = (name: string): boolean =>
  /(^|_)(id|slug|name|key)$/.test(snakeCase(name)) && !OPENS.test(snakeCase(name))

/** `record.slug !== given.slug`. */
function heldToField(test: Expression): { name: string; line: number }[] {
  const both = test.kind === 'not' ? test.operand : undefined
  if (both?.kind !== 'binary' || both.operator !== '==') return []
  const name = writtenName(both.left)
  return name === writtenName(both.right) && isId(name) ? [{ name, line: test.line }] : []
}

/** `const found = getRecord(id)`, and then a way out for when there is none. */
const lookUpsIn = remembered(({ body }: FunctionDefinition): { name: string; line: number }[] => {
  const nodes = nodesIn(body)
  const missing = new Map<string, number>()
  for (const node of nodes) {
    if (node.kind !== 'if' || !leaves(node.then)) continue
    const { test } = node
    const isNull = test.kind === 'binary' && test.right.kind === 'literal' && test.right.value === null
    const name = test.kind === 'not' ? writtenName(test.operand) : isNull ? writtenName(test.left) : ''
    if (name && !missing.has(name)) missing.set(name, node.line)
  }
  return nodes.flatMap((node) => {
    if (node.kind === 'if') return leaves(node.then) ? heldToField(node.test) : []
    if (node.kind !== 'declare' || node.target.kind !== 'name' || node.value?.kind !== 'call') return []
    const [line, callee] = [missing.get(node.target.name), calleeOf(node.value)]
    if (line === undefined || !LOOKS_UP.test(callee) || OPENS.test(callee)) return []
    return node.value.args
      .map(({ value }) => ({ name: writtenName(value), line }))
      .filter(({ name }) => isId(name))
  })
})

/** Any other helper's way out does not stop its caller. */
const isResolver = ({ definition }: Closure): boolean =>
  /^_?(resolve|require|ensure|assert|validate|verify|check)/.test(definition.name ?? '')

/** All that the model puts into the target was looked up on the way. */
export function namesARecord(reached: Reached<'call'>, target: Value | undefined): boolean {
  const { argument } = blend(target ? [target] : [])
  const callers = callersOf(reached)
  const known = callers
    .flatMap(({ invocation: { closure, steps } }, position) => {
      const next = position === 0 ? reached.step.call.site : callers[position - 1]?.site
      if (!closure || !next) return []
      const helpers = steps.flatMap((step) =>
        step.kind === 'invoke' && step.site.line < next.line ? (step.invocation.closure ?? []) : [],
      )
      return [
        ...lookUpsIn(closure.definition).filter(({ line }) => line < next.line),
        ...helpers.filter(isResolver).flatMap(({ definition }) => lookUpsIn(definition)),
      ]
    })
    .reduce((bits, { name }) => bits | argumentBit(name), 0)
  return argument !== 0 && (argument & ~known) === 0
}
