/** Timeouts that are known by their names, or by a timer beside the work that it ends. */
import type { Expression } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { distinct, remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Limit, Site, Tool } from '../subject.js'
import {
  bodiesAround,
  bodiesMentioning,
  bodiesOf,
  calleeOf,
  callsIn,
  callsOf,
  inferredControl,
  nodesIn,
  wordOf,
  writtenName,
  type Body,
  type Call,
} from './bodies.js'
import { defaultOf, numberIn, type Default } from './defaults.js'
import { watchdogIn } from './watchdogs.js'

const NAMED_TIMEOUT =
  /^(default_)?((?<tool>tool)|(?<commands>exec|execution|command|code|bash|shell)|llm|model|ai)_(call_|exec_|execution_|request_)?timeout(_(ms|s|secs?|seconds))?$/
const MODEL_CLIENT = /^(async_|azure_)*(chat_\w+|open_?ai|anthropic|\w*llm|a?completion)$/
const TIMEOUT = /time_?out|deadline/i
/** Every function may have one of its own by such a name. */
const ANY_TIMEOUT = /^(time_?out|deadline)(_(ms|s|secs?|seconds))?$/
export const isAnyTimeout = (name: string): boolean => ANY_TIMEOUT.test(snakeCase(name))
const ENDS_WORK = /^(kill\w*|terminate\w*|abort|wait_for|with_timeout|with_deadline|race|fail_after)$/

/** JavaScript counts in milliseconds, unless a name says otherwise. */
export function inSeconds(value: number, name: string, file: string): number {
  const unit = /_(ms|s|secs?|seconds|mins|minutes|hours)$/.exec(snakeCase(name))?.[1]
  if (unit === 'hours') return value * 3600
  if (unit?.startsWith('min')) return value * 60
  return unit === 'ms' || (!unit && /\.[cm]?[jt]sx?$/.test(file)) ? value / 1000 : value
}

const OTHER_WAIT = /(^|_)(lock|acquire|semaphore|approv\w*|confirm\w*|permission|consent|ping|connect)(_|$)/

/** It waits for a person, a lock or a connection, and not for the work. */
const waitsForOther = (call: Call): boolean =>
  [call, ...call.args.flatMap(({ value }) => (value.kind === 'call' ? [value] : []))].some((each) =>
    OTHER_WAIT.test(calleeOf(each)),
  )

/** A bare number that is given to one of these is a signal, or a status. */
const TAKES_A_CODE = /^(kill|terminate|abort)/

const timedCalls = (body: Body): Call[] => callsOf(body).filter((call) => !waitsForOther(call))

/** What a function passes as a timeout, or to a timer. */
export const timesGiven = (body: Body): Expression[] => [
  ...timedCalls(body).flatMap((call) =>
    call.args.flatMap(({ name, value }) =>
      value.kind !== 'function' &&
      calleeOf(call) !== 'clear_timeout' &&
      (TIMEOUT.test(name ?? calleeOf(call)) ||
        (ENDS_WORK.test(calleeOf(call)) && !(value.kind === 'literal' && TAKES_A_CODE.test(calleeOf(call)))))
        ? [value]
        : [],
    ),
  ),
  ...nodesIn(body.definition.body).flatMap((node) =>
    node.kind === 'record'
      ? node.entries.flatMap(({ key, value }) => (key && wordOf(key) === 'timeout' ? [value] : []))
      : [],
  ),
]

/** Timeouts for tools, commands or the model that have a default, and that running code hands to a call. */
export function namedTimeouts(machine: Machine): Limit[] {
  const users = bodiesMentioning(machine, (name) => TIMEOUT.test(name) && NAMED_TIMEOUT.test(snakeCase(name)))
  const limits = users.flatMap((body) =>
    nodesIn(timesGiven(body)).flatMap((node): Limit[] => {
      const name = snakeCase(writtenName(node))
      const { tool, commands } = NAMED_TIMEOUT.exec(name)?.groups ?? {}
      const start = NAMED_TIMEOUT.test(name) && defaultOf(machine, name, body.file)
      if (!start || start.value <= 0) return []
      const fact = inferredControl(body, node, writtenName(node))
      return [
        {
          ...fact,
          bounds: tool ? 'tools' : commands ? 'commands' : 'model',
          site: start.site,
          value: inSeconds(start.value, name, body.file),
          via: [fact.site],
          kind: 'timeout',
          modelCanRaise: false,
        },
      ]
    }),
  )
  return distinct(limits, ({ bounds }) => bounds ?? '')
}

/** A number of seconds that Python code hands to a client that is named for a model. */
export function clientTimeouts(machine: Machine): Limit[] {
  return bodiesOf(machine)
    .filter(({ file }) => file.endsWith('.py'))
    .flatMap((body) =>
      callsOf(body).flatMap((call): Limit[] => {
        const given = call.args.find(({ name }) => name === 'timeout' || name === 'request_timeout')
        if (given?.value.kind !== 'literal' || !MODEL_CLIENT.test(calleeOf(call))) return []
        const value = numberIn(given.value)
        const fact = inferredControl(body, given.value, given.name ?? '')
        return value ? [{ ...fact, kind: 'timeout', value, bounds: 'model', modelCanRaise: false }] : []
      }),
    )
}

const isTimer = (node: Node): boolean =>
  TIMEOUT.test(writtenName(node)) && !/^(set|clear)Timeout$|Error$|Expired$/.test(writtenName(node))

