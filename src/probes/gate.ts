/** The approval gate as a whole: which one is rated, whether one was missed, and where one would go. */
import { remembered } from '../model/read/facts.js'
import type { Approval, Site } from '../model/subject.js'
import { approvalsOf, isConsequential, isGated, isSure, type Action } from './effects.js'
import { siteKey } from './probe.js'
import type { View } from './view.js'

export const consequential = (view: View): Action[] => view.actions.filter(isConsequential)
export const everyAction = (view: View): Action[] => [...consequential(view), ...view.unclear]
export const ungated = (view: View): Action[] => consequential(view).filter((action) => !isGated(action))

/** The approvals on the most powerful action that has any. They are the ones rated. */
export const mainGate = remembered((view: View): Approval[] => {
  const actions = everyAction(view)
  const unasked = new Set(actions.filter((each) => isSure(each) && !approvalsOf(each)[0]).map(siteKey))
  // Where a sure way to a line asks nobody, a far one most often only lost the setting that skips the question.
  return (
    actions
      .filter((action) => !(action.effect.distant && unasked.has(siteKey(action))))
      .map(approvalsOf)
      .find((approvals) => approvals.length > 0) ?? []
  )
})

export const switchedOff = (view: View): Approval[] =>
  [...ungated(view), ...view.unclear]
    .flatMap((action) => action.effect.approvals)
    .filter((approval) => !approval.onByDefault && approval.approver === 'person')

/** Lines from the test of a flag to the question that it guards. */
const JUST_BELOW = 3

/** A question right under its own flag is the same gate, which the flag names better. */
export function oncePerGate(approvals: readonly Approval[]): Approval[] {
  const flags = new Set(
    approvals.flatMap(({ inferred, site }) => (inferred ? `${site.file}:${site.line}` : [])),
  )
  const isUnderFlag = ({ site: { file, line } }: Approval): boolean =>
    Array.from({ length: JUST_BELOW }, (_, above) => `${file}:${line - above - 1}`).some((key) =>
      flags.has(key),
    )
  return approvals.filter((each) => each.inferred === true || each.bypass !== undefined || !isUnderFlag(each))
}

/** The program speaks of a person's decision, so there may be a gate that was not followed. */
export const mayAsk = ({ subject }: View): boolean => subject.sightings?.refusal !== undefined

/** An agent speaks of one, and no gate of its was found, on or off. */
export const mayHaveLostGate = remembered(
  (view: View): boolean =>
    view.subject.kind === 'agent' && mayAsk(view) && mainGate(view).length + switchedOff(view).length === 0,
)

const MODEL_CLIENT = /(^|\/)(llms?|providers?|models?)\//

/** Where a maintainer would put a gate in front of this action. */
export function placeForGate({ tool, site, effect }: Action, { subject }: View): Site {
  const { dispatch, loop, site: centre } = subject
  if (tool?.sparedAt) return tool.sparedAt
  // An action that no declared tool stands for, or that a library supplies, is held where it is set off.
  if (
    tool &&
    tool.origin !== 'user' &&
    (tool.step || tool.origin === 'library' || siteKey(tool) === siteKey({ site }))
  )
    return tool.origin === 'library' ? tool.site : site
  // A loop may as well retry a request or serve a session, while the action's own line is never wrong.
  if (dispatch) return dispatch
  if (tool?.origin !== 'user')
    return effect.via?.find(({ file }) => file === tool?.site.file && !tool.inferred) ?? site
  // A framework may ship toolkits with loops of their own, but a model's client runs no tool.
  const isNearer =
    loop &&
    (loop.file.startsWith(centre.file.replace(/[^/]*$/, '')) ||
      (MODEL_CLIENT.test(centre.file) && /agent/i.test(loop.file)))
  return isNearer ? loop : centre
}
