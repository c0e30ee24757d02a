/** What ends a loop after so many rounds, or at some time, whatever its counter is called. */
import type { Expression, FunctionDefinition, Statement } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import { assignedIn } from '../project/usage.js'
import { remembered } from '../read/facts.js'
import { spans } from '../spans.js'
import { calleeOf, leaves, nodesIn, wordsIn, writtenName, type Body } from './bodies.js'
import { numberIn } from './defaults.js'

export type Loop = Extract<Statement, { kind: 'while' | 'for' }>

export interface Bound {
  kind: 'steps' | 'run-time'
  name: string
  /** Where the number is written. */
  at: Node
  value: number
}

export const RETRY = /tries|retry|attempt|backoff/i
/** These count something that goes wrong, and start again when it goes right. */
export const MISHAPS = /fail|error|empty|consecutive|repeat|stall|idle|invalid/i
const A_ROUND = /step|turn|iter|round|loop|call/i
const CLOCK = /^(time|monotonic|perf_counter|now)$/
const TURNS = /^(messages|history|steps|turns)$/
/** Fewer rounds than this are tries at one step. */
const FEWEST_ROUNDS = 4
/** With no name to say otherwise, a larger count is of tokens or bytes. */
export const MOST_ROUNDS = 1000

export const loopsIn = remembered(({ body }: FunctionDefinition): Loop[] =>
  nodesIn(body).filter((node) => node.kind === 'while' || node.kind === 'for'),
)

export const countsUp = (loop: Loop): boolean =>
  loop.kind === 'for' && loop.source.kind === 'call' && calleeOf(loop.source) === 'count'

export const countersOf = (loop: Loop): string[] => [
  ...[...assignedIn([loop])].flatMap(([name, counts]) => (counts ? [name] : [])),
  ...(loop.kind === 'for' && countsUp(loop) && loop.target.kind === 'name' ? [loop.target.name] : []),
]

/** The loop's own test, and those of the branches that leave it. */
export const testsOf = (loop: Loop): Expression[] => [
  ...(loop.kind === 'while' ? [loop.test] : []),
  ...nodesIn(loop.body).flatMap((node) =>
    node.kind === 'if' && (leaves(node.then) || leaves(node.otherwise)) ? [node.test] : [],
  ),
]

/** Unlike `continue`, these go no further. */
const endingTests = (loop: Loop): Expression[] => [
  ...(loop.kind === 'while' ? [loop.test] : []),
  ...loop.body.flatMap((node) => {
    const last = node.kind === 'if' ? node.then.at(-1) : undefined
    const ends =
      last?.kind === 'return' || last?.kind === 'throw' || (last?.kind === 'jump' && last.to === 'break')
    return node.kind === 'if' && ends ? [node.test] : []
  }),
]

/** The lines whose comparison every round passes, whatever else is set. */
export const alwaysTestedAt = (loop: Loop): number[] => [
  ...(loop.kind === 'for' ? [loop.line] : []),
  ...endingTests(loop).flatMap((test) =>
    test.kind === 'binary' && /^[<>]/.test(test.operator) ? [test.line] : [],
  ),
]

const assignmentsIn = (nodes: readonly Node[]): { name: string; value: Expression }[] =>
  nodesIn(nodes).flatMap((node) =>
    (node.kind === 'assign' || node.kind === 'declare') && node.target.kind === 'name' && node.value
      ? [{ name: node.target.name, value: node.value }]
      : [],
  )

/** The counters that a loop starts again, or that only some of its rounds add to. */
function sideCounters(loop: Loop): string[] {
  const within = assignmentsIn(loop.body)
  const always = assignmentsIn([
    ...(loop.kind === 'while' ? [loop.test, ...loop.step] : []),
    ...loop.body.flatMap((node): Node[] => (node.kind === 'if' ? [node.test] : [node])),
  ])
  return [...new Set(within.map(({ name }) => name))].filter(
    (counter) =>
      countersOf(loop).includes(counter) &&
      (within.some(({ name, value }) => name === counter && value.kind === 'literal') ||
        (!A_ROUND.test(counter) && always.every(({ name }) => name !== counter))),
  )
}

