/** The function that runs whichever tool the model names, and what it does first. */
import type { Target } from '../../extract/facts.js'
import type { Machine } from '../flow/machine.js'
import type { Approval, Fact } from '../subject.js'
import { bodiesByName, calleeOf, callsOf, inferredControl, writtenName, type Call } from './bodies.js'
import { isHeeded } from './heeding.js'
import { dispatchersOf, DISPATCHES, RUNS_IT } from './tool-calls.js'

const ASKS =
  /^(a?(request|ask|await|wait|prompt)_(\w+_)?(approval|permission|confirmation|consent)s?|(approval|permission|confirm\w*)_(callback|handler)|on_(tool_)?(approval|permission)\w*)$/
/** Calls between the dispatcher and the question. */
const MAX_HOPS = 3

/** The first that is on by default, or else the first. */
export const oneByDefault = <Each extends Fact>(found: Each[]): Each[] =>
  found.sort((first, second) => Number(second.onByDefault) - Number(first.onByDefault)).slice(0, 1)

function asks(machine: Machine, call: Call, hops: number): boolean {
  const name = calleeOf(call)
  if (ASKS.test(name)) return true
  const bodies = hops > 0 && name.includes('_') ? (bodiesByName(machine).get(name) ?? []) : []
  return (
    bodies.length <= 2 && bodies.some((body) => callsOf(body).some((each) => asks(machine, each, hops - 1)))
  )
}

const fieldsAssigned = (target: Target): string[] =>
  target.kind === 'entries' ? target.entries.map(({ key }) => key) : ['name' in target ? target.name : '']

/** A dispatcher that may ask a person, can give up afterwards, and only then runs the tool. */
export function approvalBeforeDispatch(machine: Machine): Approval[] {
  const found = dispatchersOf(machine).flatMap((body): Approval[] => {
    const running = callsOf(body).findLast(
      (call) => RUNS_IT.test(calleeOf(call)) || DISPATCHES.test(calleeOf(call)),
    )
    const question = callsOf(body).find(
      (call) => running && call.line < running.line && asks(machine, call, MAX_HOPS),
    )
    if (!running || !question) return []
    const refuses = isHeeded(body, question, fieldsAssigned, (line) => line <= running.line)
    const fact = inferredControl(body, question, writtenName(question.callee))
    return refuses
      ? [{ ...fact, scope: 'per-call', shows: 'summary', approver: 'person', partial: true, byPolicy: true }]
      : []
  })
  return oneByDefault(found)
}
