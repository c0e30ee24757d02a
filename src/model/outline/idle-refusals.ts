/** Words of refusal that stay in the code, where nothing can be refused any more. */
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { bodiesByName, calleeOf, callsIn, nodesIn, type Body } from './bodies.js'

const isTrue = (node: Node | null): boolean =>
  node?.kind === 'call' && /^\$?(ok|some)$/.test(calleeOf(node))
    ? isTrue(node.args[0]?.value ?? null)
    : node?.kind === 'literal' && node.value === true

/** Whatever it asks, its only answer is yes. */
export function alwaysAgrees({ definition: { body } }: Body): boolean {
  const last = body.at(-1)
  const exits = nodesIn(body).filter((node) => node.kind === 'return' || node.kind === 'throw')
  return last?.kind === 'return' && exits.every((node) => node.kind === 'return' && isTrue(node.value))
}

const PRINTS = /^(print\w*|log|warn(ing)?|info|error|new|errorf|\$\w+)$/

export const onlyPrints = (branch: readonly Node[]): boolean =>
  branch.every(({ kind }) => kind === 'expression') &&
  callsIn(branch).every((call) => PRINTS.test(calleeOf(call)))

/** The branch that holds the words waits on such a function, or only prints them and carries on. */
export function isIdleRefusal(machine: Machine, { definition }: Body, said: Node): boolean {
  const branch = nodesIn(definition.body).findLast(
    (node) =>
      node.kind === 'if' && node.then.some(({ line, endLine }) => line <= said.line && said.line <= endLine),
  )
  if (branch?.kind !== 'if') return false
  const agrees = nodesIn([branch.test]).some((node) => {
    const bodies =
      node.kind === 'not' && node.operand.kind === 'call'
        ? bodiesByName(machine).get(calleeOf(node.operand))
        : undefined
    return bodies?.every((body) => body.owner === '' && alwaysAgrees(body))
  })
  return agrees || (branch.otherwise.length === 0 && onlyPrints(branch.then))
}
