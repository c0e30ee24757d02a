/** What a function's ways out say to its caller, taken together. */
import type { FileFacts } from '../../extract/facts.js'
import { walk } from '../../extract/walk.js'
import { remembered } from '../read/facts.js'
import { combine, rank, riskIsOn, type Gate } from './gates.js'
import { constantOf } from './inspect.js'
import type { Frame } from './scope.js'
import { isDecision, type Test } from './trace.js'
import type { Value } from './values.js'

type Exit = Frame['exits'][number]

const asksNobody = ({ path, value }: Exit): boolean =>
  !path.tests.some(isDecision) && !value.tests.some(isDecision)

/** Where another way out gives the same verdict unasked, a person decides only what gets past that way. */
function qualified(test: Test, { path }: Exit, free: readonly Exit[]): Test {
  const usual = free.filter((exit) => rank(exit.path.gate) <= rank(path.gate))
  if (path.gate?.setting && usual.some((exit) => rank(exit.path.gate) < rank(path.gate)))
    return { ...test, gate: combine(test.gate, path.gate) }
  return {
    ...test,
    when: [...(test.when ?? []), ...path.tests.filter((each) => leadsTo(usual, each))],
    skippedBy: test.skippedBy ?? free.find((exit) => exit.path.gate?.setting)?.path.gate?.setting,
  }
}

/** The other answer to this test would have led to one of these. */
const leadsTo = (exits: readonly Exit[], { id, holds }: Test): boolean =>
  exits.some(({ path }) => path.tests.some((other) => other.id === id && other.holds !== holds))

/** The outcome of each way out. A test that only decides whether to ask says nothing of what was let through. */
export function withExemptions(outcomes: Value[], exits: readonly Exit[]): Value[] {
  const at = outcomes.findIndex(({ tests }) => tests.some(isDecision))
  const [asking, asked] = [exits[at], outcomes[at]?.tests.find(isDecision)]
  if (!asking || !asked) return outcomes
  const free = exits.filter((exit) => asksNobody(exit) && constantOf(exit.value)?.value === asked.holds)
  if (free.length === 0) return outcomes
  const sorting = new Set(asking.path.tests.filter((test) => leadsTo(free, test)).map(({ id }) => id))
  return outcomes.map((outcome, position) => ({
    ...outcome,
    tests: outcome.tests
      .filter(({ id }) => !sorting.has(id))
      .map((test) => (isDecision(test) ? qualified(test, exits[position] ?? asking, free) : test)),
  }))
}

const HOLDS_BACK =
  /read.?only|(allow|enable).?(\w+_)?(write|mutat|delet|destruct|danger|unsafe|exec|shell)|(write|delete)s?.?(enabled|allowed)/i

const YES_OR_NO = /^(true|false|yes|store_true)$/i

const linesOfSwitches = remembered(({ body }: FileFacts): Set<number> => {
  const lines = new Set<number>()
  walk(body, (node) => {
    if (node.kind === 'literal' && (node.value === '1' || YES_OR_NO.test(String(node.value))))
      lines.add(node.line)
  })
  return lines
})

/** A tool that throws until a switch is thrown is off. Any other setting that it throws for is required. */
export function holdsToolBack({ machine }: Frame, gate: Gate | undefined): boolean {
  if (!machine.toolRuns || !gate?.setting) return false
  const { name, source, site } = gate.setting
  if (HOLDS_BACK.test(name)) return true
  const facts = source === 'environment' && !riskIsOn(gate) ? machine.project.facts.get(site.file) : undefined
  return facts !== undefined && linesOfSwitches(facts).has(site.line)
}
