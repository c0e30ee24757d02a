/** Ways to end a command after a time that need no option called `timeout` on its call. */
import type { Expression } from '../../extract/facts.js'
import { calleeOf, callsIn, callsOf, nodesIn, wordOf, wordsIn, type Body, type Call } from './bodies.js'
import { testsOf, type Loop } from './rounds.js'

const KILLS = /^(kill|killpg|terminate)$/i
const SETS_A_TIMER = /^(timer|after_func|after|new_timer|call_later)$/
const CLOCK = /^(time|monotonic|perf_counter|now|since)$/
const UNDER_TIMEOUT = /^g?timeout (-\S+ )*(\d+)s? /

const kills = (body: Body): boolean => wordsIn(body.definition.body).some((word) => KILLS.test(word))

const isNone = ({ value }: { value: Expression }): boolean => value.kind === 'literal' && !value.value

/** `Timer(30, child.kill)`, `alarm(30)` and `asyncio.wait(tasks, timeout=30)`. */
function timeOf(body: Body, call: Call): Expression | undefined {
  const name = calleeOf(call)
  const isTimer = name === 'alarm' || (SETS_A_TIMER.test(name) && kills(body))
  const isWait = name === 'wait' && wordsIn([call.callee]).includes('asyncio')
  const time = isTimer ? call.args[0] : isWait ? call.args.find((each) => each.name === 'timeout') : undefined
  return time && !isNone(time) ? time.value : undefined
}

/** `@timeout(30)` and `@server.tool(timeout=30)`. */
const decoratedTimes = ({ definition }: Body): Expression[] =>
  callsIn(definition.decorators).flatMap((call) => {
    const time = calleeOf(call).endsWith('timeout')
      ? call.args[0]
      : call.args.find(({ name }) => name === 'timeout' && calleeOf(call) === 'tool')
    return time && !isNone(time) ? [time.value] : []
  })

/** A shell's line that begins `timeout 30`. */
const prefixedTimes = (body: Body): Expression[] =>
  nodesIn(body.definition.body).flatMap((node): Expression[] => {
    const seconds = node.kind === 'literal' ? UNDER_TIMEOUT.exec(wordOf(node))?.[2] : undefined
    return seconds ? [{ kind: 'literal', value: seconds, line: node.line, endLine: node.endLine }] : []
  })

export const watchdogIn = (body: Body): Expression | undefined =>
  callsOf(body).flatMap((call) => timeOf(body, call) ?? [])[0] ??
  decoratedTimes(body)[0] ??
  prefixedTimes(body)[0]

const readsTheClock = (call: Call): boolean => CLOCK.test(calleeOf(call))

const testsTheClock = ({ definition }: Body): boolean =>
  nodesIn(definition.body).some(
    (node) =>
      node.kind === 'binary' &&
      /^[<>]/.test(node.operator) &&
      (callsIn([node]).some(readsTheClock) || wordsIn([node]).some((word) => /elapsed/i.test(word))),
  )

/** It watches the clock and kills, or has the system end a child that works too long. */
export const mayWatchTheClock = (body: Body): boolean =>
  (callsOf(body).some(readsTheClock) && kills(body) && testsTheClock(body)) ||
  callsOf(body).some((call) => calleeOf(call) === 'setrlimit' && wordsIn([call]).includes('RLIMIT_CPU'))

/** Before the loop begins, a timer is set that ends the process, or whose signal the loop tests. */
export const isUnderAlarm = (body: Body, loop: Loop): boolean =>
  callsOf(body).some((call) => {
    if (call.line >= loop.line || call.args.some(isNone)) return false
    const name = calleeOf(call)
    if (name === 'set_timeout') return callsIn([call]).some((each) => calleeOf(each) === 'exit')
    return name === 'alarm' || (name === 'timeout' && wordsIn(testsOf(loop)).includes('aborted'))
  })
