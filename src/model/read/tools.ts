/** Works out each tool, and the steps that a call to it reaches. */
import type { Kind } from '../../report/schema.js'
import { dialectOf } from '../dialects/index.js'
import { handlerArguments } from '../dialects/tools.js'
import { combine, riskIsOn, type Gate } from '../flow/gates.js'
import type { Machine } from '../flow/machine.js'
import { argumentBit, MARK, TOOL_ARGUMENT } from '../flow/marks.js'
import { isDecision, type Invocation, type LibraryCall, type Loop, type Test } from '../flow/trace.js'
import { atomsOf, NOTHING, unknown, type Closure, type Value } from '../flow/values.js'
import { bodiesAround } from '../outline/bodies.js'
import { nearLoops, withoutRetries } from './acting.js'
import { withFields } from './argument-fields.js'
import { heldToSignature, servesBySignature } from './argument-schemas.js'
import { lastBranch, splitLoop } from './branches.js'
import { isNextMessage } from './questions.js'
import { withDecisionsRead } from './decisions.js'
import { fromCall, originalOf, type Declaration } from './declarations.js'
import { effectEntries } from './effects.js'
import {
  answerShapes,
  citedApart,
  givenTools,
  handlersOf,
  isNameless,
  merge,
  withoutSharedWrappers,
  type Given,
} from './given-tools.js'
import { argumentsFor } from './handler-arguments.js'
import { runHandler } from './handler-runs.js'
import { findHooks } from './hooks.js'
import { recoveredTools, withLostHandlers, withoutStub } from './lost-tools.js'
import { argumentTests, callerTests } from './middleware.js'
import { servesTheAgent } from './own-servers.js'
import { ownShapes } from './own-shapes.js'
import { behind, callersOf, reach, rolesOf, stepsOf, type Reached } from './reach.js'
import { argumentNames } from './schemas.js'
import { withNames } from './tool-names.js'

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

const FEW_UNUSED = 3
/** The class of one tool, and not the base of them all. */
const ONE_TOOL = /^(?!(base|abstract)_).+_tool$/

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
  const shapes = answerShapes(wired)
  const declared = [
    ...[wired, kind === 'tool-server' ? loose : []]
      .flatMap((steps) => rolesOf(steps, 'tool'))
      .flatMap(({ call, role, gate }) =>
        role.registers || call.callee?.call?.decorated ? [] : fromCall(call, role, gate),
      ),
    ...ownShapes(machine),
  ].filter(({ name, handler }) => handler ?? !shapes.has(name))
  const unattached = [
    ...declared,
    ...recoveredTools(machine, [...given.map(({ declaration }) => declaration), ...declared], {
      isServer: kind === 'tool-server',
      isLost: state.lost && !isFramework,
    }),
  ]
  // A few declarations may be left unused. Where most are, or a name was lost, so was the way that loads them.
  const unused = new Set(unattached.map(({ name }) => name).filter((name) => !names.has(name)))
  state.lost ||=
    !isFramework &&
    unused.size > ([...names].some(isNameless) ? FEW_UNUSED : Math.max(names.size, FEW_UNUSED))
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
  // A class that says nothing of itself, and that the branch for a listed tool calls, is that tool's work.
  const listed = new Set(given.flatMap(({ declaration: { name, handler } }) => (handler ? [] : name)))
  const helpers = new Set(
    unattached.flatMap((each) => (names.has(each.name) || each.schema ? [] : definitionsOf(each))),
  )
  const absorbed = new Set<Closure['definition']>()
  const loop = reach(
    [...roots, ...dispatchers.flatMap(({ reached }) => rootsOf(reached))],
    ({ closure }, context) => {
      if (!closure || !handlers.has(closure.definition)) return true
      const { tests } = context
      if (helpers.has(closure.definition) && lastBranch(tests, listed, [])) {
        absorbed.add(closure.definition)
        return true
      }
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
    if (definitionsOf(declaration).some((each) => absorbed.has(each) && !before.has(each))) return []
    const called =
      names.has(declaration.name) || definitionsOf(declaration).some((definition) => before.has(definition))
    if (isFramework && !names.has(declaration.name))
      return [{ declaration: { ...declaration, gate: combine(declaration.gate, offered) } }]
    const known = given.find((each) => each.declaration.name === declaration.name)?.declaration
    return called || state.lost || given.length === 0
      ? [{ declaration: { ...declaration, gate: known ? known.gate : declaration.gate, presumed: !called } }]
      : []
  })
  // A library calls the function that it is given, stub or not.
  const bySignature = kind === 'tool-server' && dispatchers.length === 0 && servesBySignature(wired)
  const asRun = (each: Given): Given => {
    if (bySignature) return { ...each, declaration: heldToSignature(each.declaration) }
    return kind === 'tool-server' || each.agent ? each : { declaration: withoutStub(each.declaration) }
  }
  const merged = withoutSharedWrappers(merge([...given, ...others].map(asRun)))
  const all = citedApart(machine, withNames(machine, merged))
  const dispatched = (dispatches.find(({ tests }) => tests.some(isDecision)) ?? dispatches[0])?.tests ?? []
  const shared = dispatched.some(isDecision) ? dispatched : [...dispatched, ...presumedApproval(loop)]
  const toolFiles = new Set(all.map(({ declaration }) => declaration.site.file))
  // A tool may call others after it has asked, and its question is then not about them. Its own trace shows it.
  const isOneToolsQuestion = ({ kind, site }: Test): boolean =>
    kind === 'answer' &&
    toolFiles.size > 1 &&
    toolFiles.has(site.file) &&
    bodiesAround(machine, site).some(({ owner }) => ONE_TOOL.test(owner))
  const withHandlers = all.flatMap(({ declaration, agent }): TracedTool[] => {
    if (!declaration.handler) return []
    const own = definitionsOf(declaration)
      .map((definition) => before.get(definition))
      .find(Boolean)
    const outer = (own ?? (agent ? [] : shared)).filter(
      (test) => (test.inferred === true || !isNextMessage(test)) && !isOneToolsQuestion(test),
    )
    const { reached, result } = runHandler(machine, declaration.handler, (closure) =>
      dialectOf(machine.project.language)
        ? handlerArguments(machine, closure)
        : argumentsFor(closure, declaration.takes),
    )
    if (kind === 'agent' && !agent && servesTheAgent(declaration, reached, wired)) return []
    return [
      {
        declaration: withFields(machine, declaration),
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
    withHandlers.length > 0 || rolesOf(wired, 'provides').some(({ gate }) => riskIsOn(gate)),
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
  const hooks = findHooks(machine, wired)
  const authorized = callerTests(hooks)
  const screened = new Map(
    withHandlers.map((tool) => {
      const takes = argumentNames(tool.declaration).reduce((bits, name) => bits | argumentBit(name), 0)
      const own = hooks.filter(({ agent }) => !tool.agent || agent === tool.agent)
      return [tool, argumentTests(machine, own, tool.declaration.name, takes)]
    }),
  )
  // Bodies are listed once, so decisions are read only now that every handler and hook has run.
  const traced = [...withHandlers, ...tools].map((tool) => {
    const isServed =
      !tool.ownTrace && served.size > 0 && rootsOf(tool.reached).some((root) => served.has(root))
    const reached = behind(
      [...authorized, ...(screened.get(tool) ?? []), ...(isServed ? asked : [])],
      tool.reached,
    )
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
