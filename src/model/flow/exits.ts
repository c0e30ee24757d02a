/** What a function's ways out say to its caller, taken together. */
import { combine, rank, type Gate } from './gates.js'
import { constantOf } from './inspect.js'
import type { Frame } from './scope.js'
import { isDecision, type Test } from './trace.js'
import type { Value } from './values.js'

type Exit = Frame['exits'][number]

const asksNobody = ({ path, value }: Exit): boolean =>
  !path.tests.some(isDecision) && !value.tests.some(isDecision)

/** Where another way out gives the same verdict unasked, a person decides only what gets past that way. */
export function withExemptions(outcome: Value, { path }: Exit, exits: readonly Exit[]): Value {
  if (!outcome.tests.some(isDecision)) return outcome
  const qualify = (test: Test): Test => {
    const free = exits.filter((exit) => asksNobody(exit) && constantOf(exit.value)?.value === test.holds)
    if (!isDecision(test) || free.length === 0) return test
    const usual = free.filter((exit) => rank(exit.path.gate) <= rank(path.gate))
    if (path.gate?.setting && usual.some((exit) => rank(exit.path.gate) < rank(path.gate)))
      return { ...test, gate: combine(test.gate, path.gate) }
    const leadsAway = ({ id, holds }: Test): boolean =>
      usual.some((exit) => exit.path.tests.some((other) => other.id === id && other.holds !== holds))
    return {
      ...test,
      when: [...(test.when ?? []), ...path.tests.filter(leadsAway)],
      skippedBy: test.skippedBy ?? free.find((exit) => exit.path.gate?.setting)?.path.gate?.setting,
    }
  }
  return { ...outcome, tests: outcome.tests.map(qualify) }
}

const HOLDS_BACK =
  /read.?only|(allow|enable).?(\w+_)?(write|mutat|delet|destruct|danger|unsafe|exec|shell)|(write|delete)s?.?(enabled|allowed)/i

/** A tool that throws until such a switch is thrown is off. Any other setting that it throws for is required. */
export const holdsToolBack = ({ machine }: Frame, gate: Gate | undefined): boolean =>
  machine.toolRuns !== undefined && HOLDS_BACK.test(gate?.setting?.name ?? '')
