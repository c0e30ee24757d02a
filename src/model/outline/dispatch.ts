/** The function that runs whichever tool the model names, and what it does first. */
import type { FunctionDefinition, Target } from '../../extract/facts.js'
import type { Machine } from '../flow/machine.js'
import type { Approval, AuditRecord, Fact } from '../subject.js'
import {
  bodiesByName,
  bodiesMentioning,
  bodiesOf,
  calleeOf,
  callsIn,
  callsOf,
  inferredControl,
  nodesIn,
  wordsIn,
  writtenName,
  type Body,
  type Call,
} from './bodies.js'
import { fieldsOf, keysOf, namesACall, reportsFailure, valuesOf } from './entries.js'
import { isHeeded } from './heeding.js'
import { dispatchersOf, DISPATCHES, RUNS_IT } from './tool-calls.js'
import { waitsForVerbosity } from './verbosity.js'

const ASKS =
  /^(a?(request|ask|await|wait|prompt)_(\w+_)?(approval|permission|confirmation|consent)s?|(approval|permission|confirm\w*)_(callback|handler)|on_(tool_)?(approval|permission)\w*)$/
/** Calls between the dispatcher and the question. */
const MAX_HOPS = 3
const LOGS = /^(a?info[fw]?|info_context|log_(tool|action)\w*)$/
const RECORDS_CALLS =
  /^a?(log|record|audit|track)_(tool|action)(_(call|request|use|usage|execution|invocation|application|result|event)s?)?$/
const STORES = /^(add|add_log|log|log_event|insert|write|save)$/
const WARNS = /^(warn(ing)?|error|exception)[fw]?$/
const METRIC = /counter|histogram|gauge|meter|telemetry/i
const TRACES = /^a?((emit|record|start|on|send)_(trace|span)(_event)?|trace_tool\w*)$/

export { toolValidation } from './tool-calls.js'

/** The first that is on by default, or else the first. */
const oneByDefault = <Each extends Fact>(found: Each[]): Each[] =>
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

function logLine(body: Body, call: Call): AuditRecord {
  const fields = fieldsOf(call)
  return {
    ...inferredControl(body, call, body.definition.name ?? calleeOf(call)),
    ...(waitsForVerbosity(body.definition, call.line) && { onByDefault: false }),
    form: fields.includes('arguments') && keysOf(call).length >= 3 ? 'structured' : 'log',
    fields: [...fields, 'time'],
    destination: 'console',
    central: true,
    perAction: true,
    errorsSwallowed: false,
  }
}

/** What a dispatcher logs when the tool throws. */
const failureLines = (machine: Machine): AuditRecord[] =>
  dispatchersOf(machine).flatMap((body) =>
    nodesIn(body.definition.body)
      .flatMap((node) =>
        node.kind === 'try' && callsIn(node.body).some((call) => RUNS_IT.test(calleeOf(call)))
          ? callsIn(node.handlers.flatMap((handler) => handler.body))
          : [],
      )
      .filter(
        (call) => WARNS.test(calleeOf(call)) && wordsIn([call.callee]).some((word) => /log/i.test(word)),
      )
      .map((call): AuditRecord => ({ ...logLine(body, call), form: 'log', perAction: false })),
  )

/** A hook that hands each call to a tracer, once the user supplies one. */
function traceHook(machine: Machine): AuditRecord[] {
  const dispatchers = new Set(dispatchersOf(machine))
  const isAboutTools = (body: Body, call: Call): boolean =>
    dispatchers.has(body) || wordsIn([call]).some((word) => /tool_?call|^tool$/i.test(word))
  for (const body of bodiesMentioning(machine, (name) => /trace|span/i.test(name))) {
    const call = callsOf(body).find((each) => TRACES.test(calleeOf(each)) && isAboutTools(body, each))
    if (!call) continue
    const hook = { ...logLine(body, call), label: writtenName(call.callee), onByDefault: false }
    return [{ ...hook, form: 'trace', fields: ['arguments', 'status', 'time'], errorsSwallowed: true }]
  }
  return []
}

/** An entry about the call, written by the dispatcher or by a function that is there to record calls. */
export function logInDispatcher(machine: Machine): AuditRecord[] {
  const recorders = bodiesOf(machine).filter(({ name }) => RECORDS_CALLS.test(name))
  const isRecord = (body: Body, call: Call): boolean =>
    // A counter says how many calls there were, and not which.
    !wordsIn([call.callee]).some((word) => METRIC.test(word)) &&
    (recorders.includes(body)
      ? (LOGS.test(calleeOf(call)) || STORES.test(calleeOf(call))) && !reportsFailure(call)
      : LOGS.test(calleeOf(call)) && namesACall(call))
  const found = [...dispatchersOf(machine), ...recorders]
    .flatMap((body) =>
      callsOf(body)
        .filter((call) => isRecord(body, call))
        .map((call) => logLine(body, call)),
    )
    .sort((first, second) => Number(first.form === 'log') - Number(second.form === 'log'))
  return [...oneByDefault([...found, ...failureLines(machine)]), ...traceHook(machine)]
}

const PRINTS = /^(print(ln|f)?|log)$/
const ABOUT_A_STEP =
  /(tool|action|command|code|plan|step|task|resp|response|result|output|reply|answer|content)s?(_(name|text|str))?$/

const AN_ACTION = /(tool|action|command|code|plan|step|query)s?(_(name|text|str))?$/
/** The run's answer to its user, a tally, and a line that is marked as a developer's own. */
const NO_STEP = /^final_|final (answer|report|result)|(^|_)(tokens|usage)$|\[debug\]|^\W*debug:/i

/** A line about each step, from a function on the way to the model. */
export function logInLoop(
  machine: Machine,
  around: ReadonlySet<FunctionDefinition | undefined>,
): AuditRecord[] {
  const isAboutAStep = (call: Call): boolean =>
    !reportsFailure(call) &&
    valuesOf(call).some((name) => ABOUT_A_STEP.test(name) || AN_ACTION.test(name)) &&
    !wordsIn(call.args.map(({ value }) => value)).some((word) => NO_STEP.test(word))
  const namesAnAction = (call: Call): boolean => valuesOf(call).some((name) => AN_ACTION.test(name))
  const lines = (callee: RegExp, ofAction: boolean): AuditRecord[] =>
    bodiesOf(machine)
      .filter(({ definition }) => around.has(definition))
      .flatMap((body) =>
        callsOf(body)
          .filter(
            (call) => callee.test(calleeOf(call)) && isAboutAStep(call) && namesAnAction(call) === ofAction,
          )
          .map((call) => logLine(body, call)),
      )
  return [true, false]
    .flatMap((ofAction) => [...lines(LOGS, ofAction), ...lines(PRINTS, ofAction)])
    .filter(({ onByDefault }) => onByDefault)
    .slice(0, 1)
}
