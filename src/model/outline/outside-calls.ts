/** Calls into libraries, as they are written. One that the catalog does not describe leaves no step in the trace. */
import { walk } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import type { Site } from '../subject.js'
import { bodiesByName, calleeOf, type Call } from './bodies.js'

/** Those in code that ran, to a name that no function of the project's has. */
export const outsideCalls = remembered((machine: Machine): { site: Site; call: Call }[] => {
  const own = bodiesByName(machine)
  const found: { site: Site; call: Call }[] = []
  for (const [file, { body }] of machine.project.facts)
    walk(body, (call, within) => {
      if (call.kind === 'call' && (!within || machine.invocations.has(within)) && !own.has(calleeOf(call)))
        found.push({ site: { file, line: call.line, endLine: call.line }, call })
    })
  return found
})
