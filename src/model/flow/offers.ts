/** Calls that look like the registration of a tool, with a registry that may not be followed. */
import type { Site } from '../subject.js'
import { combine } from './gates.js'
import { fieldOf, valuesIn } from './inspect.js'
import type { Frame } from './scope.js'
import { atomsOf, type Args } from './values.js'

const REGISTERS = /^(register|define|add)$|tool(_?(def|spec)\w*)?$/i

/** Keeps a call that is given a function, or a description, and is named as if it made a tool of that. */
export function noteRegistration(frame: Frame, callee: string, args: Args, site: Site): void {
  const { machine } = frame
  if (machine.toolRuns || !REGISTERS.test(callee)) return
  if (valuesIn(args).some((value) => atomsOf(value, 'closure').length > 0 || fieldOf(value, 'description')))
    machine.registrations.push({ callee, args, site, gate: combine(frame.ambient, frame.path.gate) })
}

/** Keeps the `tools` that are given to a library which the catalog does not know. */
export function noteOffer(frame: Frame, path: string, args: Args): void {
  const { machine, module } = frame
  const tools = args.named.get('tools')
  if (tools && !machine.toolRuns && machine.catalog.librariesOf(module.language, path).length === 0)
    machine.offers.push({ tools, gate: combine(frame.ambient, frame.path.gate) })
}
