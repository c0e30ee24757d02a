/** The time after which a signal aborts, as in `setTimeout(() => controller.abort(), time)`. */
import { calleeOf, callsIn } from '../outline/bodies.js'
import type { Gate } from './gates.js'
import { callsBehind, contentsOf } from './inspect.js'
import { force, scopeOf } from './scope.js'
import type { LibraryCall } from './trace.js'
import { atomsOf, joinAll, type Closure, type Value } from './values.js'

interface Timer {
  time: Value
  gate: Gate | undefined
}

const times = new WeakMap<LibraryCall, Timer>()

export const abortsAfter = (controller: LibraryCall): Timer | undefined => times.get(controller)

export const controllerOf = (value: Value | undefined): LibraryCall | undefined =>
  atomsOf(value, 'external')
    .flatMap(callsBehind)
    .find(({ path }) => path.endsWith('.AbortController'))

/** `AbortSignal.any([...])` ends a request when the first of them does. */
export function withJoinedSignals(value: Value | undefined): Value | undefined {
  const joined = atomsOf(value, 'external').find(({ call }) => call?.path.endsWith('.AbortSignal.any'))
  const signals = atomsOf(joined?.call?.args.positional[0], 'thing').flatMap(contentsOf)
  return signals.length > 0 ? joinAll(signals) : value
}

const abortedBy = ({ definition, scope }: Closure): LibraryCall[] =>
  callsIn(definition.body).flatMap((call) => {
    const object = call.callee.kind === 'member' && calleeOf(call) === 'abort' && call.callee.object
    if (!object || object.kind !== 'name') return []
    const binding = scopeOf(scope, object.name)?.variables.get(object.name)
    return (binding && controllerOf(force(binding))) ?? []
  })

export function noteAbortTimer({ path, args }: LibraryCall, gate: Gate | undefined): void {
  if (!path.endsWith('.setTimeout')) return
  const [callback, time] = args.positional
  if (time)
    for (const controller of atomsOf(callback, 'closure').flatMap(abortedBy))
      times.set(controller, { time, gate })
}
