/** Log lines and entries about each call, where the way from the loop to them was lost. */
import type { FunctionDefinition } from '../../extract/facts.js'
import type { Machine } from '../flow/machine.js'
import { siteKey } from '../read/facts.js'
import type { AuditRecord } from '../subject.js'
import {
  bodiesMentioning,
  bodiesOf,
  calleeOf,
  callsIn,
  callsOf,
  nodesIn,
  wordsIn,
  writtenName,
  type Body,
  type Call,
} from './bodies.js'
import { callEntries, entryAt, NOT_KEPT } from './call-entries.js'
import { oneByDefault } from './dispatch.js'
import { fieldsOf, keysOf, namesACall, reportsFailure, valuesOf } from './entries.js'
import { dispatchersOf, RUNS_IT } from './tool-calls.js'

const LOGS = /^(a?info[fw]?|info_context|log_(tool|action)\w*)$/
const RECORDS_CALLS =
  /^a?(log|record|audit|track)_(tool|action)(_(call|request|use|usage|execution|invocation|application|result|event)s?)?$/
const STORES = /^(add|add_log|log|log_event|insert|write|save)$/
/** Only the tools of other servers pass through it. */
const MCP_CLIENT = /mcp[/_-]?(client|hub|connection)[\w-]*\.\w+$/i
const WARNS = /^(warn(ing)?|error|exception)[fw]?$/
const TRACES = /^a?((emit|record|start|on|send)_(trace|span)(_event)?|trace_tool\w*)$/

function logLine(body: Body, call: Call): AuditRecord {
  const fields = fieldsOf(call)
  return {
    ...entryAt(body, call),
    form: fields.includes('arguments') && keysOf(call).length >= 3 ? 'structured' : 'log',
    fields: [...fields, 'time'],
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
export function logInDispatcher(machine: Machine, followed: readonly AuditRecord[]): AuditRecord[] {
  const recorders = bodiesOf(machine).filter(({ name }) => RECORDS_CALLS.test(name))
  const isRecord = (body: Body, call: Call): boolean =>
    // A counter says how many calls there were, and not which.
    !wordsIn([call.callee]).some((word) => NOT_KEPT.test(word)) &&
    (recorders.includes(body)
      ? (LOGS.test(calleeOf(call)) || STORES.test(calleeOf(call))) && !reportsFailure(call)
      : LOGS.test(calleeOf(call)) && namesACall(call))
  // The run knows better what a line that it followed waits for.
  const isNew = ({ site, form }: AuditRecord): boolean =>
    !followed.some(
      (each) =>
        each.site.file === site.file &&
        each.site.line === site.line &&
        (each.form === form || !each.onByDefault),
    )
  const dropped = new Set(followed.flatMap(({ form, site }) => (form === 'debug-log' ? siteKey(site) : [])))
  const found = [...dispatchersOf(machine), ...recorders]
    .flatMap((body) =>
      callsOf(body)
        .filter((call) => isRecord(body, call))
        .map((call) => logLine(body, call)),
    )
    .concat(callEntries(machine).filter(isNew))
    .filter(({ site }) => !MCP_CLIENT.test(site.file) && !dropped.has(siteKey(site)))
    .sort((first, second) => Number(first.form === 'log') - Number(second.form === 'log'))
  return [...oneByDefault([...found, ...failureLines(machine)]), ...traceHook(machine)]
}

const PRINTS = /^(print(ln|f)?|log)$/
const ABOUT_A_STEP =
  /(tool|action|command|code|plan|step|task|resp|response|result|output|reply|answer|content)s?(_(name|text|str))?$/

const AN_ACTION = /(tool|action|command|code|plan|step|query)s?(_(name|text|str))?$/
/** It is named for something that was done to a reply, or that some other service gave. */
const OTHER_REPLY = /^(deleted?|upload(ed)?|http|auth|login|search|embedding)_/
/** The run's answer to its user, a tally, and a line that is marked as a developer's own. */
const NO_STEP = /^final_|final (answer|report|result)|(^|_)(tokens|usage)$|\[debug\]|^\W*debug:/i

/** A command that is on its way to the model is the user's. */
const takesACommand = ({ definition: { parameters } }: Body): boolean =>
  parameters.some(({ target }) => target.kind === 'name' && /command$/i.test(target.name))

/** A line about each step, from a function on the way to the model. */
export function logInLoop(
  machine: Machine,
  around: ReadonlySet<FunctionDefinition | undefined>,
): AuditRecord[] {
  const isAboutAStep = (call: Call): boolean =>
    !reportsFailure(call) &&
    valuesOf(call).some(
      (name) => (ABOUT_A_STEP.test(name) && !OTHER_REPLY.test(name)) || AN_ACTION.test(name),
    ) &&
    !wordsIn(call.args.map(({ value }) => value)).some((word) => NO_STEP.test(word))
  const namesAnAction = (call: Call): boolean => valuesOf(call).some((name) => AN_ACTION.test(name))
  const lines = (callee: RegExp, ofAction: boolean): AuditRecord[] =>
    bodiesOf(machine)
      .filter((body) => around.has(body.definition) && !takesACommand(body))
      .flatMap((body) =>
        callsOf(body)
          .filter(
            (call) => callee.test(calleeOf(call)) && isAboutAStep(call) && namesAnAction(call) === ofAction,
          )
          .map((call) => ({ ...logLine(body, call), ofSteps: true })),
      )
  return [true, false]
    .flatMap((ofAction) => [...lines(LOGS, ofAction), ...lines(PRINTS, ofAction)])
    .filter(({ onByDefault }) => onByDefault)
    .slice(0, 1)
}
