/** Tools whose registration, or whose dispatch, was lost: found by how they are written, and traced from there. */
import type { FunctionDefinition } from '../../extract/facts.js'
import { walk } from '../../extract/walk.js'
import { fieldOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { isJsonSchema } from '../flow/schema-shapes.js'
import { force } from '../flow/scope.js'
import { isDecision, type Test } from '../flow/trace.js'
import { atomsOf, joinAll, NOTHING, valueOf, type Closure } from '../flow/values.js'
import { isAmongTools } from '../outline/asides.js'
import { nodesIn, wordOf } from '../outline/bodies.js'
import { snakeCase } from '../snake-case.js'
import { splitLoop } from './branches.js'
import { fromFunction, fromRecord, innermostOf, type Declaration } from './declarations.js'
import { effectEntries } from './effects.js'
import { groupBy, remembered } from './facts.js'
import { argumentsFor, guessedArguments } from './handler-arguments.js'
import { behind, type Reached } from './reach.js'
import { bundledTools } from './tool-shapes.js'
import { runHandler } from './handler-runs.js'
import type { TracedTool } from './tools.js'

const MAX_DISPATCHERS = 8
const TABLE = /(^|_)tool(s|_(list|functions|handlers|map|registry))$/
const MAKES_TOOLS = /^register|^(create|make|build|get|add|setup|new)_(\w+_)?tools?$/
const OF_HANDLERS = /tool|handler|func|dispatch|executor|action/i
const FILE_HANDLERS = ['handler', 'execute', 'handle']
const SAYS_TOOL = /^_*((handle|execute|exec|run|do|tool|call)_){1,3}|_(handler|tool|impl)$/g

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

const handlerRows = remembered((machine: Machine) =>
  groupBy(
    rowsOf(machine).filter(({ table, key }) => key !== undefined && OF_HANDLERS.test(table)),
    ({ key }) => key ?? '',
  ),
)

const filesOf = remembered((all: readonly Declaration[]) => groupBy(all, ({ site }) => site.file))

/** Its body is only a description, as that of a function which is there to make a schema from. */
const isStub = ({ definition }: Closure): boolean =>
  definition.name !== null &&
  nodesIn(definition.body).every(({ kind }) => /^(expression|literal|opaque)$/.test(kind))

/** Something else carries out a tool that is declared by a stub. */
export function withoutStub(declaration: Declaration): Declaration {
  const closures = atomsOf(declaration.handler, 'closure')
  const isOnlyStubs =
    closures.length > 0 &&
    closures.every((each) => each.scope.module.language === 'python' && !each.owner && isStub(each))
  return isOnlyStubs ? { ...declaration, handler: undefined } : declaration
}

/**
 * The functions that are named after a tool: at most one that is marked as a handler's, and one that is not.
 * A single word, such as `search`, must be marked.
 */
function namesakesOf(machine: Machine, name: string): Closure[] {
  const [key, own] = [keyOf(name), snakeCase(name).replaceAll('-', '_')]
  const all = (functionsByKey(machine).get(key) ?? []).filter((each) => !isStub(each))
  const isPlain = ({ definition }: Closure): boolean => [key, own].includes(snakeCase(definition.name ?? ''))
  const marked = all.filter((each) => !isPlain(each))
  const plain = all.filter((each) => isPlain(each) && snakeCase(each.definition.name ?? '').includes('_'))
  if (marked.length > 1) return []
  const isUsed = ({ definition }: Closure): boolean =>
    machine.project.usage.mentions.has(definition.name ?? '')
  // A handler that nothing mentions may be picked by its name, or may be left over.
  return marked.some(isUsed) || plain.length !== 1 ? marked : [...marked, ...plain]
}

/** A tool's row in a table of handlers, its namesakes, or the handler of the file that is all its own. */
function handlersFor(machine: Machine, { name, site }: Declaration, all: readonly Declaration[]): Closure[] {
  const [row] = handlerRows(machine).get(name) ?? []
  const found = row ? [row.closure] : namesakesOf(machine, name)
  if (
    found.length > 0 ||
    filesOf(all)
      .get(site.file)
      ?.some((other) => other.name !== name)
  )
    return found
  const variables = machine.modules.get(site.file)?.scope.variables
  const held = FILE_HANDLERS.map((each) => variables?.get(each)).find(Boolean)
  return atomsOf(held && force(held), 'closure').slice(0, 1)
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

/** Schemas for a model, wherever they stand, that some code is there to carry out or that lie among the tools. */
function implementedSchemas(machine: Machine, isLost: boolean): Declaration[] {
  const instances = [...machine.classes.values()]
    .flatMap((each) => each.instances)
    .map((thing) => ({ thing, gate: machine.gates.get(thing) }))
  const schemas = [...machine.described, ...instances].flatMap(({ thing, gate }) => {
    const own = fieldOf(valueOf(thing), 'description') && fromRecord(thing, gate)
    const isForModel = thing.fields.has('inputSchema') || isJsonSchema(own?.schema)
    return own && !own.handler && isForModel ? [{ ...own, isAmongTools: isAmongTools(thing.site) }] : []
  })
  const names = schemas.map(({ name }) => name)
  const dispatched = new Set(dispatchersOf(machine, names).flatMap(([, told]) => told))
  return schemas.filter(
    (each) =>
      dispatched.has(each.name) ||
      (isLost && each.isAmongTools) ||
      handlersFor(machine, each, schemas).length > 0,
  )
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
  { isServer, isLost }: { isServer: boolean; isLost: boolean },
): Declaration[] {
  const seen = new Set(known.flatMap(codeOf))
  const shaped = [...bundledTools(machine), ...(isServer || isLost ? listedFunctions(machine) : [])]
  return [
    ...shaped.filter((each) => !codeOf(each).some((code) => seen.has(code))),
    ...implementedSchemas(machine, isLost && !isServer),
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
  const idle = new Set(
    tools.filter(({ reached }) => workIn(reached) === 0).map(({ declaration }) => declaration.name),
  )
  if (idle.size === 0) return [...tools]
  // The way from the loop to these handlers was not seen, so nor was it that the loop's tests stand on it.
  const presumed = outer.map((test) => (isDecision(test) ? { ...test, inferred: true } : test))
  const declarations = tools.map(({ declaration }) => declaration)
  const found = new Map<Declaration, Reached[]>()
  const dispatchers = dispatchersOf(
    machine,
    declarations.map(({ name }) => name),
  ).filter(([, told]) => told.some((name) => idle.has(name)))
  for (const [closure, told] of dispatchers.slice(0, MAX_DISPATCHERS)) {
    const run = runHandler(machine, valueOf(closure), (each) => guessedArguments(each, true))
    // Others have such branches too, to describe a call or to ask about it. The one that does most runs it.
    for (const { declaration, reached } of splitLoop(run.reached, declarations, NOTHING, true).tools)
      if (told.includes(declaration.name) && workIn(reached) > workIn(found.get(declaration) ?? []))
        found.set(declaration, reached)
  }
  return tools.map((tool) => {
    if (!idle.has(tool.declaration.name)) return tool
    const branch = found.get(tool.declaration)
    if (branch) return { ...tool, reached: behind(presumed, branch) }
    const namesakes = handlersFor(machine, tool.declaration, declarations)
    if (namesakes.length === 0) return tool
    const { reached, result } = runHandler(
      machine,
      joinAll(namesakes.map((each) => valueOf(each))),
      (each) =>
        each.scope.module.language === 'python' ? argumentsFor(each, 'named') : guessedArguments(each, false),
    )
    return workIn(reached) > 0
      ? { ...tool, reached: behind(presumed, reached), result, ownTrace: true }
      : tool
  })
}
