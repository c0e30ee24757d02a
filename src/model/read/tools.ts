/** Works out each tool, and the steps that a call to it reaches. */
import type { Kind } from '../../report/schema.js'
import { dialectOf } from '../dialects/index.js'
import { handlerArguments } from '../dialects/tools.js'
import { combine, rank, type Gate } from '../flow/gates.js'
import { defaultsOf, fieldOf, select, valuesIn, stringOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK, TOOL_ARGUMENT } from '../flow/marks.js'
import { isDecision, type Invocation, type LibraryCall, type Loop, type Test } from '../flow/trace.js'
import {
  atomsOf,
  NOTHING,
  unknown,
  UNKNOWN,
  valueOf,
  type Args,
  type Closure,
  type Value,
} from '../flow/values.js'
import { nearLoops, withoutRetries } from './acting.js'
import { splitLoop } from './branches.js'
import { isNextMessage } from './checks.js'
import { withDecisionsRead } from './decisions.js'
import {
  fromCall,
  fromFunction,
  fromValue,
  innermostOf,
  originalOf,
  type Declaration,
} from './declarations.js'
import { effectEntries } from './effects.js'
import { groupBy, siteKey } from './facts.js'
import { argumentsFor } from './handler-arguments.js'
import { findHooks } from './hooks.js'
import { recoveredTools, withLostHandlers } from './lost-tools.js'
import { callerTests } from './middleware.js'
import { ownShapes } from './own-shapes.js'
import { behind, callersOf, reach, rolesOf, stepsOf, type Reached, type Role } from './reach.js'
import { callAsRoot, siteOfClosure, withSelf } from './run.js'
import { definitionSite } from './tool-sites.js'

export interface TracedTool {
  declaration: Declaration
  reached: Reached[]
  result: Value
  /** The steps are those of its own handler, and not of the loop around it. */
  ownTrace: boolean
  /** The library's agent that it was given to. */
  agent?: LibraryCall | undefined
}

export interface Traced {
  tools: TracedTool[]
  /** Steps of the loop or dispatcher that every tool passes. */
  central: Reached[]
  /** The tests in front of each call that hands the model's arguments to an unknown function. */
  dispatches: Reached<'proceed'>[]
  /** The loops in which some tool is called. */
  acting: Loop[]
  /** The model is given tools that could not be followed. */
  lost: boolean
}

const NAMELESS = /^_?(tool|handler|execute|wrapper|wrapped\w*|inner)$/
const FEW_UNUSED = 3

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
  return { reached: reach(runs.map(({ invocation }) => invocation)), result: runs[0]?.result ?? NOTHING }
}

const handlersOf = (roles: readonly Role<'handles'>[], what: string): Value[] =>
  roles
    .filter(({ role }) => role.what === what)
    .flatMap(({ call, role }) => call.decorated ?? select(call, role.handler) ?? [])

interface Given {
  declaration: Declaration
  agent?: LibraryCall | undefined
}

/** A call that must use one named tool only asks for an answer in that shape. */
function isForced(call: LibraryCall): boolean {
  const choices = defaultsOf(select(call, 'tool_choice|toolChoice|function_call'))
  return (
    choices.length > 0 &&
    choices.every(({ atom }) => {
      const choice = valueOf(atom)
      return [choice, fieldOf(choice, 'function')].some(
        (each) => stringOf(fieldOf(each, 'name') ?? fieldOf(each, 'toolName')) !== undefined,
      )
    })
  )
}

/** Where the rows of a table were taken together, one registration stands for each function in it. */
function apart(declaration: Declaration): Declaration[] {
  const { handler, gate } = declaration
  const named = (handler?.options ?? []).flatMap(({ atom, gate: own }) =>
    atom.kind === 'closure' ? [fromFunction(atom, combine(gate, own))] : [],
  )
  const isTable = new Set(named.map(({ name }) => name)).size > FEW_UNUSED
  return isTable ? named.map((each) => ({ ...each, takes: declaration.takes })) : [declaration]
}

