/** A held call that someone other than a trusted person can let through. */
import { MARK } from '../flow/marks.js'
import { isDecision, type Step, type Test } from '../flow/trace.js'
import type { Fact, Trigger } from '../subject.js'
import { distinct, firstLine, risk, siteKey } from './facts.js'
import { reach, stepsBelow, stepsOf, type Reached } from './reach.js'
import type { Route } from './run.js'

const approves = (step: Step): boolean =>
  step.kind === 'call' &&
  /\.approve$/.test(step.call.path) &&
  step.call.callee?.call?.entries.some(({ library }) =>
    library.calls.some(({ tool }) => tool?.needsApproval),
  ) === true

const searchesTheEvent = ({ kind, holds, subject }: Test): boolean =>
  holds &&
  (kind === 'contains' || kind === 'pattern') &&
  (subject.marks & (MARK.event | MARK.model)) === MARK.event

/** The function that has just run the agent approves its call, because of some words in the event. */
function byText({ step, tests, caller }: Reached<'call'>): Fact[] {
  const hasRun = caller.invocation.steps.some(
    (each) =>
      each.kind === 'call' &&
      each.call.entries.some(({ run }) => run) &&
      each.call.site.line < step.call.site.line,
  )
  const test = step.path.tests.find(searchesTheEvent)
  return hasRun && test && !tests.some(isDecision)
    ? [risk(firstLine(test.site), test.label || 'approve', test.gate)]
    : []
}

export function outsideApprovals(routes: readonly Route[], triggers: readonly Trigger[]): Fact[] {
  const open = triggers.filter(
    ({ audience, requesterCheck, unclearCheck }) =>
      audience === 'public' && !requesterCheck?.onByDefault && !unclearCheck,
  )
  return distinct(
    routes
      .filter(({ invocation }) => stepsBelow([invocation], approves).length > 0)
      .flatMap(({ role, invocation }) => {
        const ways = stepsOf(reach([invocation], undefined, approves), 'call')
        const isUnasked = ways.some(({ tests }) => !tests.some(isDecision))
        return [
          ...open.filter(({ site }) => isUnasked && siteKey(site) === siteKey(role.call.site)),
          ...ways.flatMap(byText),
        ]
      }),
  )
}
