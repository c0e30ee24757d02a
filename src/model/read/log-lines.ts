/** Whether a line that the run saw logged is about a tool call, and where it is worded. */
import type { FunctionDefinition } from '../../extract/facts.js'
import { MARK } from '../flow/marks.js'
import { calleeOf, callsIn, nodesIn, writtenName, type Call } from '../outline/bodies.js'
import { hasFields, namesACall, reportsFailure, showsArguments, tellsWhatRan } from '../outline/entries.js'
import { callsOnlyOnFailure, followsFailure } from '../outline/mishaps.js'
import { snakeCase } from '../snake-case.js'
import type { Site } from '../subject.js'
import { callLabel } from './facts.js'
import { callersOf, type Caller, type Reached } from './reach.js'

const ON_FAILURE =
  /^(?!.*console\.error$).*\.(warn|warning|error|exception|critical|fatal)(f|ln|w|Context)?$/i
const PASSES_ON =
  /^(a?(log|info|warn(ing)?|error|debug|trace|print|echo)(f|ln)?|(write|emit|safe|debug|verbose)_(log|print)|log_\w+|(write|print)_(to_)?(stderr|stdout|console))$/
const LEVEL = /^a?(info|warn|error|debug|verbose)(ing|f|ln|_print|_log)?$/
const LESSER_LEVEL = /^(debug|trace|verbose|silly)(f|ln|w)?$/
/** An audit may as well be the work that the program does, as in `run_audit`. */
const RECORDS_CALLS =
  /(^| )_?audit(\.| |$)|audit_?(log|tool|call|action|event|trail|entry|record|middleware)|(log|write|emit|record)_audit|(log|record|track)_(tool|action)|(tool|action|call)_log/

interface Wording {
  site: Site
  written: Call | undefined
  isAboutACall: boolean
  /** Its function is there to record calls, whatever the line says. */
  isRecorder: boolean
  /** The level that a wrapper on the way is named for. */
  level?: string | undefined
  afterFailure: boolean
}

/** It says something of its own, and does not only print what it was given. */
const isWorded = ({ args }: Call): boolean =>
  args.some(({ name, value }) => name !== undefined || value.kind === 'record') ||
  nodesIn(args.map(({ value }) => value)).some(
    (node) => node.kind === 'literal' && typeof node.value === 'string',
  )

/** `log.bind(tool=name).info("call")` has the fields that are bound. */
function withBound(call: Call | undefined): Call | undefined {
  const logger = call?.callee.kind === 'member' ? call.callee.object : undefined
  return call && logger?.kind === 'call' && calleeOf(logger) === 'bind'
    ? { ...call, args: [...call.args, ...logger.args] }
    : call
}

/** `emit(level, message)` is a logger's own, whatever it is called. */
const takesALevel = (definition: FunctionDefinition | undefined): boolean =>
  [/^(log_?)?(level|severity)$/i, /^(message|msg)$/].every((name) =>
    definition?.parameters.some(({ target }) => target.kind === 'name' && name.test(target.name)),
  )

/** The line that words a log entry: above any wrapper that only passes it on. */
export function wordingOf(site: Site, caller: Caller): Wording {
  const definition = caller.invocation.closure?.definition
  const name = snakeCase(definition?.name ?? '')
  const written = withBound(
    callsIn(definition?.body ?? []).find(
      ({ line, endLine, args }) => line <= site.line && endLine === site.endLine && args.length > 0,
    ),
  )
  if (
    (PASSES_ON.test(name) || takesALevel(definition)) &&
    !RECORDS_CALLS.test(name) &&
    caller.site &&
    caller.parent
  ) {
    const above = wordingOf(caller.site, caller.parent)
    const level = above.level ?? LEVEL.exec(name)?.[1]
    if (level || above.isAboutACall || !(written && isWorded(written) && namesACall(written)))
      return { ...above, level }
  }
  const isRecorder = RECORDS_CALLS.test(`${name} ${fileName(site.file)}`) || isHandedACall(caller)
  const isLesser = written?.callee.kind === 'member' && LESSER_LEVEL.test(calleeOf(written))
  return {
    site,
    written,
    isAboutACall: isRecorder || (written !== undefined && namesACall(written)),
    isRecorder,
    ...(isLesser && { level: 'debug' }),
    afterFailure: followsFailure(definition, site.line),
  }
}

