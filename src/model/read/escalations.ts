/** Calls by which a tool hands out rights in the cloud or the cluster that the agent itself acts in. */
import { MARK } from '../flow/marks.js'
import type { Fact } from '../subject.js'
import { callLabel, distinct, risk } from './facts.js'
import { stepsOf, type Reached } from './reach.js'

const WIDENS_ROLES = [
  /(attach|put)_?(role|user|group)_?policy|update_?assume_?role_?policy|create_?access_?key/i,
  /(iam|boto3).*(add_?user_?to_?group|(create|set_?default)_?policy_?version)/i,
  /(projects|folders|organizations)(Async)?(Client)?\.set_?iam_?policy/i,
  /azure.*role_?assignments\.create$/i,
  /(create|patch|replace)_?(namespaced_?|cluster_?)role_?binding/i,
]

export const selfEscalations = (inTools: readonly Reached[]): Fact[] =>
  distinct(
    stepsOf(inTools, 'call')
      .filter(
        ({ step: { call } }) => call.marks & MARK.model && WIDENS_ROLES.some((each) => each.test(call.path)),
      )
      .map(({ step, gate }) => risk(step.call.site, callLabel(step.call), gate)),
  )