/** The tools that are handed to an agent, a model or a server. */
function givenTools(machine: Machine, wired: readonly Reached[], lost: () => void): Given[] {
  const toAgents = rolesOf(wired, 'agent').map(({ call, role, gate }) => {
    const lists = [select(call, role.tools), fieldOf(fieldOf(select(call, role.subagents), '*'), 'tools')]
    return lists
      .flatMap((list) => fromValue(machine, list, gate, lost))
      .map((declaration) => ({ declaration, agent: call }))
  })
  const toModels = rolesOf(wired, 'model').flatMap(({ call, role, gate }) =>
    isForced(call) ? [] : fromValue(machine, select(call, role.tools), gate, lost),
  )
  const registered = rolesOf(wired, 'tool').flatMap(({ call, role, gate }) => {
    if (!role.registers) return []
    const own = fromCall(call, role, gate)
    return own.handler
      ? apart(own)
      : fromValue(machine, select(call, role.handler) ?? valuesIn(call.args)[0], gate, lost)
  })
  const listed = handlersOf(rolesOf(wired, 'handles'), 'list').flatMap((handler) =>
    fromValue(
      machine,
      runHandler(machine, handler, () => ({ positional: [], named: new Map(), spread: UNKNOWN })).result,
      undefined,
      lost,
    ),
  )
  const largestFirst = toAgents.sort((first, second) => second.length - first.length).flat()
  return [...largestFirst, ...[...toModels, ...registered, ...listed].map((declaration) => ({ declaration }))]
}

/** One declaration for each name: its schema may stand in one place and its handler in another. */
function merge(given: readonly Given[]): Given[] {
  // A name that was lost tells no two tools apart, and nor does a line that registers several.
  const identity = ({ declaration: { name, site, handler, namedAt } }: Given): string => {
    if (namedAt ?? !NAMELESS.test(name)) return name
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
    const hints = own.hints ?? first.declaration.hints ?? (misplaced ? schema : undefined)
    return { ...first, declaration: { ...own, gate, schema, hints } }
  })
}

function citedApart(machine: Machine, given: readonly Given[]): Given[] {
  const lines = groupBy(given, ({ declaration }) => siteKey(declaration.site))
  return given.map((each) => {
    const isShared = lines.get(siteKey(each.declaration.site))?.length !== 1
    return {
      ...each,
      declaration: { ...each.declaration, site: definitionSite(machine, each.declaration, isShared) },
    }
  })
}

const definitionsOf = ({ handler }: Declaration): Closure['definition'][] =>
  atomsOf(handler, 'closure').map((closure) => originalOf(closure).definition)

