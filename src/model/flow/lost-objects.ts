/** What a tool's call on a lost client or dependency goes to, where only one thing in the project fits. */
import { dialectOf } from '../dialects/index.js'
import { instancesOf } from './instances.js'
import type { Machine } from './machine.js'
import { MARK } from './marks.js'
import type { Frame } from './scope.js'
import { atomsOf, joinAll, valueOf, type Closure, type External, type Value } from './values.js'

/** An operation on something, unlike a callback such as `onDone` or a built-in such as `toFixed`. */
const SEVERAL_WORDS = /^(?!on|to|is|has)[a-z]+[A-Z]/
const DEPENDENCY =
  /(client|api|service|manager|repository|backend|connector|gateway|adapter|executor|driver)$/

/** Inside a tool, a lost `jira_client` is of the one class with such a name that has the method. */
export function namedLike(frame: Frame, label: string, method: string): Value | undefined {
  const { toolRuns, classesWith } = frame.machine
  const owners = toolRuns && classesWith.get(method)
  const wanted = owners ? label.replaceAll('_', '').toLowerCase() : ''
  if (!owners || !DEPENDENCY.test(wanted)) return undefined
  const [owner, other] = owners.filter(
    (each) => each !== frame.owner && each.definition.name?.toLowerCase().endsWith(wanted),
  )
  const made = owner && !other ? atomsOf(instancesOf(frame, owner), 'thing') : []
  return made.length > 0 ? joinAll(made.map((each) => valueOf(each))) : undefined
}

const literalMethods = new WeakMap<Machine, Map<string, Closure | null>>()

/** Inside a tool, the only function of that name that a factory makes: how JavaScript implements an interface. */
export function methodOfLiteral({ machine, module, invocation }: Frame, name: string): Value | undefined {
  if (!machine.toolRuns || module.language !== 'typescript' || !SEVERAL_WORDS.test(name)) return undefined
  let byName = literalMethods.get(machine)
  if (!byName) {
    literalMethods.set(machine, (byName = new Map<string, Closure | null>()))
    for (const [{ name: own }, closure] of machine.closures)
      if (own !== null) byName.set(own, byName.has(own) ? null : closure)
  }
  const found = byName.get(name)
  const isMade = found && !found.owner && found.scope !== found.scope.module.scope
  return isMade && found.definition !== invocation.closure?.definition ? valueOf(found) : undefined
}

const SAYS_WHAT = /^(page|browser|\w*(client|api|sdk))$/i

/** Inside a tool, a variable says what a lost object is, as a field of that name would. */
export const lostPath = ({ machine, module }: Frame, path: string, value: Value, label: string): string =>
  machine.toolRuns &&
  // In Go and Rust a client's `send` or `Do` ends a request that other calls describe.
  !dialectOf(module.language) &&
  !path.endsWith(`.${label}`) &&
  path.startsWith('?') &&
  SAYS_WHAT.test(label) &&
  !(value.marks & MARK.result)
    ? `?.${label}`
    : path

export const MAKES_A_CLIENT = /(client|api|sdk)$/i

/** A client that is made with one of the model's values is still no table, so its `get` is a request. */
export const asksAClient = ({ machine, module }: Frame, { call }: External, method: string): boolean =>
  method === 'get' &&
  call !== undefined &&
  MAKES_A_CLIENT.test(call.path) &&
  machine.catalog.librariesOf(module.language, call.path).length === 0

const ON_A_CLIENT =
  /(client|api|sdk)(\.(?!\w*(cache|config|headers|settings|options|params))\w+)?\.(get|update)$/i

export const asksALostClient = ({ machine }: Frame, path: string): boolean =>
  machine.toolRuns !== undefined && ON_A_CLIENT.test(path)