const SHORTEST_WORK = 4

/** Whatever it is called, it is too short to do more than write down the name and arguments that it is given. */
function isHandedACall({ invocation, parent, site }: Caller): boolean {
  const { name, body = [] } = invocation.closure?.definition ?? {}
  if (!name || body.length >= SHORTEST_WORK) return false
  return callsIn(parent?.invocation.closure?.definition.body ?? []).some(
    (call) =>
      call.line === site?.line &&
      writtenName(call.callee) === name &&
      call.args.length > 1 &&
      tellsWhatRan(call) &&
      showsArguments(call) &&
      body.every(({ kind }) => kind === 'expression' || kind === 'declare'),
  )
}

/** The function that makes this write is called only once something has gone wrong. */
export function isForFailures({ caller }: Reached<'call'>): boolean {
  const [name, above] = [caller.invocation.closure?.definition.name, caller.parent?.invocation.closure]
  return name && above ? callsOnlyOnFailure(above.definition, name) : false
}

export const fileName = (path: string): string => path.slice(path.lastIndexOf('/') + 1)

export interface Writing {
  site: Site
  label: string
  /** It could hold separate fields. */
  hasFields: boolean
  onFailure: boolean
  /** The project's own wrapper holds it back until the log level is raised. */
  isDebug?: boolean
  /** Its wording shows that it holds no arguments. */
  lacksArguments?: boolean
  ofSteps?: boolean
}

/** The project's own logger, as the cited line spells it. */
const loggerName = (call: Call | undefined): string =>
  call
    ? [call.callee.kind === 'member' ? writtenName(call.callee.object) : '', writtenName(call.callee)]
        .filter(Boolean)
        .join('.')
    : ''

/** `isEntry`: what it is given has a field for the tool. */
export function logLine(reached: Reached<'call'>, central: boolean, isEntry: boolean): Writing | undefined {
  const { call } = reached.step
  const { site, written, isAboutACall, isRecorder, level, afterFailure } = wordingOf(
    call.site,
    reached.caller,
  )
  const onFailure =
    afterFailure ||
    level === 'warn' ||
    ON_FAILURE.test(call.path) ||
    (written !== undefined && reportsFailure(written))
  // A tool that prints its argument as it is, is talking to the user.
  if (!central && /(^|\.)print$/.test(call.path) && written && !isWorded(written)) return undefined
  // Deep below a tool, a log line is about that helper's own work.
  const isNear = callersOf(reached).length <= (onFailure ? 3 : 5)
  // A hook is there for the call, however its line is worded.
  const isOfHook = reached.inHook === true && isNear && (call.marks & MARK.call) !== 0
  if (
    central
      ? (onFailure && !afterFailure) ||
        !(isAboutACall || isOfHook || (isEntry && written && !isWorded(written)))
      : !isNear || !(call.marks & MARK.call || onFailure)
  )
    return undefined
  // On the way of every tool, nearly all values owe something to the call.
  const lacksArguments =
    central &&
    !isRecorder &&
    !isEntry &&
    written !== undefined &&
    isWorded(written) &&
    !showsArguments(written)
  return {
    lacksArguments,
    ofSteps: lacksArguments && !isOfHook && !tellsWhatRan(written),
    site,
    label:
      (site !== call.site && /^console\./.test(callLabel(call)) && loggerName(written)) || callLabel(call),
    hasFields: !written || hasFields(written),
    onFailure,
    isDebug: level === 'debug' || level === 'verbose',
  }
}
