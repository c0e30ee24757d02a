/** The project's own objects, which a library only keeps for it or carries to its tools. */
import { carriedToken, noteCarriedToken } from '../dialects/carried-tokens.js'
import type { Site } from '../subject.js'
import { callValue } from './calls.js'
import { instancesOf } from './instances.js'
import { receiverMaker } from './inspect.js'
import { TOOL_ARGUMENT } from './marks.js'
import { itemsOf } from './members.js'
import type { Frame } from './scope.js'
import { newTest } from './tests.js'
import type { LibraryCall } from './trace.js'
import { booleanOf, EITHER } from './truth.js'
import { asDeclared } from './types.js'
import {
  argsOf,
  atomsOf,
  join,
  joinAll,
  NOTHING,
  unknown,
  UNKNOWN,
  withOptions,
  withTests,
  type Value,
} from './values.js'

const CARRIED = /(RunContext\.deps|(RunContextWrapper|Runtime)\.context|\.app\.state)$/

/** What a server's lifespan function yields. Its start-up is run apart, since no tool does that. */
function lifespanContext({ machine, module }: Frame, site: Site): Value {
  if (!machine.lifespan) return UNKNOWN
  const yielded = callValue(machine.frame(module.scope), machine.lifespan, argsOf(UNKNOWN), site)
  const found = joinAll(itemsOf(yielded, site))
  return found.options.length > 0 ? found : UNKNOWN
}

/** `ctx: RunContext[Deps]` says what the library carries. */
function asTyped(frame: Frame, holder: string): Value {
  const { closure } = frame.invocation
  const [type] = (closure?.definition.parameters ?? []).flatMap(({ type: written }) =>
    written?.kind === 'named' && holder.endsWith(`.${written.path.at(-1) ?? ''}`) ? written.args : [],
  )
  return closure && type ? asDeclared(frame, closure.scope, UNKNOWN, type) : UNKNOWN
}

/** Taken for the library's, a call on one of these would count as harmless. */
export function carried(frame: Frame, holder: string, name: string, site: Site): Value | undefined {
  if (name === 'lifespan_context') return lifespanContext(frame, site)
  // Pydantic AI runs the tool again with this set, once a person has approved the call.
  if (name === 'tool_call_approved' && holder.endsWith('.RunContext'))
    return withTests(booleanOf(EITHER, site), [
      newTest('answer', site, name, unknown(TOOL_ARGUMENT), UNKNOWN),
    ])
  return /^(deps|context|state)$/.test(name) && CARRIED.test(`${holder}.${name}`)
    ? asTyped(frame, holder)
    : undefined
}

const HELD = '$held'

/** Only objects are kept: a flag that is set in another task says nothing of this one. */
export function objectsIn(value: Value): Value {
  const options = value.options.filter(({ atom }) => atom.kind === 'thing' || atom.kind === 'external')
  return options.length > 0 ? withOptions(UNKNOWN, options) : NOTHING
}

/** Sets a context variable. The call is then treated as any other, which runs its callback. */
export function hold(frame: Frame, call: LibraryCall, value: Value): undefined {
  noteCarriedToken(frame, call)
  const cell = receiverMaker(call)
  if (!cell) return
  cell.fields ??= new Map()
  cell.fields.set(HELD, join(cell.fields.get(HELD), objectsIn(value)))
}

export function held(frame: Frame, call: LibraryCall): Value {
  return join(receiverMaker(call)?.fields?.get(HELD), carriedToken(frame, call) ?? UNKNOWN)
}

/** `container.resolve(Service)`, in any library that injects dependencies. */
export function injected(frame: Frame, { entries, path, args }: LibraryCall): Value | undefined {
  const [wanted] =
    entries.length === 0 && args.positional.length === 1 ? atomsOf(args.positional[0], 'class') : []
  return wanted && /\.(resolve|get|inject)$/.test(path) ? instancesOf(frame, wanted) : undefined
}
