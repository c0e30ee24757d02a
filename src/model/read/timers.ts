/** Timeouts that stand around a call, and not among its options. */
import type { Machine } from '../flow/machine.js'
import { timerAround } from '../outline/timeouts.js'
import type { Effect } from '../subject.js'
import { callersOf, type Reached } from './reach.js'

const WAITS = /^(execute|query|browse|fetch|remote-\w+|message)$/
/** A timer that is further up is apt to be for some other work of that function. */
const NEAREST_CALLERS = 3

/** The caller of a request may race it against a timer. There, only a time that could be read counts. */
export function withTimer(machine: Machine, effect: Effect, reached: Reached): Effect {
  if (!WAITS.test(effect.kind) || effect.timeout?.onByDefault) return effect
  const own = effect.kind === 'execute' ? timerAround(machine, effect.site) : undefined
  const way = [effect.site, ...callersOf(reached).flatMap(({ site }) => site ?? [])]
  const timeout =
    own ??
    way
      .slice(0, NEAREST_CALLERS + 1)
      .map((site) => timerAround(machine, site))
      .find((timer) => timer?.value)
  return timeout ? { ...effect, timeout } : effect
}
