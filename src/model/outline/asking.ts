/** Approval that shows in what the model is told when a person says no, where the way to that person was lost. */
import { boundNames } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Approval, Fact } from '../subject.js'
import {
  bodiesOf,
  callsOf,
  inferredControl,
  nodesIn,
  wordOf,
  wordsIn,
  writtenName,
  type Call,
} from './bodies.js'
import { isHeeded } from './heeding.js'
import { isIdleRefusal } from './idle-refusals.js'
import { RUNNING, RUNS_CALLS } from './tool-calls.js'

const SAID_NO =
  /(denied|rejected|declined|not approved) by (the )?user|user (has )?(denied|rejected|declined|did not approve)/i
const ABOUT_A_CALL = /tool|action|command|permission|approv/i
const POLICY = /(^|_)(perm|permissions?|approvals?|approver|confirm(ation)?|consent)(_|$)/
const DECIDES = /(^|_)(check|evaluate|decide|ask|request|resolve|authori[sz]e|approver|confirm)(_|$)/
const NAMES_THE_CALL = /^(tc|call|tool(_?(call|name|use))?)$/i
const LEADS_TO_CALLS = new RegExp(`${RUNS_CALLS.source}|${RUNNING}_call|agent_loop`)

/** Where the program tells its model that a person refused a call. */
export const refusalByUser = remembered((machine: Machine): Fact | undefined => {
  for (const body of bodiesOf(machine)) {
    if (
      !ABOUT_A_CALL.test(body.name) &&
      !callsOf(body).some(({ callee }) => ABOUT_A_CALL.test(writtenName(callee)))
    )
      continue
    const said = nodesIn(body.definition.body).find((node) => SAID_NO.test(wordOf(node)))
    if (said && !isIdleRefusal(machine, body, said))
      return inferredControl(body, said, body.definition.name ?? '')
  }
  return undefined
})

function putsToPolicy({ callee, args }: Call): boolean {
  const name = snakeCase(wordsIn([callee]).join('_'))
  return (
    POLICY.test(name) &&
    DECIDES.test(name) &&
    wordsIn(args.map(({ value }) => value)).some((word) => NAMES_THE_CALL.test(word))
  )
}

/** A dispatcher puts each call to a permission policy, in a program where a person is known to decide. */
export function policyBeforeDispatch(machine: Machine): Approval[] {
  if (!refusalByUser(machine)) return []
  const found = bodiesOf(machine)
    .filter(({ name }) => LEADS_TO_CALLS.test(name))
    .flatMap((body) =>
      callsOf(body)
        .filter((call) => putsToPolicy(call) && isHeeded(body, call, boundNames, (line) => line >= call.line))
        .map((call) => inferredControl(body, call, writtenName(call.callee))),
    )
    .find(({ onByDefault }) => onByDefault)
  return found
    ? [{ ...found, scope: 'per-call', shows: 'summary', approver: 'person', partial: true, byPolicy: true }]
    : []
}
