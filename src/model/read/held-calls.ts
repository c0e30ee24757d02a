/** Options by which a library holds a call for a person. */
import { combine, type Gate } from '../flow/gates.js'
import type { Machine } from '../flow/machine.js'
import { MARK, TOOL_ARGUMENT } from '../flow/marks.js'
import { GRANTS_ITSELF } from '../flow/tool-flags.js'
import { truthOf } from '../flow/truth.js'
import { atomsOf, NOTHING, unknown, type Value } from '../flow/values.js'
import type { Approval, Site } from '../subject.js'
import { byOwnWord } from './questions.js'
import { control } from './facts.js'
import { runHandler } from './handler-runs.js'

/** The option may be a function that the library asks about each call. `first` is what that is given first. */
export function answerOf(
  machine: Machine,
  option: Value | undefined,
  first = unknown(TOOL_ARGUMENT),
): Value | undefined {
  if (option?.options.length !== 1 || atomsOf(option, 'closure').length === 0) return option
  const { result } = runHandler(machine, option, () => ({
    positional: [first],
    named: new Map(),
    spread: unknown(TOOL_ARGUMENT),
  }))
  // An answer that was not followed says no more than that there is such a function.
  return result !== NOTHING && result.options.every(({ atom }) => atom.kind === 'constant') ? result : option
}

/** An option whose truth says whether the library holds the call, and shows it, for a person. */
export function heldByOption(
  value: Value | undefined,
  label: string,
  site: Site,
  gate: Gate | undefined,
): Approval[] {
  const { yes, no } = value ? truthOf(value) : {}
  if (!value || !yes) return []
  const fact = control(site, label, combine(gate, yes.gate), no?.gate?.setting)
  const partial =
    no !== undefined && !no.gate?.setting && value.tests.some(({ subject }) => subject.marks & MARK.model)
  const waiver = partial
    ? value.tests.find(
        (test) => test.kind === 'verdict' && !test.holds && !test.inferred && GRANTS_ITSELF.test(test.label),
      )
    : undefined
  return [
    ...(waiver ? [byOwnWord(waiver, gate)] : []),
    { ...fact, scope: 'per-call', shows: 'exact-call', approver: 'person', partial, byOption: true },
  ]
}
