/** The function that runs whichever tool the model names, and what it does first. */
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import type { Approval, AuditRecord } from '../subject.js'
import {
  bodiesByName,
  bodiesOf,
  calleeOf,
  callsIn,
  callsOf,
  inferredControl,
  leaves,
  nodesIn,
  wordsIn,
  writtenName,
  type Body,
  type Call,
} from './bodies.js'

const DISPATCHES =
  /(^|_)a?(execute|exec|run|call|invoke|handle|process|dispatch|use)_(\w+_)?(tools?|actions?|function_calls?)(_|$)/
const RUNS_IT = /^a?(execute|exec|run|call|invoke|dispatch)(_\w*tool\w*|_async)?$/
const ASKS =
  /^(a?(request|ask|await|wait|prompt)_(\w+_)?(approval|permission|confirmation|consent)s?|(approval|permission|confirm\w*)_(callback|handler)|on_(tool_)?(approval|permission)\w*)$/
/** Calls between the dispatcher and the question. */
const MAX_HOPS = 3
const LOGS = /^(a?info[fw]?|info_context|log_(tool|action)\w*)$/
const ABOUT_A_CALL = /tool|action|function_?(call|name)/i
const VALIDATES =
  /^(validate|verify|check|parse|coerce)_(\w+_)?(arg(ument)?s|inputs?|param(eter)?s)$|^(model_validate(_json)?|validate_(json|python)|safe_(parse|validate)\w*)$/

const dispatchersOf = remembered((machine: Machine): Body[] =>
  bodiesOf(machine).filter(
    ({ name, owner }) =>
      DISPATCHES.test(name) ||
      (/tool_(executor|runner|manager|registry|node)$/.test(owner) && RUNS_IT.test(name)),
  ),
)

function asks(machine: Machine, call: Call, hops: number): boolean {
  const name = calleeOf(call)
  if (ASKS.test(name)) return true
  const bodies = hops > 0 && name.includes('_') ? (bodiesByName(machine).get(name) ?? []) : []
  return (
    bodies.length <= 2 && bodies.some((body) => callsOf(body).some((each) => asks(machine, each, hops - 1)))
  )
}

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
    const nodes = nodesIn(body.definition.body)
    const answers = nodes.flatMap((node) =>
      'target' in node && 'value' in node && node.value && callsIn([node.value]).includes(question)
        ? node.target.kind === 'entries'
          ? node.target.entries.map(({ key }) => key)
          : ['name' in node.target ? node.target.name : '']
        : [],
    )
    const refuses = nodes.some(
      (node) =>
        node.kind === 'if' &&
        node.line <= running.line &&
        (leaves(node.then) || leaves(node.otherwise)) &&
        (callsIn([node.test]).includes(question) ||
          wordsIn([node.test]).some((word) => answers.includes(word))),
    )
    const fact = inferredControl(body, question, writtenName(question.callee))
    return refuses
      ? [{ ...fact, scope: 'per-call', shows: 'summary', approver: 'person', partial: true, byPolicy: true }]
      : []
  })
  return found.sort((first, second) => Number(second.onByDefault) - Number(first.onByDefault)).slice(0, 1)
}

/** A log line about the call, written by the dispatcher whatever the outcome. */
export function logInDispatcher(machine: Machine): AuditRecord[] {
  const found = dispatchersOf(machine).flatMap((body) =>
    callsOf(body)
      .filter((call) => LOGS.test(calleeOf(call)) && wordsIn([call]).some((word) => ABOUT_A_CALL.test(word)))
      .map((call): AuditRecord => ({
        ...inferredControl(body, call, body.definition.name ?? ''),
        form: 'log',
        fields: ['time'],
        destination: 'console',
        central: true,
        perAction: true,
        errorsSwallowed: false,
      })),
  )
  return found.sort((first, second) => Number(second.onByDefault) - Number(first.onByDefault)).slice(0, 1)
}

/** The code for tools parses their arguments against a schema. */
export const validatesTools = remembered((machine: Machine): boolean =>
  [...dispatchersOf(machine), ...bodiesOf(machine).filter(({ file }) => /tool/i.test(file))].some((body) =>
    callsOf(body).some((call) => VALIDATES.test(calleeOf(call))),
  ),
)
