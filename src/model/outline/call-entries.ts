/** The entry that a wrapper, a hook or a middleware writes for each call, known by what it holds. */
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { groupBy, remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { AuditRecord } from '../subject.js'
import { isAmongTools, isOtherWork } from './asides.js'
import {
  bodiesOf,
  calleeOf,
  callsOf,
  inferredControl,
  lineIn,
  nodesIn,
  wordOf,
  wordsIn,
  writtenName,
  type Body,
  type Call,
} from './bodies.js'
import { fieldsNamed, keysOf, reportsFailure, reportsSetup, TOOL_KEY, valuesOf } from './entries.js'
import { followsFailure } from './mishaps.js'
import { RUNS_CALLS, RUNS_IT } from './tool-calls.js'
import { waitsForRecording, waitsForVerbosity } from './verbosity.js'

const ABOUT_CALLS =
  /^_?a?(on|before|after|pre|post|log|record|audit|track|emit|trigger|write|wrap)_(\w+_)?tool(_(call|use|start|end|result|exec|invocation|event|handler|request)\w*)?$/
const NEXT = /^(next|call_next|handler|(original|inner|wrapped|tool)_?(handler|func|fn|execute)?)$/
const CALLBACK = /^(func|fn|callback|cb)$/
const OF_A_CALL = /arg|param|input|req/i
const LOGS = /^(a?info[fw]?|info_context|log|log_attrs|notice)$/
const KEEPS = /^_?a?(emit|append|record|write|log|trigger)(_\w*(audit|event|entry|record|activity))?$/
/** An event goes to whoever listens, who is as often a screen. */
const ONLY_ANNOUNCES = /^_?a?(emit|trigger)_((stream|ui|agent|tool)_)?event$/
const A_RECORD = /audit|log(ger)?$|journal|recorder|activity/i
/** A vendor's counts are not the operator's record, and what a client or a screen is sent is not kept. */
export const NOT_KEPT =
  /counter|histogram|gauge|meter|metric|telemetry|analytics|posthog|span|^(ctx|context)$/i
const OF_A_RUN = /duration|elapsed|latency|outcome|^(status|success|ok|is_error)$/
/** These name a tool too, without calling it or for the sake of a few. */
const OTHER_JOB = /regist|setup|confirm|approv|preview|(^|_)(load|add|list)_/
const ASKS = /confirm|approv|elicit/i
const LESSER_LEVEL = /^(level_?)?(debug|trace|verbose)(_?level)?$/i

/** The variables that a function fills, with the fields that it gives each. */
const filledIn = remembered(({ definition }: Body) =>
  groupBy(
    nodesIn(definition.body).flatMap((node): { variable: string; keys: string[] }[] => {
      if ((node.kind !== 'declare' && node.kind !== 'assign') || !node.value) return []
      const { target, value } = node
      if (target.kind === 'name')
        return [
          {
            variable: target.name,
            keys: keysOf({ ...node, kind: 'call', callee: value, args: [{ value }] }),
          },
        ]
      if (target.kind !== 'member' && target.kind !== 'index') return []
      const key = target.kind === 'member' ? target.name : wordOf(target.key)
      return [{ variable: writtenName(target.object), keys: [snakeCase(key)] }]
    }),
    ({ variable }) => variable,
  ),
)

/** The fields of an entry, whether they stand in the call or in a variable that was filled before it. */
function keysHandedTo(body: Body, call: Call): string[] {
  const nodes = nodesIn(call.args.map(({ value }) => value))
  // `request.name` hands over none of the request's other fields.
  const holders = new Set<Node>(nodes.flatMap((node) => (node.kind === 'member' ? [node.object] : [])))
  const whole = new Set(nodes.filter((node) => !holders.has(node)).map(wordOf))
  return [
    ...keysOf(call),
    ...[...whole].flatMap((name) => (filledIn(body).get(name) ?? []).flatMap(({ keys }) => keys)),
  ]
}

/** An entry that spells its tool's name out is that tool's own. */
function namesOneTool({ args }: Call): boolean {
  const fields = [
    ...args.map(({ name, value }, at) => ({ key: name ?? wordOf(args[at - 1]?.value ?? value), value })),
    ...nodesIn(args.map(({ value }) => value)).flatMap((node) =>
      node.kind === 'record'
        ? node.entries.map(({ key, value }) => ({ key: key ? wordOf(key) : '', value }))
        : [],
    ),
  ]
  return fields.some(
    ({ key, value }) => TOOL_KEY.test(snakeCase(key)) && value.kind === 'literal' && wordOf(value) !== key,
  )
}

const printsTheTool = (call: Call): boolean =>
  valuesOf(call).includes('tool_name') ||
  nodesIn(call.args.map(({ value }) => value)).some(
    (node) =>
      node.kind === 'member' &&
      /^name$/i.test(node.name) &&
      /^tool(_(def|call))?$/.test(snakeCase(writtenName(node.object))),
  )

const passesCallOn = ({ args }: Call): boolean =>
  args.some(({ value, spread }) => spread !== undefined || OF_A_CALL.test(writtenName(value)))

/** It runs whatever it was given to wrap. Any function may have a callback, so that must be handed the call. */
const wraps = remembered((body: Body): boolean =>
  callsOf(body).some(
    (call) =>
      call.callee.kind === 'name' &&
      (NEXT.test(calleeOf(call))
        ? call.args.length > 0
        : CALLBACK.test(calleeOf(call)) && passesCallOn(call)),
  ),
)

const runsCalls = (body: Body): boolean =>
  RUNS_CALLS.test(body.name) || wraps(body) || callsOf(body).some((call) => RUNS_IT.test(calleeOf(call)))

/** What the functions that run any tool call in their turn. */
export const calledOnTheWay = remembered(
  (machine: Machine) => new Set(bodiesOf(machine).filter(runsCalls).flatMap(callsOf).map(calleeOf)),
)

/** `NoopAuditSink`: a sink that is handed in does nothing until someone supplies another. */
const idleSinks = remembered(({ project }: Machine) =>
  [...project.usage.mentions.keys()].flatMap((name) =>
    /^(new)?(no_?op|nop|null)/i.test(name) ? [snakeCase(name)] : [],
  ),
)

const mayBeIdle = (machine: Machine, call: Call): boolean =>
  !LOGS.test(calleeOf(call)) &&
  wordsIn([call.callee]).some(
    (word) =>
      /audit|sink|recorder/i.test(word) &&
      idleSinks(machine).some((name) => name.endsWith(`_${snakeCase(word)}`)),
  )

function isSink(body: Body, call: Call): boolean {
  const name = calleeOf(call)
  if (!LOGS.test(name) && !KEEPS.test(name)) return false
  const words = wordsIn([call.callee])
  const [level] = call.args
  return (
    // In a function that is there to record calls, whatever takes the entry keeps it.
    (LOGS.test(name) ||
      words.some((word) => A_RECORD.test(word)) ||
      (name.includes('_') && !ONLY_ANNOUNCES.test(name) && ABOUT_CALLS.test(body.name))) &&
    !words.some((word) => NOT_KEPT.test(word) && !name.endsWith('event')) &&
    !(level && LESSER_LEVEL.test(wordOf(level.value))) &&
    !reportsFailure(call) &&
    !reportsSetup(call) &&
    !followsFailure(body.definition, call.line)
  )
}

export const entryAt = (body: Body, call: Call): Omit<AuditRecord, 'form' | 'fields'> => ({
  ...inferredControl(body, call, body.definition.name ?? calleeOf(call)),
  ...(waitsForVerbosity(body.definition, call.line) && { onByDefault: false }),
  destination: 'console',
  central: true,
  perAction: true,
  errorsSwallowed: false,
})

function entryOf(machine: Machine, body: Body, call: Call): AuditRecord[] {
  const keys = keysHandedTo(body, call)
  const fields = fieldsNamed(keys)
  const hasToolKey = keys.some((key) => TOOL_KEY.test(key))
  const isOfARun = keys.some((key) => OF_A_RUN.test(key))
  const isEntry = hasToolKey && (fields.includes('arguments') || (isOfARun && keys.length >= 3))
  const isInPlace = ABOUT_CALLS.test(body.name) || wraps(body)
  if (!(hasToolKey || printsTheTool(call)) || namesOneTool(call)) return []
  // Among the tools, an entry may be one tool's own. A function with no name is a handler or a listener.
  const isForAll = (): boolean =>
    RUNS_CALLS.test(body.name) ||
    (!isAmongTools(lineIn(body, call)) &&
      (body.name === '' || runsCalls(body) || calledOnTheWay(machine).has(body.name)))
  if (!isInPlace && !(isEntry && isForAll())) return []
  const form = isEntry && fields.includes('arguments') ? 'structured' : 'log'
  const waits = waitsForRecording(body.definition, call.line) || mayBeIdle(machine, call)
  return [{ ...entryAt(body, call), ...(waits && { onByDefault: false }), form, fields: [...fields, 'time'] }]
}

export const callEntries = (machine: Machine): AuditRecord[] =>
  bodiesOf(machine)
    .filter(
      (body) =>
        !ASKS.test(body.file.split('/').at(-1) ?? '') &&
        !isOtherWork(lineIn(body, body.definition)) &&
        !OTHER_JOB.test(body.name),
    )
    .flatMap((body) =>
      callsOf(body).flatMap((call) => (isSink(body, call) ? entryOf(machine, body, call) : [])),
    )

const TELLS_OF_A_CALL =
  /^(on|after)_tool_(call|end|result|finish)\w*$|^tool_(call_)?(end|result|completed)_event$/

/** A callback or an event for each call, which records nothing until a user listens. */
export function callHooks(machine: Machine): AuditRecord[] {
  for (const body of bodiesOf(machine)) {
    const call = callsOf(body).find((each) => TELLS_OF_A_CALL.test(calleeOf(each)) && each.args.length > 0)
    if (call)
      return [
        {
          ...entryAt(body, call),
          label: writtenName(call.callee),
          onByDefault: false,
          form: 'log',
          through: 'hook',
          fields: [],
        },
      ]
  }
  return []
}

const OPENS_SPAN = /^start(_\w+)?_span$|^((run_)?(with|in)|record|create)_span$/
const TOOL_SPAN = /^(execute_tool|tools\/call|gen_ai\.tool\.\w+|[\w.]*\btool[._]?(call|exec\w*))\b/i

const opensSpan = (call: Call): boolean =>
  OPENS_SPAN.test(calleeOf(call)) ||
  (calleeOf(call) === 'start' && wordsIn([call.callee]).some((word) => /tracer/i.test(word)))

/** A span for each call, from a tracer that was handed in. It goes nowhere until someone sets up a collector. */
export function toolSpans(machine: Machine): AuditRecord[] {
  for (const body of bodiesOf(machine)) {
    const call = callsOf(body).find(
      (each) =>
        opensSpan(each) &&
        (/(^|_)tool(_|$)/.test(`${body.name}_${calleeOf(each)}`) ||
          wordsIn([each]).some((word) => TOOL_SPAN.test(word))),
    )
    if (!call) continue
    const holdsArguments = wordsIn([call]).some((word) =>
      /(^|[._])(args|arguments|input)$/.test(snakeCase(word)),
    )
    return [
      {
        ...inferredControl(body, call, writtenName(call.callee)),
        onByDefault: false,
        form: 'trace',
        fields: [...(holdsArguments ? (['arguments'] as const) : []), 'status', 'time', 'correlation'],
        destination: 'service',
        central: true,
        perAction: true,
        errorsSwallowed: true,
      },
    ]
  }
  return []
}
