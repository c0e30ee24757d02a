/** A call whose callee may be several things. */
import type { Site } from '../subject.js'
import { MARK } from './marks.js'
import { MAX_DEPTH, type Frame } from './scope.js'
import { newTest } from './tests.js'
import { assume, meet, within, type Path } from './trace.js'
import { isNull } from './truth.js'
import { constant, gated, joinAll, keyed, UNKNOWN, unknown, type Atom, type Value } from './values.js'
import { LAST_WORK } from './memo.js'

/** The things that one call may go to, once a project has used up its budget of work. */
const LAST_CALLEES = 12

/** Runs each thing that the callee may be, behind its gate and under the name that the model picks it by. */
export function forEachCallee(frame: Frame, callee: Value, site: Site, each: (atom: Atom) => Value): Value {
  const { machine } = frame
  frame.work += callee.options.length - 1
  // Objects that hold one another can pass a call round for ever without running any code.
  if (machine.depth > MAX_DEPTH) return UNKNOWN
  machine.depth++
  const result = callEach(frame, callee, site, each)
  machine.depth--
  return result
}

/** What a table's class or loader makes is still the row that the model picked. */
function madeFor(key: string | undefined, callee: Atom, result: Value): Value {
  if (key === undefined) return result
  const isLoader = callee.kind === 'closure' && callee.definition.parameters.length === 0
  const isCode = ({ atom }: Value['options'][number]): boolean =>
    atom.kind === 'module' || atom.kind === 'closure' || (atom.kind === 'thing' && atom.class !== undefined)
  return (callee.kind === 'class' || isLoader) && result.options.every(isCode) ? keyed(result, key) : result
}

function callEach(frame: Frame, callee: Value, site: Site, each: (atom: Atom) => Value): Value {
  let options =
    callee.options.length > 1 ? callee.options.filter(({ atom }) => !isNull(atom)) : callee.options
  if (options.length > LAST_CALLEES && frame.machine.work > LAST_WORK && !frame.machine.toolRuns) {
    frame.machine.truncated.add(frame.module.file)
    options = options.slice(0, LAST_CALLEES)
  }
  const [single] = options
  if (!single) return UNKNOWN
  if (options.length === 1 && !single.gate && single.key === undefined) return each(single.atom)
  const before = frame.path
  const ends: Path[] = []
  const results: Value[] = []
  for (const { atom, gate, key } of options) {
    const chosen =
      key === undefined ? [] : [newTest('equals', site, 'name', unknown(MARK.model), constant(key, site))]
    frame.path = assume(before, chosen, gate)
    results.push(gated(madeFor(key, atom, each(atom)), gate))
    const { tests } = frame.path
    ends.push(
      within(
        before,
        chosen.length > 0 ? tests.filter((test) => !chosen.includes(test)) : tests,
        frame.path.gate,
      ),
    )
  }
  frame.path = within(before, meet(before, ends).tests, before.gate)
  return joinAll(results)
}
