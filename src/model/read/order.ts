/** Whether one call is made before another, on every way to that other. */
import type { FunctionDefinition, Span } from '../../extract/facts.js'
import type { Invocation } from '../flow/trace.js'
import { nodesIn } from '../outline/bodies.js'
import { spans } from '../spans.js'
import { remembered } from './facts.js'
import { callersOf, type Reached } from './reach.js'

interface Place {
  holder: Invocation
  line: number
}

/** The lines from the root down to a step, each with the run of the function that holds it. */
function wayTo(reached: Reached<'call'>): Place[] {
  const callers = callersOf(reached).reverse()
  return callers.map(({ invocation }, at) => ({
    holder: invocation,
    line: (callers[at + 1]?.site ?? reached.step.call.site).line,
  }))
}

/** No branch that leads to the one is shut on the way to the other. */
const isOnTheWay = (step: Reached, later: Reached): boolean =>
  step.tests.every(({ id, holds }) => later.tests.some((test) => test.id === id && test.holds === holds))

/** The branches and error handlers of a function, which a run of it may pass by. */
const branchesOf = remembered(({ body }: FunctionDefinition): Span[] =>
  nodesIn(body).flatMap((node): Span[] => {
    if (node.kind === 'try') return node.handlers
    return node.kind === 'if' ? [node.then, node.otherwise].flatMap(spanOf) : []
  }),
)

const spanOf = (block: readonly Span[]): Span[] =>
  block.slice(0, 1).map(({ line }) => ({ line, endLine: block.at(-1)?.endLine ?? line }))

const holds = (span: Span, line: number | undefined): boolean => line !== undefined && spans(span, line)

/** It stands in a branch, other than one that the later line shares. */
function mayBeSkipped({ holder: { closure }, line }: Place, later: number | undefined): boolean {
  return (closure ? branchesOf(closure.definition) : []).some(
    (span) => holds(span, line) && !holds(span, later),
  )
}

export function comesBefore(record: Reached<'call'>, action: Reached<'call'>): boolean {
  const [first, second] = [wayTo(record), wayTo(action)]
  const parting = first.findIndex(
    ({ holder, line }, at) => holder !== second[at]?.holder || line !== second[at].line,
  )
  const [own, other] = [first[parting], second[parting]]
  return (
    isOnTheWay(record, action) &&
    !record.gate &&
    own !== undefined &&
    own.holder === other?.holder &&
    own.line < other.line &&
    !first.slice(parting).some((place, at) => mayBeSkipped(place, at === 0 ? other.line : undefined))
  )
}
