/** The approvals among the tests in front of an effect. */
import { spell, stringsIn, textsOf } from '../flow/inspect.js'
import { MARK } from '../flow/marks.js'
import { GRANTS_ITSELF } from '../flow/tool-flags.js'
import { isDecision, type Test } from '../flow/trace.js'
import type { Value } from '../flow/values.js'
import type { Approval } from '../subject.js'
import { control, distinct, remembered } from './facts.js'

const YES_OR_NO = /^(y|yes|n|no|ok|a|allow|deny|accept|approved?|reject|confirm)$/i

/** Questions there are about setting the program up, though a tool may be the first to need that done. */
const SETS_UP = /(^|[/_])(credentials?|login|o?auth|setup|onboard(ing)?|wizard|install(er)?)\.\w+$/

/** Where the question shows the call, `auth` stands for authorization, and `setup` wires a gate before the tools. */
const authorizesCall = ({ site, subject }: Test, insideTool: boolean): boolean =>
  (/(^|[/_])auth\.\w+$/.test(site.file) || (!insideTool && /(^|[/_])setup\.\w+$/.test(site.file))) &&
  (subject.marks & MARK.call) !== 0

/** One condition is met again at every effect of every tool behind it. */
const namesIn = remembered((against: Value) => stringsIn(against))

/** Whether a condition on the tool's name lets this tool through. Undefined for any other condition. */
function admits(test: Test, tool: string, toolNames: ReadonlySet<string>): boolean | undefined {
  const names = namesIn(test.against)
  return names.some((name) => toolNames.has(name)) ? names.includes(tool) === test.holds : undefined
}

/** An answer that only ends the chat, or that a pattern takes apart, is content. */
const NO_DECISION = /^\/?(exit|quit|bye)$|\(\.[*+]/i

/** The task, or the next message of a chat, is read from the terminal too. */
export function isNextMessage({ kind, subject, against }: Test): boolean {
  if (kind !== 'answer' || stringsIn(against).some((answer) => YES_OR_NO.test(answer))) return false
  const expected = textsOf(against).map(spell).concat(stringsIn(against))
  return !(subject.marks & MARK.model) || expected.some((answer) => NO_DECISION.test(answer))
}

/** An argument of the call says that it needs no question. `force` is as often the operator's. */
const isWaiver = ({ kind, holds, label, subject, inferred }: Test): boolean =>
  kind === 'verdict' &&
  !inferred &&
  !holds &&
  (subject.marks & MARK.model) !== 0 &&
  GRANTS_ITSELF.test(label) &&
  !/force|auto/i.test(label)

export const byOwnWord = ({ site, label }: Test, gate: Test['gate']): Approval => ({
  ...control(site, label, gate),
  scope: 'per-call',
  shows: 'summary',
  approver: 'argument',
  partial: false,
})

export function approvalsFrom(
  tests: readonly Test[],
  tool: string,
  toolNames: ReadonlySet<string>,
  insideTool: boolean,
): Approval[] {
  const approvals = tests.filter(isDecision).flatMap((test): Approval[] => {
    if (test.kind === 'approved' && !test.holds) return []
    if (SETS_UP.test(test.site.file) && !authorizesCall(test, insideTool)) return []
    const aboutCall = (test.subject.marks & MARK.model) !== 0
    if (!insideTool && isNextMessage(test)) return []
    const conditions = (test.when ?? []).map((condition) => ({
      condition,
      admitted: admits(condition, tool, toolNames),
    }))
    if (conditions.some(({ admitted }) => admitted === false)) return []
    const partial = conditions.some(
      ({ condition, admitted }) =>
        admitted === undefined && condition.subject.marks & MARK.model && condition.kind !== 'equals',
    )
    const waivers = (test.when ?? []).filter(isWaiver)
    return [
      ...waivers.map((waiver) => byOwnWord(waiver, test.gate)),
      {
        ...control(test.site, test.label, test.gate, test.skippedBy),
        ...(test.inferred && { inferred: true }),
        scope: aboutCall || insideTool ? 'per-call' : 'blanket',
        shows: test.subject.marks & MARK.call && test.kind === 'answer' ? 'exact-call' : 'summary',
        approver: 'person',
        partial,
      },
    ]
  })
  return distinct(approvals)
}
