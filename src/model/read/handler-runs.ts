/** Runs one tool's handler, and lists the steps that it reaches. */
import type { Machine } from '../flow/machine.js'
import { TOOL_ARGUMENT } from '../flow/marks.js'
import type { Invocation } from '../flow/trace.js'
import { atomsOf, NOTHING, unknown, valueOf, type Args, type Closure, type Value } from '../flow/values.js'
import { reach, type Reached } from './reach.js'
import { callAsRoot, siteOfClosure, withSelf } from './run.js'

/** Hundreds of tools may each reach the whole program. Past this in all, a further one is followed only so far. */
const MAX_TOOL_STEPS = 2_000_000
const FEW_STEPS = 1000

function followed(machine: Machine, roots: readonly Invocation[]): Reached[] {
  let left = machine.toolSteps < MAX_TOOL_STEPS ? Infinity : FEW_STEPS
  const reached = reach(roots, ({ steps, file }) => {
    left -= steps.length
    if (left < 0) machine.truncated.add(file)
    return left >= 0
  })
  machine.toolSteps += reached.length
  return reached
}

/** Calls a handler as the library would, with values that the model chose. */
export function runHandler(
  machine: Machine,
  handler: Value | undefined,
  args: (closure: Closure) => Args,
): { reached: Reached[]; result: Value } {
  machine.toolRuns = new Map()
  machine.toolStart = machine.work
  const runs = atomsOf(handler, 'closure').map((closure) =>
    callAsRoot(machine, withSelf(machine, closure), args(closure), siteOfClosure(closure)),
  )
  for (const atom of atomsOf(handler, 'native')) {
    const site = { file: machine.loaded[0]?.file ?? '', line: 1, endLine: 1 }
    runs.push(
      callAsRoot(
        machine,
        valueOf(atom),
        { positional: [], named: new Map(), spread: unknown(TOOL_ARGUMENT) },
        site,
      ),
    )
  }
  machine.toolRuns = undefined
  const roots = runs.map(({ invocation }) => invocation)
  return { reached: followed(machine, roots), result: runs[0]?.result ?? NOTHING }
}