export function traceTools(
  machine: Machine,
  roots: readonly Invocation[],
  wired: readonly Reached[],
  kind: Kind,
  loose: readonly Reached[],
): Traced {
  const isFramework = kind === 'framework'
  const state = { lost: false }
  const given = merge(givenTools(machine, wired, () => (state.lost = true)))
  const names = new Set(given.map(({ declaration }) => declaration.name))
  const declared = [
    ...[wired, kind === 'tool-server' ? loose : []]
      .flatMap((steps) => rolesOf(steps, 'tool'))
      .flatMap(({ call, role, gate }) => (role.registers ? [] : fromCall(call, role, gate))),
    ...ownShapes(machine),
  ]
  const unattached = [
    ...declared,
    ...recoveredTools(
      machine,
      [...given.map(({ declaration }) => declaration), ...declared],
      kind === 'tool-server' || (state.lost && !isFramework),
    ),
  ]
  // A few declarations may be left unused. Where most are, the way by which they are loaded was lost.
  const unused = new Set(unattached.map(({ name }) => name).filter((name) => !names.has(name)))
  state.lost ||= !isFramework && unused.size > Math.max(names.size, FEW_UNUSED)
  const dispatchers = handlersOf(rolesOf(wired, 'handles'), 'call').map((handler) =>
    runHandler(machine, handler, () => ({
      positional: [],
      named: new Map(),
      spread: unknown(TOOL_ARGUMENT),
    })),
  )

  // The tests in front of each handler, where the loop was seen to call it.
  const handlers = new Set(
    [...given.map(({ declaration }) => declaration), ...unattached].flatMap(definitionsOf),
  )
  const before = new Map<Closure['definition'], readonly Test[]>()
  const acting = new Set<Loop>()
  const loop = reach(
    [...roots, ...dispatchers.flatMap(({ reached }) => rootsOf(reached))],
    ({ closure }, context) => {
      if (!closure || !handlers.has(closure.definition)) return true
      const { tests } = context
      for (const each of nearLoops(context)) acting.add(each)
      if (tests.length < (before.get(closure.definition)?.length ?? Infinity))
        before.set(closure.definition, tests)
      return false
    },
  )
  const dispatches = stepsOf(loop, 'proceed').filter(({ step }) =>
    /^(a?(run|call|execute|invoke)\w*|handler?|fn|func|tool\w*|forward)$/i.test(step.name),
  )

  // A framework's user picks among the tools that it ships.
  const offered: Gate = {
    rank: 20,
    setting: {
      name: 'tools',
      source: 'parameter',
      site: unattached[0]?.site ?? { file: '', line: 1, endLine: 1 },
    },
  }
  const others = unattached.flatMap((declaration): Given[] => {
    const called =
      names.has(declaration.name) || definitionsOf(declaration).some((definition) => before.has(definition))
    if (isFramework && !names.has(declaration.name))
      return [{ declaration: { ...declaration, gate: combine(declaration.gate, offered) } }]
    const known = given.find((each) => each.declaration.name === declaration.name)?.declaration
    return called || state.lost || given.length === 0
      ? [{ declaration: { ...declaration, gate: known ? known.gate : declaration.gate } }]
      : []
  })
  const all = citedApart(machine, merge([...given, ...others]))
  const dispatched = (dispatches.find(({ tests }) => tests.some(isDecision)) ?? dispatches[0])?.tests ?? []
  const shared = dispatched.some(isDecision) ? dispatched : [...dispatched, ...presumedApproval(loop)]
  const withHandlers = all.flatMap(({ declaration, agent }): TracedTool[] => {
    if (!declaration.handler) return []
    const own = definitionsOf(declaration)
      .map((definition) => before.get(definition))
      .find(Boolean)
    const outer = (own ?? (agent ? [] : shared)).filter(
      (test) => test.inferred === true || !isNextMessage(test),
    )
    const { reached, result } = runHandler(machine, declaration.handler, (closure) =>
      dialectOf(machine.project.language)
        ? handlerArguments(machine, closure)
        : argumentsFor(closure, declaration.takes),
    )
    return [
      {
        declaration,
        agent,
        result,
        ownTrace: true,
        reached: behind(outer, reached),
      },
    ]
  })
  // A schema with no name is a known tool's, as it is converted for some provider.
  const isNamed = ({ name }: Declaration): boolean => name !== 'tool' && name !== ''
  const bare = all.map(({ declaration }) => declaration).filter(({ handler }) => !handler)
  const schemas = withHandlers.length > 0 || bare.some(isNamed) ? bare.filter(isNamed) : bare
  const { tools: branches, central } = splitLoop(
    loop,
    schemas,
    dispatchers[0]?.result ?? NOTHING,
    withHandlers.length > 0 || rolesOf(wired, 'provides').length > 0,
  )
  const tools = withLostHandlers(
    machine,
    branches,
    shared.filter((test) => test.inferred === true || !isNextMessage(test)),
  )
  // What a framework's loop seems to do unasked belongs to one of the parts that its user may pick.
  for (const { declaration } of isFramework ? tools : [])
    declaration.implied ||= declaration.schema === undefined
  const doing = tools
    .filter(({ declaration }) => !declaration.implied)
    .flatMap(({ reached }) =>
      reached.filter((each) => each.step.kind === 'call' && effectEntries(each.step.call).length > 0),
    )
  for (const each of [...withoutRetries(dispatches, loop), ...doing].flatMap(nearLoops)) acting.add(each)
  // An agent calls the tools of its own servers through the same loop as any other.
  const served = new Set(dispatchers.flatMap(({ reached }) => rootsOf(reached)))
  const asked = shared.filter((test) => test.kind === 'answer' && !isNextMessage(test))
  const authorized = callerTests(findHooks(machine, wired))
  // Bodies are listed once, so decisions are read only now that every handler and hook has run.
  const traced = [...withHandlers, ...tools].map((tool) => {
    const isServed =
      !tool.ownTrace && served.size > 0 && rootsOf(tool.reached).some((root) => served.has(root))
    const reached = behind([...authorized, ...(isServed ? asked : [])], tool.reached)
    return { ...tool, reached: withDecisionsRead(machine, reached) }
  })
  return {
    tools: traced,
    central,
    dispatches: withDecisionsRead(machine, dispatches),
    acting: [...acting],
    lost: state.lost,
  }
}

/** Where the way to a tool is lost, a question about the model's call that the loop acts on is taken to guard it. */
function presumedApproval(loop: readonly Reached[]): Test[] {
  const isAboutACall = ({ kind, subject, inferred }: Test): boolean =>
    kind === 'answer' && (subject.marks & (inferred ? MARK.model : MARK.call)) !== 0
  for (const { step } of loop) {
    const asked = step.path.tests.find(isAboutACall)
    if (asked) return [{ ...asked, when: [], inferred: true }]
  }
  return []
}

function rootsOf(reached: readonly Reached[]): Invocation[] {
  return [...new Set(reached.flatMap((each) => callersOf(each).at(-1)?.invocation ?? []))]
}
