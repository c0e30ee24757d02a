/** The tools that are handed to an agent, a model or a server, with one declaration for each. */
import { combine, rank } from '../flow/gates.js'
import { defaultsOf, fieldOf, select, stringOf, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import type { LibraryCall } from '../flow/trace.js'
import { atomsOf, UNKNOWN, valueOf, withOptions, type Value } from '../flow/values.js'
import { fromCall, fromFunction, fromValue, innermostOf, type Declaration } from './declarations.js'
import { groupBy, siteKey } from './facts.js'
import { rolesOf, type Reached, type Role } from './reach.js'
import { siteOfClosure } from './run.js'
import { definitionSite } from './tool-sites.js'
import { runHandler } from './handler-runs.js'

/** What a tool is called when its own name was lost. */
export const isNameless = (name: string): boolean =>
  /^_?(tool|handler|execute|wrapper|wrapped\w*|inner)$/.test(name)
/** A handler may be one of a few variants. More than that are the rows of a table. */
const MAX_VARIANTS = 3

export const handlersOf = (roles: readonly Role<'handles'>[], what: string): Value[] =>
  roles
    .filter(({ role }) => role.what === what)
    .flatMap(({ call, role }) => call.decorated ?? select(call, role.handler) ?? [])

export interface Given {
  declaration: Declaration
  agent?: LibraryCall | undefined
}

/** A call that must use one named tool only asks for an answer in that shape. */
function forcedBy(call: LibraryCall): string[] {
  const names = defaultsOf(select(call, 'tool_choice|toolChoice|function_call|1.ToolChoice')).map(
    ({ atom }) => {
      const choice = valueOf(atom)
      return [choice, fieldOf(choice, 'function')]
        .map((each) => stringOf(fieldOf(each, 'name') ?? fieldOf(each, 'toolName')))
        .find((name) => name !== undefined)
    },
  )
  return names.every((name) => name !== undefined) ? names : []
}

export const answerShapes = (wired: readonly Reached[]): Set<string> =>
  new Set(rolesOf(wired, 'model').flatMap(({ call }) => forcedBy(call)))

/** Where the rows of a table were taken together, one registration stands for each function in it. */
function apart(declaration: Declaration): Declaration[] {
  const { handler, gate } = declaration
  const named = (handler?.options ?? []).flatMap(({ atom, gate: own }) =>
    atom.kind === 'closure' ? [fromFunction(atom, combine(gate, own))] : [],
  )
  const isTable = new Set(named.map(({ name }) => name)).size > MAX_VARIANTS
  return isTable ? named.map((each) => ({ ...each, takes: declaration.takes })) : [declaration]
}

/** The tools that are handed to an agent, a model or a server. */
export function givenTools(machine: Machine, wired: readonly Reached[], lost: () => void): Given[] {
  const toAgents = rolesOf(wired, 'agent').map(({ call, role, gate }) => {
    const lists = [select(call, role.tools), fieldOf(fieldOf(select(call, role.subagents), '*'), 'tools')]
    return lists
      .flatMap((list) => fromValue(machine, list, gate, lost))
      .map((declaration) => ({ declaration, agent: call }))
  })
  const toModels = rolesOf(wired, 'model').flatMap(({ call, role, gate }) =>
    forcedBy(call).length > 0 ? [] : fromValue(machine, select(call, role.tools), gate, lost),
  )
  const registered = rolesOf(wired, 'tool').flatMap(({ call, role, gate, entry }) => {
    if (!role.registers) return []
    const own = fromCall(call, role, gate)
    const servedIn = entry.library.calls.some(({ server }) => server) ? call.site.file : undefined
    return (
      own.handler
        ? apart(own)
        : fromValue(machine, select(call, role.handler) ?? valuesIn(call.args)[0], gate, lost)
    ).map((each) => ({ ...each, servedIn }))
  })
  const listed = handlersOf(rolesOf(wired, 'handles'), 'list').flatMap((handler) =>
    fromValue(
      machine,
      runHandler(machine, handler, () => ({ positional: [], named: new Map(), spread: UNKNOWN })).result,
      undefined,
      lost,
    ).map((each) => ({ ...each, servedIn: atomsOf(handler, 'closure')[0]?.scope.module.file })),
  )
  const largestFirst = toAgents.sort((first, second) => second.length - first.length).flat()
  return [...largestFirst, ...[...toModels, ...registered, ...listed].map((declaration) => ({ declaration }))]
}

/** One declaration for each name: its schema may stand in one place and its handler in another. */
export function merge(given: readonly Given[]): Given[] {
  // A name that was lost tells no two tools apart, and nor does a line that registers several.
  const identity = ({ declaration: { name, site, handler, namedAt } }: Given): string => {
    if (namedAt ?? !isNameless(name)) return name
    const [inner] = atomsOf(handler, 'closure').map((closure) => siteOfClosure(innermostOf(closure)))
    return siteKey(inner ?? site)
  }
  return [...groupBy(given, identity).values()].map((group) => {
    const [first] = group
    const declarations = group.map(({ declaration }) => declaration)
    const own = declarations.find(({ handler }) => handler) ?? first.declaration
    const gate = declarations
      .map((each) => each.gate)
      .reduce((least, next) => (rank(next) < rank(least) ? next : least))
    const schema = own.schema ?? first.declaration.schema
    // An overloaded call takes annotations where it would take a schema.
    const misplaced = ['readOnlyHint', 'destructiveHint'].some((hint) => fieldOf(schema, hint))
    // On the way through a wrapper they may have been lost, while the decorator has them as written.
    const written = [own, ...declarations].flatMap((each) => each.hints ?? [])
    const hints =
      written.find((each) => each.options.some(({ atom }) => atom.kind !== 'unknown')) ??
      written[0] ??
      (misplaced ? schema : undefined)
    const isOnlyServed = declarations.every(({ servedIn, handler }) => servedIn ?? !handler)
    const servedIn = isOnlyServed ? first.declaration.servedIn : undefined
    return { ...first, declaration: { ...own, gate, schema, hints, servedIn } }
  })
}

/** A loop that wraps each tool's handler leaves all of them one wrapper, which seems to call them all. */
export function withoutSharedWrappers(given: readonly Given[]): Given[] {
  const uses = groupBy(
    given.flatMap(({ declaration }) => atomsOf(declaration.handler, 'closure')),
    ({ id }) => String(id),
  )
  return given.map((each) => {
    const { handler } = each.declaration
    const own = handler?.options.filter(
      ({ atom }) => (uses.get(String(atom.id))?.length ?? 0) <= MAX_VARIANTS,
    )
    return handler && own?.some(({ atom }) => atom.kind === 'closure')
      ? { ...each, declaration: { ...each.declaration, handler: withOptions(handler, own) } }
      : each
  })
}

export function citedApart(machine: Machine, given: readonly Given[]): Given[] {
  const lines = groupBy(given, ({ declaration }) => siteKey(declaration.site))
  return given.map((each) => {
    const isShared = lines.get(siteKey(each.declaration.site))?.length !== 1
    return {
      ...each,
      declaration: { ...each.declaration, site: definitionSite(machine, each.declaration, isShared) },
    }
  })
}
