import { callsBehind, select } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import type { LibraryCall } from '../flow/trace.js'
import { atomsOf } from '../flow/values.js'
import { isManySteps } from '../read/enclosing-deadlines.js'
import { limitFrom } from '../read/limits.js'
import { rolesOf, type Reached } from '../read/reach.js'
import type { Limit } from '../subject.js'

/** A signal that times out, given to a library that runs the whole loop. */
const timedSignals = (wired: readonly Reached[]): Limit[] =>
  [...rolesOf(wired, 'run'), ...rolesOf(wired, 'agent')].flatMap(({ call, gate }) => {
    const value = 'signal|abortSignal'
    const isTimed = atomsOf(select(call, value), 'external').some(({ path }) => path.endsWith('.timeout'))
    return (isTimed && limitFrom(call, { kind: 'run-time', value, unit: 'milliseconds' }, gate)) || []
  })

/** Rust's `timeout(time, future)`, around a library's run. */
const holdsARun = ({ args }: LibraryCall): boolean =>
  atomsOf(args.positional[1], 'external')
    .flatMap(callsBehind)
    .some(({ entries }) => entries.some(({ run }) => run))

/** A Go context whose deadline was set before the loop began bounds the whole run, and not one request. */
function deadlinesAround(machine: Machine, wired: readonly Reached[]): Limit[] {
  const uses = [...rolesOf(wired, 'model'), ...rolesOf(wired, 'run')]
  return rolesOf(wired, 'limits').flatMap((timer) => {
    const { call, gate } = timer
    const [timeout] = timer.role
    const bounds =
      holdsARun(call) ||
      uses.some(
        (use) =>
          atomsOf(use.call.args.positional[0], 'external').some((context) =>
            callsBehind(context).includes(call),
          ) && isManySteps(machine, use, timer),
      )
    return (
      (bounds && timeout?.kind === 'timeout' && limitFrom(call, { ...timeout, kind: 'run-time' }, gate)) || []
    )
  })
}

export const runDeadlines = (machine: Machine, wired: readonly Reached[]): Limit[] => [
  ...deadlinesAround(machine, wired),
  ...timedSignals(wired),
]
