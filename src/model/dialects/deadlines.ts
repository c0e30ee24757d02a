import { callsBehind, select } from '../flow/inspect.js'
import type { LibraryCall } from '../flow/trace.js'
import { atomsOf } from '../flow/values.js'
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
function deadlinesAround(wired: readonly Reached[]): Limit[] {
  const uses = [...rolesOf(wired, 'model'), ...rolesOf(wired, 'run')]
  return rolesOf(wired, 'limits').flatMap(({ call, role: [timeout], gate, loops }) => {
    const bounds =
      holdsARun(call) ||
      uses.some(
        (use) =>
          (use.entry.run !== undefined || use.loops.length > loops.length) &&
          atomsOf(use.call.args.positional[0], 'external').some((context) =>
            callsBehind(context).includes(call),
          ),
      )
    return (
      (bounds && timeout?.kind === 'timeout' && limitFrom(call, { ...timeout, kind: 'run-time' }, gate)) || []
    )
  })
}

export const runDeadlines = (wired: readonly Reached[]): Limit[] => [
  ...deadlinesAround(wired),
  ...timedSignals(wired),
]