/** The parts of a test that settle nothing alone, as in `n >= 5 and finished()`. */
const halves = (test: Expression, operator: 'and' | 'or'): readonly Node[] =>
  test.kind === 'binary' && test.operator === operator && nodesIn([test]).some(asksSomething)
    ? nodesIn([test])
    : []

const asksSomething = (node: Node): boolean => node.kind === 'call' && calleeOf(node) !== 'len'

/** The lines of a loop that compare a count, and yet need not end it. */
const sideCountsIn = remembered((loop: Loop): ReadonlySet<number> => {
  const counters = sideCounters(loop)
  const branches = nodesIn(loop.body).filter((node) => node.kind === 'if')
  const parts = [
    ...(loop.kind === 'while' ? halves(loop.test, 'or') : []),
    ...branches.flatMap(({ test, then }) => {
      const last = then.at(-1)
      const goesOn = last?.kind === 'jump' && last.to === 'continue' && !leaves(then.slice(0, -1))
      return goesOn ? nodesIn([test]) : halves(test, 'and')
    }),
    ...nodesIn(testsOf(loop)).filter((node) => node.kind === 'name' && counters.includes(node.name)),
  ]
  return new Set(parts.map(({ line }) => line))
})

/** What is compared on this line is some other count than that of the rounds, or ends nothing. */
export function isSideCount(definition: FunctionDefinition | undefined, line: number): boolean {
  const loop = definition && loopsIn(definition).findLast((each) => spans(each, line))
  return loop !== undefined && sideCountsIn(loop).has(line)
}

/** The value that a function gives a variable before its loop. */
const startOf = ({ definition }: Body, loop: Loop, name: string): Expression | undefined =>
  nodesIn(definition.body)
    .flatMap((node) =>
      node.kind === 'declare' && 'name' in node.target && node.target.name === name && node.line <= loop.line
        ? (node.value ?? [])
        : [],
    )
    .at(-1)

const isClock = (node: Node): boolean => node.kind === 'call' && CLOCK.test(calleeOf(node))

function countedIn(side: Expression, counters: string[]): string | undefined {
  const words = nodesIn([side]).map((node) =>
    node.kind === 'assign' && 'name' in node.target ? node.target.name : writtenName(node),
  )
  const isLength = words.includes('len') || words.includes('length')
  return words.find((word) => counters.includes(word) || (isLength && TURNS.test(word)))
}

/** A bound that is written out as a number in the loop's own function. Settings are read by their names. */
export function boundOf(body: Body, loop: Loop): Bound | undefined {
  const counters = countersOf(loop).filter((name) => !RETRY.test(name) && !MISHAPS.test(name))
  const steps = (name: string | undefined, at: Expression | undefined): Bound[] => {
    const value = at?.kind === 'literal' ? numberIn(at) : undefined
    const isInRange = value !== undefined && FEWEST_ROUNDS <= value && value <= MOST_ROUNDS
    return name && at && isInRange ? [{ kind: 'steps', name, at, value }] : []
  }
  const tests = endingTests(loop).filter(({ line }) => !sideCountsIn(loop).has(line))
  const compared = nodesIn(tests).flatMap((node): Bound[] => {
    if (node.kind !== 'binary' || !/^([<>]|==)/.test(node.operator)) return []
    const start = startOf(body, loop, writtenName(node.right))
    const span = start?.kind === 'binary' && isClock(start.left) ? numberIn(start.right) : undefined
    if (isClock(node.left) && start && span)
      return [{ kind: 'run-time', name: writtenName(node.right), at: start, value: span }]
    return steps(countedIn(node.left, counters), start ?? node.right)
  })
  const countdowns = wordsIn(tests).flatMap((name) =>
    counters.includes(name) ? steps(name, startOf(body, loop, name)) : [],
  )
  return [...compared, ...countdowns][0]
}
