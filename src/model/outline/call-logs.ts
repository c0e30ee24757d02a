/** Log lines and entries about each call, where the way from the loop to them was lost. */
import type { FunctionDefinition } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import { snakeCase } from '../snake-case.js'
import type { Machine } from '../flow/machine.js'
import { siteKey } from '../read/facts.js'
import type { AuditRecord } from '../subject.js'
import { isSideline } from './asides.js'
import {
  bodiesMentioning,
  bodiesOf,
  calleeOf,
  callsIn,
  callsOf,
  nodesIn,
  wordOf,
  wordsIn,
  writtenName,
  type Body,
  type Call,
} from './bodies.js'
import { calledOnTheWay, callEntries, entryAt, NOT_KEPT } from './call-entries.js'
import { oneByDefault } from './dispatch.js'
import {
  fieldsOf,
  isArgumentAttribute,
  keysOf,
  namesACall,
  namesArguments,
  reportsFailure,
  showsArguments,
  tellsWhatRan,
  TOOL_KEY,
  valuesOf,
} from './entries.js'
import { followsFailure } from './mishaps.js'
import { dispatchersOf, RUNS_IT } from './tool-calls.js'

const LOGS = /^(a?info[fw]?|info_context|log_(tool|action)\w*)$/
const RECORDS_CALLS =
  /^a?(log|record|audit|track)_(tool|action)(_(call|request|use|usage|execution|invocation|application|result|event)s?)?$/
const STORES = /^(add|add_log|log|log_event|insert|write|save)$/
/** Only the tools of other servers pass through it. */
const MCP_CLIENT = /mcp[/_-]?(client|hub|connection)[\w-]*\.\w+$/i
/** These work through tools as they are declared, and run none. */
const OF_DECLARATIONS =
  /tools?_(chunk|def(inition)?|schema|spec|list|config|registration|import|update|metadata)s?(_|$)/
const WARNS = /^(warn(ing)?|error|exception)[fw]?$/
const TRACES = /^a?((emit|record|start|on|send)_(trace|span)(_event)?|trace_tool\w*)$/

function logLine(body: Body, call: Call): AuditRecord {
  const fields = fieldsOf(call)
  return {
    ...entryAt(body, call),
    form: fields.includes('arguments') && keysOf(call).length >= 3 ? 'structured' : 'log',
    fields: [
      ...new Set([...(showsArguments(call) ? (['arguments'] as const) : []), ...fields, 'time' as const]),
    ],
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

/** `{ tool: name, input: given }` */
function describesACall(node: Node): boolean {
  const keys = node.kind === 'record' ? node.entries.map(({ key }) => snakeCase(key ? wordOf(key) : '')) : []
  return keys.some((key) => TOOL_KEY.test(key)) && keys.some(namesArguments)
}

/** A hook that hands each call to a tracer, once the user supplies one. */
function traceHook(machine: Machine): AuditRecord[] {
  const dispatchers = new Set(dispatchersOf(machine))
  const isAboutTools = (body: Body, call: Call): boolean =>
    dispatchers.has(body) || wordsIn([call]).some((word) => /tool_?call|^tool$/i.test(word))
  for (const body of bodiesMentioning(machine, (name) => /trace|span/i.test(name))) {
    const calls = callsOf(body).filter((each) => TRACES.test(calleeOf(each)) && isAboutTools(body, each))
    const call = calls.find(showsArguments) ?? calls[0]
    if (!call) continue
    const hook = { ...logLine(body, call), label: writtenName(call.callee), onByDefault: false }
    const holdsArguments =
      callsOf(body).some((each) => /trace|span/.test(calleeOf(each)) && showsArguments(each)) ||
      nodesIn(body.definition.body).some(describesACall) ||
      nodesIn(body.definition.body).some(
        (node) => node.kind === 'literal' && isArgumentAttribute(wordOf(node)),
      )
    const fields = [...(holdsArguments ? (['arguments'] as const) : []), 'status' as const, 'time' as const]
    return [{ ...hook, form: 'trace', fields, errorsSwallowed: true }]
  }
  return []
}

/** An entry about the call, written by the dispatcher or by a function that is there to record calls. */
export function logInDispatcher(machine: Machine, followed: readonly AuditRecord[]): AuditRecord[] {
  // A service also records the actions of its users and administrators.
  const recorders = bodiesOf(machine).filter(
    ({ name }) => RECORDS_CALLS.test(name) && (name.includes('tool') || calledOnTheWay(machine).has(name)),
  )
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
  const found = [...dispatchersOf(machine).filter(({ name }) => !OF_DECLARATIONS.test(name)), ...recorders]
    .flatMap((body) =>
      callsOf(body)
        .filter((call) => isRecord(body, call))
        .map((call): AuditRecord => ({
          ...logLine(body, call),
          ...(!recorders.includes(body) && !tellsWhatRan(call) && !showsArguments(call) && { ofSteps: true }),
        })),
    )
    .concat(callEntries(machine).filter(isNew))
    .filter(({ site }) => !MCP_CLIENT.test(site.file) && !dropped.has(siteKey(site)))
    .sort(
      (first, second) =>
        Number(first.form === 'log') - Number(second.form === 'log') ||
        Number(isSideline(first.site)) - Number(isSideline(second.site)),
    )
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
            (call) =>
              callee.test(calleeOf(call)) &&
              !followsFailure(body.definition, call.line) &&
              isAboutAStep(call) &&
              namesAnAction(call) === ofAction,
          )
          .map((call) => ({ ...logLine(body, call), ofSteps: true })),
      )
  return [true, false]
    .flatMap((ofAction) => [...lines(LOGS, ofAction), ...lines(PRINTS, ofAction)])
    .filter(({ onByDefault }) => onByDefault)
    .slice(0, 1)
}
