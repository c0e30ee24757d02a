/** What middleware asks of the caller, and of the arguments, before a tool runs. */
import { combine } from '../flow/gates.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { isDecision, negate, type Test } from '../flow/trace.js'
import { runHook, type Hook } from './hooks.js'
import { stepsOf, type Reached } from './reach.js'

/** The name under which a hook's call to the tool is recorded. */
export const NEXT = 'the tool'

export const commonTo = ([first = [], ...others]: readonly (readonly Test[])[]): Test[] =>
  first.filter(({ id, holds }) =>
    others.every((tests) => tests.some((test) => test.id === id && test.holds === holds)),
  )

/** The tests that stand on every way through a hook. */
const onEveryWay = (reached: readonly Reached[]): Test[] =>
  commonTo(
    stepsOf(reached, 'proceed')
      .filter(({ step }) => step.name === NEXT)
      .map(({ tests }) => tests),
  )

export const callerTests = (hooks: readonly Hook[]): Test[] =>
  hooks.flatMap(({ reached, gate }) =>
    onEveryWay(reached)
      .filter(({ subject, holds }) => holds && subject.marks & MARK.caller)
      .map((test) => ({ ...test, gate: combine(test.gate, gate) })),
  )

/** A test of one named argument, which counts only for the effects that this argument steers. */
const isOfAnArgument = (test: Test): boolean =>
  !isDecision(test) &&
  test.kind !== 'equals' &&
  (test.subject.marks & MARK.model) !== 0 &&
  test.subject.argument !== 0

/** `takes` has the bits of the tool's own arguments. */
export function argumentTests(machine: Machine, hooks: readonly Hook[], tool: string, takes: number): Test[] {
  return hooks
    .filter(({ vetoes, reached }) => vetoes || reached.some(({ tests }) => tests.some(isOfAnArgument)))
    .flatMap(({ handler, site, vetoes, gate }) => {
      const { reached, result } = runHook(machine, handler, tool, site)
      return (vetoes ? negate(result.tests) : onEveryWay(reached))
        .filter((test) => isOfAnArgument(test) && test.subject.argument & takes)
        .map((test) => ({ ...test, gate: combine(test.gate, gate) }))
    })
}
