/** Libraries that the catalog does not know, but whose names follow a convention. */
import type { EffectEntry } from '../catalog/schema.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall } from '../flow/trace.js'
import { snakeCase } from '../snake-case.js'
import type { Effect, Sandbox } from '../subject.js'
import { plainSandbox } from './commands.js'
import { callLabel, control } from './facts.js'

/** Python's database drivers all run a statement on a cursor. */
export const cursorEntry = ({ path }: LibraryCall): EffectEntry | undefined =>
  /\.cursor\.execute(many)?$/.test(path)
    ? { kind: 'query', target: '0', parameters: '1', runsWorkspace: false, inPage: false, reversible: false }
    : undefined

const RUNS = /^a?(run|exec|execute)(_(code|command|cmd|python|script|shell))?(_async)?$/

/** The sandbox of a client that is named for one, at a call that runs something. What it is made of is not known. */
function namedSandbox(call: LibraryCall): Sandbox | undefined {
  const names = call.path.split('.').map(snakeCase)
  const client = names.slice(0, -1).join()
  if (!RUNS.test(names.at(-1) ?? '') || !/sandbox|code_interpreter/.test(client) || /local|host/.test(client))
    return undefined
  return plainSandbox({ ...control(call.site, callLabel(call), undefined), inferred: true }, 'container')
}

export function inNamedSandbox(
  call: LibraryCall,
): Pick<Effect, 'kind' | 'reach' | 'inferred' | 'sandboxes'> | undefined {
  const sandbox = namedSandbox(call)
  const reach = call.marks & MARK.model ? 'whole' : 'untraced'
  return sandbox && { kind: 'execute', reach, inferred: true, sandboxes: [sandbox] }
}
