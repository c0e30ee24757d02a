/** Libraries that call the project's functions later, with values that the project gave them elsewhere. */
import { callValue } from './calls.js'
import { receiverMaker, stringsIn } from './inspect.js'
import { mergeInto } from './records.js'
import type { Frame } from './scope.js'
import type { LibraryCall } from './trace.js'
import { argsOf, atomsOf, gated, join, thing, UNKNOWN, valueOf, type Value } from './values.js'
import { combine, MODE } from './gates.js'

/** `on(name, listener)`. The library still calls the listener itself, as it may for any event. */
export function listen(
  { machine, ambient, path }: Frame,
  _: LibraryCall,
  name: Value,
  [listener]: Value[],
): undefined {
  if (!listener) return
  for (const event of stringsIn(name)) {
    const added = gated(listener, combine(ambient, path.gate))
    machine.listeners.set(event, join(machine.listeners.get(event), added))
  }
}

export function emit(frame: Frame, { site }: LibraryCall, name: Value, payload: Value[]): undefined {
  for (const event of stringsIn(name)) {
    const listeners = frame.machine.listeners.get(event)
    const before = frame.path
    if (listeners) callValue(frame, listeners, argsOf(...payload), site)
    frame.path = before
  }
}

/** A graph's nodes share one state. Each is taken to run after those that were added before it. */
export function addNode(frame: Frame, call: LibraryCall): undefined {
  const graph = receiverMaker(call)
  const node = call.args.positional.find((value) => atomsOf(value, 'closure').length > 0)
  if (!graph || !node) return
  const state =
    frame.machine.graphStates.get(graph) ?? Object.assign(thing('record', call.site), { rest: UNKNOWN })
  frame.machine.graphStates.set(graph, state)
  const before = frame.path
  mergeInto(
    state,
    gated(callValue(frame, node, { ...argsOf(valueOf(state)), spread: UNKNOWN }, call.site), MODE),
  )
  frame.path = before
}
