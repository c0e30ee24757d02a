/** Timeouts that stand around a call, and not among its options. */
import type { Machine } from '../flow/machine.js'
import { bodiesAround, wordsIn } from '../outline/bodies.js'
import { timerAround } from '../outline/timeouts.js'
import type { Effect, Limit } from '../subject.js'
import { callersOf, type Reached } from './reach.js'

const WAITS = /^(execute|query|browse|fetch|remote-\w+|message)$/
/** A timer that is further up is apt to be for some other work of that function. */
const NEAREST_CALLERS = 3

/** An abort signal is a timeout only where a timer stands beside it. Any other is for a stop button. */
const onlyCancels = (machine: Machine, timeout: Limit | undefined): boolean =>
  timeout?.label === 'AbortController' &&
  !bodiesAround(machine, timeout.site).some(({ definition }) =>
    wordsIn(definition.body).some((word) => /time_?out|timer|deadline/i.test(word)),
  )

/** The caller of a request may race it against a timer. There, only a time that could be read counts. */
export function withTimer(machine: Machine, given: Effect, reached: Reached): Effect {
  const effect = onlyCancels(machine, given.timeout) ? { ...given, timeout: undefined } : given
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
