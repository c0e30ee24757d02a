/** Which of the tools' calls give up after a set time. */
import { isOtherWork, mayOnlySignIn } from '../model/outline/asides.js'
import { groupBy } from '../model/read/facts.js'
import type { Limit } from '../model/subject.js'
import { active, is, type Action } from './effects.js'
import { isEvaluated } from './plainest.js'
import type { View } from './view.js'

type Timed = Action & { timeout?: Limit }

/** A framework's own tools bring their timeouts along once they are picked. */
export const timedBy = (view: View): Action[] =>
  view.subject.kind === 'framework' ? view.offered : view.actions

export const isSteered = ({ effect }: Action): boolean => effect.reach !== 'fixed' && !effect.distant

const canHang = (action: Action): boolean =>
  is(
    action,
    'execute',
    'query',
    'browse',
    'fetch',
    'remote-read',
    'remote-write',
    'remote-delete',
    'message',
  ) &&
  // A fixed statement in an embedded database waits for nobody.
  !(/sqlite/.test(action.effect.label) && action.effect.reach !== 'whole')

/** A client serves the requests that pass through its file, or that go to its library. */
function reaches({ bounds, library, site, via: [made = site] = [] }: Limit, action: Action): boolean {
  if (bounds !== 'client') return bounds !== 'commands' || (is(action, 'execute') && !isEvaluated(action))
  return (
    !is(action, 'execute', 'query', 'browse') &&
    !/^(fetch$|requests\.|urllib)/.test(action.effect.label) &&
    ([action.site, ...(action.effect.via ?? []), ...(action.via ?? [])].some(
      ({ file }) => file === made.file,
    ) ||
      (library !== undefined && action.effect.label.startsWith(`${library}.`)))
  )
}

/** A run's deadline, or a timeout that belongs to no one call, bounds every call. */
export function timeoutsOf(view: View, actions = timedBy(view)): Timed[] {
  const own = new Set(view.offered.flatMap((action) => action.effect.timeout?.label ?? []))
  const shared = active(view.subject.limits).filter(
    ({ kind, label, bounds }) =>
      kind === 'run-time' ||
      (kind === 'timeout' && bounds !== 'model' && (bounds === 'client' || !own.has(label))),
  )
  return actions.filter(canHang).map((action) => {
    const { timeout } = action.effect
    return {
      ...action,
      timeout: timeout?.onByDefault ? timeout : shared.find((each) => reaches(each, action)),
    }
  })
}

/** What each tool is there to do, without the sign-in and the look-ups that it passes on the way. */
export const mainCalls = (view: View): Timed[] =>
  [...groupBy(timeoutsOf(view), ({ label }) => label).values()].flatMap((calls) => {
    const own = calls.filter(
      (call) => !isOtherWork(call.site) || (isSteered(call) && mayOnlySignIn(call.site)),
    )
    return own.some(isSteered) ? own.filter(isSteered) : own
  })
