/** What the whole trace of a tool adds to the approvals and credentials of its effects. */
import { stringsIn } from '../flow/inspect.js'
import { MARK } from '../flow/marks.js'
import { isDecision, type Test } from '../flow/trace.js'
import type { Closure } from '../flow/values.js'
import { nodesIn } from '../outline/bodies.js'
import {
  confirmationIn,
  confirmationPassedTo,
  confirmingParameter,
  linesHandingOn,
  type Confirmation,
} from '../outline/confirmations.js'
import type { Approval, Effect } from '../subject.js'
import { control, groupBy, siteKey } from './facts.js'
import { withGrantTerms } from './grants.js'
import { withLeases } from './leases.js'
import { callersOf, stepsOf, type Reached } from './reach.js'

const givenByModel = ({ scope }: Closure, { name, line }: Confirmation): Approval => ({
  ...control({ file: scope.module.file, line, endLine: line }, name, undefined),
  scope: 'per-call',
  shows: 'summary',
  approver: 'argument',
  partial: false,
})

/** The handler is the outermost function on the way. Its arguments are followed one call further. */
function byArgument(way: Reached<'call'>): Approval[] {
  const callers = callersOf(way)
  const outermost = callers.findLastIndex(({ invocation }) => invocation.closure)
  return [confirmationIn, confirmationPassedTo].flatMap((read, calls): Approval[] => {
    const closure = callers[outermost - calls]?.invocation.closure
    const found = closure && read(closure.definition)
    const onward = callers[outermost - calls - 1]?.site ?? way.step.call.site
    if (!found || found.line >= onward.line || onward.line > found.until) return []
    return [givenByModel(closure, found)]
  })
}

/** The handler takes a confirmation, and a function on the way has a helper throw unless it is set. */
function byHelper(way: Reached<'call'>): Approval[] {
  const callers = callersOf(way)
  const handler = callers.findLast(({ invocation }) => invocation.closure)?.invocation.closure
  const name = handler && confirmingParameter(handler.definition)
  if (!name) return []
  return callers
    .flatMap(({ invocation: { closure, steps } }, position) => {
      const onward = callers[position - 1]?.site ?? way.step.call.site
      const lines = closure
        ? linesHandingOn(closure.definition, name).filter((line) => line < onward.line)
        : []
      return steps.flatMap((step) => {
        const helper = step.kind === 'invoke' && lines.includes(step.site.line) && step.invocation.closure
        const throws = helper && nodesIn(helper.definition.body).some(({ kind }) => kind === 'throw')
        const found = throws && confirmationIn(helper.definition)
        return found ? givenByModel(helper, found) : []
      })
    })
    .slice(0, 1)
}

const isOnAName = ({ kind, subject, label }: Test): boolean =>
  kind === 'member' && (subject.marks & MARK.model) !== 0 && label !== ''

/** The gate spares the tools that it lists, rather than holding them, and a name that is on no list is refused. */
function withDefaultDeny(effect: Effect, tests: readonly Test[]): Effect {
  const approvals = effect.approvals.map((approval) => {
    const at = tests.findIndex((test) => isDecision(test) && test.site === approval.site)
    const conditions = tests[at]?.when ?? []
    const spared = conditions.filter((test) => isOnAName(test) && !test.holds)
    const names = spared.flatMap(({ against }) => stringsIn(against))
    // The list of all tools is known by holding the spared ones too.
    const listed = tests.find(
      (test) =>
        isOnAName(test) &&
        test.holds &&
        spared.every(({ id }) => id !== test.id) &&
        names.every((name) => stringsIn(test.against).includes(name)),
    )
    const holdsListed = conditions.some((test) => test.holds && test.id !== listed?.id && isOnAName(test))
    return listed && names.length > 0 && !holdsListed
      ? { ...approval, refusesUnknown: listed.site }
      : approval
  })
  return { ...effect, approvals }
}

export function withAuthority(effects: Effect[], reached: readonly Reached[]): Effect[] {
  const ways = groupBy(stepsOf(reached, 'call'), ({ step }) => siteKey(step.call.site))
  return withLeases(effects, reached).map((effect) => {
    const [way] = ways.get(siteKey(effect.site)) ?? []
    if (!way) return effect
    const decided = withDefaultDeny(withGrantTerms(effect, way.tests), way.tests)
    return {
      ...decided,
      approvals: [...decided.approvals, ...[...byArgument(way), ...byHelper(way)].slice(0, 1)],
    }
  })
}
