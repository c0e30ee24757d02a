/** A rate limit that the project keeps by itself, with a clock and a count. */
import { controlIsOn } from '../flow/gates.js'
import { control, distinct, remembered } from '../read/facts.js'
import type { Reached } from '../read/reach.js'
import type { Expression, FunctionDefinition } from '../../extract/facts.js'
import type { Limit } from '../subject.js'
import { calleeOf, callsIn, nodesIn, wordsIn } from './bodies.js'

const TOO_FAST = /rate.?limit(ed| exceeded| reached)|too many (requests|calls)/i
const CLOCK = /^(now|Now|monotonic|elapsed|Since|time)$/
/** These are about another service's limit, which it reports in an answer. */
const OF_AN_ANSWER = /status|retry|headers|response/i

/** The line that turns a call down, or holds it back, for coming too soon. */
const refusalIn = remembered(({ body }: FunctionDefinition): number | undefined => {
  const words = wordsIn(body).filter((word) => !word.includes(' '))
  if (!words.some((word) => CLOCK.test(word)) || words.some((word) => OF_AN_ANSWER.test(word)))
    return undefined
  // A list of the times of calls, held to a length, is a rate limit whatever its error says.
  const keepsTimes =
    words.some((word) => /^(append|push)$/.test(word)) &&
    nodesIn(body).some((node) => node.kind === 'binary' && node.operator === '-')
  const isFull = (test: Expression): boolean =>
    keepsTimes && wordsIn([test]).some((word) => /^len(gth)?$/.test(word))
  return nodesIn(body).find(
    (node) =>
      node.kind === 'if' &&
      node.test.kind === 'binary' &&
      /^[<>]/.test(node.test.operator) &&
      (node.then.at(-1)?.kind === 'throw'
        ? wordsIn(node.then).some((word) => TOO_FAST.test(word)) || isFull(node.test)
        : isFull(node.test) && callsIn(node.then).some((call) => calleeOf(call) === 'sleep')),
  )?.line
})

export function ownPaces(inTools: readonly Reached[]): Limit[] {
  // A function that takes no step of its own is found by its caller's.
  const callers = new Set(inTools.flatMap(({ caller, gate }) => (controlIsOn(gate) ? caller.invocation : [])))
  const calls = [...callers].flatMap(({ steps }) => steps.filter((step) => step.kind === 'invoke'))
  const limits = calls.flatMap(({ invocation: { closure, file }, path: { gate } }): Limit[] => {
    const line = closure ? refusalIn(closure.definition) : undefined
    if (line === undefined) return []
    const fact = control({ file, line, endLine: line }, closure?.definition.name ?? 'a rate limit', gate)
    return [{ ...fact, inferred: true, kind: 'rate', value: null, modelCanRaise: false }]
  })
  return distinct(limits)
}
