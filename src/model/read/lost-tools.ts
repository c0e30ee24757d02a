/** Tools whose registration, or whose dispatch, was lost: found by how they are written, and traced from there. */
import type { FunctionDefinition } from '../../extract/facts.js'
import { walk } from '../../extract/walk.js'
import { fieldOf, stringOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { force } from '../flow/scope.js'
import type { Test } from '../flow/trace.js'
import { atomsOf, NOTHING, valueOf, type Closure } from '../flow/values.js'
import { wordOf } from '../outline/bodies.js'
import { snakeCase } from '../snake-case.js'
import { splitLoop } from './branches.js'
import { fromFunction, fromRecord, innermostOf, type Declaration } from './declarations.js'
import { effectEntries } from './effects.js'
import { groupBy, remembered } from './facts.js'
import { argumentsFor, guessedArguments } from './handler-arguments.js'
import { behind, type Reached } from './reach.js'
import { bundledTools } from './tool-shapes.js'
import { runHandler, type TracedTool } from './tools.js'

const MAX_DISPATCHERS = 8
const TABLE = /(^|_)tool(s|_(list|functions|handlers|map|registry))$/
const MAKES_TOOLS = /^register|^(create|make|build|get|add|setup|new)_(\w+_)?tools?$/
const OF_HANDLERS = /tool|handler|func|dispatch|executor|action/i
const FILE_HANDLERS = ['handler', 'execute', 'handle']
const SAYS_TOOL = /^_*(handle|execute|exec|run|do|tool|call)_(tool_)?|_(handler|tool|impl)$/g

/** `TOOL_READ_FILE`, `handleReadFile` and "read-file" name the same tool. */
const keyOf = (name: string): string =>
  snakeCase(name)
    .replace(/[^a-z\d]+/g, '_')
    .replace(SAYS_TOOL, '')
    .replace(/^_+/, '')

/** For each word, the functions that have a branch for it. */
const branchesByWord = remembered(({ closures, dead }: Machine) => {
  const found = new Map<string, Set<Closure>>()
  for (const [definition, closure] of closures) {
    if (dead.has(definition) || definition.parameters.length === 0) continue
    walk(definition.body, (node) => {
      if (node.kind !== 'binary' || node.operator !== '==' || node.right.kind === 'call') return
      const key = keyOf(wordOf(node.right))
      if (key !== '') found.set(key, (found.get(key) ?? new Set()).add(closure))
    })
  }
  return found
})

const functionsByKey = remembered(({ closures, dead }: Machine) =>
  groupBy(
    [...closures.values()].filter(({ definition }) => definition.name !== null && !dead.has(definition)),
    ({ definition }) => keyOf(definition.name ?? ''),
  ),
)

/** The functions in the lists and tables at the top of each file. */
const rowsOf = remembered(({ loaded }: Machine) =>
  loaded
    .flatMap(({ scope }) => [...scope.variables])
    .flatMap(([table, held]) =>
      atomsOf(typeof held === 'function' ? undefined : held, 'thing')
        .filter(({ form }) => form !== 'instance')
        .flatMap(({ items, fields }) => [...items.map((item) => [undefined, item] as const), ...fields])
        .flatMap(([key, row]) => atomsOf(row, 'closure').map((closure) => ({ table, key, closure }))),
    ),
)

/** The one function that is named after a tool. A single word, such as `search`, must be marked as a handler's. */
function namesakeOf(machine: Machine, name: string): Closure | undefined {
  const key = keyOf(name)
  const all = functionsByKey(machine).get(key) ?? []
  const marked = all.filter(({ definition }) => snakeCase(definition.name ?? '') !== key)
  const [only, other] = marked.length > 0 || !key.includes('_') ? marked : all
  return other ? undefined : only
}

/** A tool's row in a table of handlers, its namesake, or the handler of the file that is all its own. */
function handlerFor(
  machine: Machine,
  { name, site }: Declaration,
  all: readonly Declaration[],
): Closure | undefined {
  const row = rowsOf(machine).find(({ table, key }) => key === name && OF_HANDLERS.test(table))
  const found = row?.closure ?? namesakeOf(machine, name)
  if (found || all.some((other) => other.site.file === site.file && other.name !== name)) return found
  const variables = machine.modules.get(site.file)?.scope.variables
  const held = FILE_HANDLERS.map((each) => variables?.get(each)).find(Boolean)
  return atomsOf(held && force(held), 'closure')[0]
}

/** The functions that have a branch for several of these tools, with the names that each tells apart. */
function dispatchersOf(machine: Machine, names: readonly string[]): [Closure, string[]][] {
  const branches = [...new Set(names)].flatMap((name) =>
    [...(branchesByWord(machine).get(keyOf(name)) ?? [])].map((closure) => ({ closure, name })),
  )
  return [...groupBy(branches, ({ closure }) => String(closure.id)).values()]
    .filter((group) => group.length > 1)
    .sort((first, second) => second.length - first.length)
    .map((group) => [group[0].closure, group.map(({ name }) => name)])
}

/** Schemas for a model, wherever they stand, that some code is there to carry out. */
function implementedSchemas(machine: Machine): Declaration[] {
  const instances = [...machine.classes.values()]
    .flatMap((each) => each.instances)
    .map((thing) => ({ thing, gate: machine.gates.get(thing) }))
  const schemas = [...machine.described, ...instances].flatMap(({ thing, gate }) => {
    const own = fieldOf(valueOf(thing), 'description') && fromRecord(thing, gate)
    const isForModel = thing.fields.has('inputSchema') || stringOf(fieldOf(own?.schema, 'type')) === 'object'
    return own && !own.handler && isForModel ? [own] : []
  })
  const names = schemas.map(({ name }) => name)
  const dispatched = new Set(dispatchersOf(machine, names).flatMap(([, told]) => told))
  return schemas.filter((each) => dispatched.has(each.name) || handlerFor(machine, each, schemas))
}

/** The functions in a file's list or table of tools. A list may as well hold those that make tools. */
const listedFunctions = (machine: Machine): Declaration[] =>
  rowsOf(machine)
    .filter(({ table }) => TABLE.test(snakeCase(table)))
    .map(({ key, closure }) => fromFunction(closure, undefined, key))
    .filter(({ name }) => !MAKES_TOOLS.test(snakeCase(name)))

const codeOf = ({ handler }: Declaration): FunctionDefinition[] =>
  atomsOf(handler, 'closure').map((each) => innermostOf(each).definition)

/** What looks like a tool, and is none of those that are known. */
export function recoveredTools(
  machine: Machine,
  known: readonly Declaration[],
  inLists: boolean,
): Declaration[] {
  const seen = new Set(known.flatMap(codeOf))
  const shaped = [...bundledTools(machine), ...(inLists ? listedFunctions(machine) : [])]
  return [
    ...shaped.filter((each) => !codeOf(each).some((code) => seen.has(code))),
    ...implementedSchemas(machine),
  ]
}

const workIn = (reached: readonly Reached[]): number =>
  reached.filter(({ step }) => step.kind === 'call' && effectEntries(step.call).length > 0).length

/** Traces each schema that the loop led nowhere from its branch of a dispatcher, or else from its namesake. */
export function withLostHandlers(
  machine: Machine,
  tools: readonly TracedTool[],
  outer: readonly Test[],
): TracedTool[] {
  const idle = tools.filter(({ reached }) => workIn(reached) === 0).map(({ declaration }) => declaration)
  if (idle.length === 0) return [...tools]
  const declarations = tools.map(({ declaration }) => declaration)
  const found = new Map<Declaration, Reached[]>()
  const dispatchers = dispatchersOf(
    machine,
    declarations.map(({ name }) => name),
  ).filter(([, told]) => idle.some(({ name }) => told.includes(name)))
  for (const [closure, told] of dispatchers.slice(0, MAX_DISPATCHERS)) {
    const run = runHandler(machine, valueOf(closure), (each) => guessedArguments(each, true))
    // Others have such branches too, to describe a call or to ask about it. The one that does most runs it.
    for (const { declaration, reached } of splitLoop(run.reached, declarations, NOTHING, true).tools)
      if (told.includes(declaration.name) && workIn(reached) > workIn(found.get(declaration) ?? []))
        found.set(declaration, reached)
  }
  return tools.map((tool) => {
    if (!idle.includes(tool.declaration)) return tool
    const branch = found.get(tool.declaration)
    if (branch) return { ...tool, reached: behind(outer, branch) }
    const namesake = handlerFor(machine, tool.declaration, declarations)
    if (!namesake) return tool
    const { reached, result } = runHandler(machine, valueOf(namesake), (each) =>
      each.scope.module.language === 'python' ? argumentsFor(each, 'named') : guessedArguments(each, false),
    )
    return workIn(reached) > 0 ? { ...tool, reached: behind(outer, reached), result, ownTrace: true } : tool
  })
}