/** `wait_for(work, timeout=30)`, a future's `result(timeout=30)`, or a command line that starts with `timeout`. */
const writtenTimes = (body: Body): Expression[] =>
  timedCalls(body).flatMap((call) =>
    call.args.flatMap(({ name, value }) => {
      if (name === 'timeout' && /^(wait_for|result)$/.test(calleeOf(call)) && numberIn(value)) return [value]
      const [program, time] = value.kind === 'list' ? value.items : []
      return time && program?.value.kind === 'literal' && program.value.value === 'timeout'
        ? [time.value]
        : []
    }),
  )

/** `setTimeout(() => child.kill(), 60_000)`. One inside a callback may only follow up on a stop. */
const killTimes = ({ definition }: Body): Expression[] =>
  definition.body.flatMap((statement) => {
    const value = statement.kind === 'declare' || statement.kind === 'expression' ? statement.value : null
    const isUnref = value?.kind === 'call' && calleeOf(value) === 'unref'
    const call = isUnref && value.callee.kind === 'member' ? value.callee.object : value
    if (call?.kind !== 'call' || calleeOf(call) !== 'set_timeout') return []
    const [callback, time] = call.args
    const kills =
      callback && callsIn([callback.value]).some((each) => /^(kill|terminate|abort$)/.test(calleeOf(each)))
    return kills && time ? [time.value] : []
  })

const awaitsFuture = (call: Call): boolean =>
  calleeOf(call) === 'result' && call.args.some(({ name }) => name === 'timeout')

/** `Promise.race([work, new Promise((_, reject) => setTimeout(reject, 20_000))])` */
const raceTimes = (body: Body): Expression[] =>
  callsIn(
    callsOf(body).filter((call) => calleeOf(call) === 'race' && !callsIn([call]).some(waitsForOther)),
  ).flatMap((call) => {
    const [, time] = calleeOf(call) === 'set_timeout' ? call.args : []
    return time ? [time.value] : []
  })

/** The time after which a function ends the work that it waits for. One that it hands to a call is the surest. */
export const timerIn = remembered((body: Body): Node | undefined => {
  const ends = timedCalls(body).some((call) => ENDS_WORK.test(calleeOf(call)) || awaitsFuture(call))
  const named = ends ? nodesIn([...timesGiven(body), ...body.definition.body]).find(isTimer) : undefined
  return named ?? writtenTimes(body)[0] ?? killTimes(body)[0] ?? raceTimes(body)[0] ?? watchdogIn(body)
})

/** `limit = settings.query_timeout` goes by the setting's name. */
const fieldBehind = ({ definition }: Body, name: string): string | undefined =>
  nodesIn(definition.body).flatMap((node) =>
    (node.kind === 'declare' || node.kind === 'assign') &&
    node.target.kind === 'name' &&
    node.target.name === name &&
    node.value?.kind === 'member' &&
    !isAnyTimeout(node.value.name)
      ? [node.value.name]
      : [],
  )[0]

function defaultWithin(machine: Machine, body: Body, name: string): Default | undefined {
  const { line, endLine } = body.definition
  const start = defaultOf(machine, name, body.file)
  const isOwn = start?.site.file === body.file && line <= start.site.line && start.site.line <= endLine
  return start && start.value > 0 && (isOwn || !isAnyTimeout(name)) ? start : undefined
}

/** In lines. A longer function that holds others is apt to register each as a tool or a handler. */
const LONGEST_WRAPPER = 60

/** The timer and the line lie in two functions side by side, and neither is directly in the one that holds both. */
function isOfAnother(machine: Machine, { definition, file }: Body, timer: Node, site: Site): boolean {
  if (definition.endLine - definition.line <= LONGEST_WRAPPER) return false
  const [own, other] = [site, { file, line: timer.line, endLine: timer.line }].map((each) =>
    bodiesAround(machine, each),
  )
  const isWithin = (inner: Body[] = [], outer: Body[] = []): boolean =>
    outer.every((each) => inner.includes(each))
  return !isWithin(own, other) && !isWithin(other, own)
}

/** A timer that ends the work which this line starts, in the function that holds the line. */
export function timerAround(machine: Machine, site: Site): Limit | undefined {
  for (const body of bodiesAround(machine, site)) {
    const timer = timerIn(body)
    if (!timer || isOfAnother(machine, body, timer, site)) continue
    const name = fieldBehind(body, writtenName(timer)) ?? (writtenName(timer) || 'timeout')
    const fact = { ...inferredControl(body, timer, name), onByDefault: true }
    const limit = { ...fact, kind: 'timeout' as const, value: null, modelCanRaise: false }
    if (timer.kind === 'literal' && typeof timer.value === 'number')
      return { ...limit, value: inSeconds(timer.value, '', body.file) }
    if (timer.kind === 'literal') return { ...limit, value: Number(timer.value) || null }
    const start = defaultWithin(machine, body, name)
    if (!start) return limit
    return { ...limit, site: start.site, via: [fact.site], value: inSeconds(start.value, name, body.file) }
  }
  return undefined
}

/** The times after which the tools' requests are aborted. Each keeps its call's label, and so bounds no other. */
export function abortTimers(machine: Machine, tools: readonly Tool[]): Limit[] {
  const signals = tools.flatMap(({ effects }) =>
    effects.flatMap(({ timeout }) => (timeout?.label === 'AbortController' ? [timeout] : [])),
  )
  return distinct(signals).flatMap(({ site, label, onByDefault }) => {
    const timer = timerAround(machine, site)
    return timer ? [{ ...timer, label, onByDefault }] : []
  })
}
