import { callsBehind } from '../flow/inspect.js'
import { atomsOf } from '../flow/values.js'
import { limitFrom } from '../read/limits.js'
import { rolesOf, type Reached } from '../read/reach.js'
import type { Limit } from '../subject.js'

/** A Go context whose deadline was set before the loop began bounds the whole run, and not one request. */
export function runDeadlines(wired: readonly Reached[]): Limit[] {
  const uses = [...rolesOf(wired, 'model'), ...rolesOf(wired, 'run')]
  return rolesOf(wired, 'limits').flatMap(({ call, role: [timeout], gate, loops }) => {
    const bounds = uses.some(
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
