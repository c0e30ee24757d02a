/** What ends a loop after so many rounds, or at some time, whatever its counter is called. */
import type { Expression, Statement } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import { assignedIn } from '../project/usage.js'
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
const MISHAPS = /fail|error|empty|consecutive|repeat|stall|idle|invalid/i
const CLOCK = /^(time|monotonic|perf_counter|now)$/
const TURNS = /^(messages|history|steps|turns)$/
/** Fewer rounds than this are tries at one step. */
const FEWEST_ROUNDS = 4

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
    return name && at && value && value >= FEWEST_ROUNDS ? [{ kind: 'steps', name, at, value }] : []
  }
  const tests = endingTests(loop)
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
