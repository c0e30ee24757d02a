/** Every tool of a subject: those that were traced or provided, and stand-ins for those that were not. */
import type { Kind } from '../../report/schema.js'
import { rank } from '../flow/gates.js'
import type { Machine } from '../flow/machine.js'
import { dispatchesTools } from '../outline/agent-loop.js'
import { asSwitched } from '../outline/approval-switch.js'
import { interactiveFirst } from '../outline/asides.js'
import { policyBeforeDispatch } from '../outline/asking.js'
import { approvalBeforeDispatch } from '../outline/dispatch.js'
import { sharedParse } from '../outline/parsed-arguments.js'
import { heldForAnswer } from '../outline/held-calls.js'
import { flaggedApproval, offeredApproval, skippableApproval } from '../outline/modes.js'
import { withRememberedAnswers } from '../outline/remembered-answers.js'
import {
  LOST_TOOLS,
  type Approval,
  type Effect,
  type Extension,
  type Sandbox,
  type Site,
  type Tool,
} from '../subject.js'
import {
  assembleProvided,
  assembleTraced,
  assembleUnseen,
  effectsIn,
  withoutInputPrompts,
  type Assembled,
  type Surroundings,
} from './assemble.js'
import { withLoophole, withoutSpared } from './decisions.js'
import { sentToWorkers } from './elsewhere.js'
import { distinct, risk } from './facts.js'
import { withUnservedOff } from './own-servers.js'
import { withoutCopies, withoutErrands, withoutOtherWork } from './lookalikes.js'
import { isAccountedFor, takesNo, withLostWork } from './promises.js'
import type { providedTools } from './provided.js'
import { providersInterpreter, providersSandbox } from './provider-interpreter.js'
import { rolesOf, type Reached } from './reach.js'
import { atCommandLine } from './sandboxes.js'
import { withToolsets, withWriteSwitch } from './switches.js'
import type { Traced } from './tools.js'
import {
  asOffered,
  isForCode,
  looseSandboxes,
  lostExecutors,
  untracedEffects,
  withDispatchApproval,
  withLostCommands,
  withSandboxes,
} from './unreached.js'
import { fetchesToken, withoutUpkeep } from './upkeep.js'

/** More signs of declarations than this for each tool that was found mean that others were not. */
const MENTIONS_PER_TOOL = 8

/** What a tool is called when only the function around it was seen. */
const NAMED_AS_WRAPPER = /(^|_)(wrapper|wrapped|inner)$/

const isFollowed = ({ effects }: Tool): boolean => effects.some(({ kind }) => kind !== 'unknown')

/** A mode has more values than on and off, so one whose default was not read shows no gate to be off. */
const isUnreadMode = ({ label, setting, site }: Approval): boolean =>
  /approval_?mode$/i.test(label) && setting?.site === site

const outlinedApproval = (machine: Machine): Approval[] =>
  [approvalBeforeDispatch, skippableApproval, flaggedApproval, heldForAnswer]
    .flatMap((read) => read(machine))
    .sort(
      (first, second) =>
        interactiveFirst(first, second) || Number(isUnreadMode(first)) - Number(isUnreadMode(second)),
    )
    .slice(0, 1)
    .map((approval) => asSwitched(machine, approval))

function optionalApproval(machine: Machine): Approval[] {
  const byFlag = offeredApproval(machine)
  return byFlag.length > 0 ? byFlag : heldForAnswer(machine).map((each) => ({ ...each, onByDefault: false }))
}

function asServed(tools: readonly Tool[], everything: readonly Reached[], machine: Machine): Tool[] {
  const talks = rolesOf(everything, 'effects').some(({ role }) =>
    role.some((each) => !/file|open/.test(each.kind)),
  )
  return withoutInputPrompts(withWriteSwitch(machine, talks ? withLostWork(withoutUpkeep(tools)) : tools))
}

function filesPassed(name: string, { tools }: Traced): Set<string> {
  const reached = tools.find(({ declaration }) => declaration.name === name)?.reached ?? []
  const given = reached.filter(
    ({ gate, caller }) => rank(gate) === 0 && caller.invocation.steeredBy !== undefined,
  )
  return new Set(given.map(({ caller }) => caller.invocation.file))
}

interface Parts {
  kind: Kind
  site: Site
  /** It exports an agent that takes its user's tools. */
  framework: boolean
  traced: Traced
  provided: ReturnType<typeof providedTools>
  extensions: readonly Extension[]
  /** How often its text seems to declare a tool. */
  mentions: number
  hidesTools: boolean
  everything: readonly Reached[]
  loose: readonly Reached[]
  routeFiles: ReadonlySet<string>
}

interface Toolbox {
  tools: Tool[]
  assembled: Assembled[]
  untraced: Effect[]
  spareSandboxes: Sandbox[]
  hidesTools: boolean
}

export const isUnfollowed = (kind: Kind, { tools, untraced }: Pick<Toolbox, 'tools' | 'untraced'>): boolean =>
  (kind === 'tool-server' || !untraced.some((effect) => effect.kind === 'execute')) &&
  tools.every(({ origin, inferred, effects }) => (origin === 'user' ? inferred : effects.length === 0))

export function readToolbox(parts: Parts, around: Surroundings): Toolbox {
  const found = toolboxOf({ ...parts, hidesTools: false }, around)
  return parts.hidesTools && isUnfollowed(parts.kind, found) ? toolboxOf(parts, around) : found
}

function toolboxOf(
  {
    kind,
    site,
    framework,
    traced,
    provided,
    extensions,
    mentions,
    hidesTools,
    everything,
    loose,
    routeFiles,
  }: Parts,
  around: Surroundings,
): Toolbox {
  const { machine } = around
  const count = traced.tools.length + provided.length
  const named = traced.tools.filter(({ declaration }) => !NAMED_AS_WRAPPER.test(declaration.name)).length
  // Calls that wait for a person are calls to something, though no tool was seen to do anything.
  const isIdle =
    provided.length === 0 && traced.tools.every(({ reached }) => rolesOf(reached, 'effects').length === 0)
  // A server has tools, and its text shows roughly how many.
  const isPartial =
    kind === 'tool-server'
      ? provided.length === 0 && (named === 0 || named * MENTIONS_PER_TOOL < mentions)
      : kind === 'agent' &&
        (((traced.lost || dispatchesTools(machine)) && count === 0) ||
          (isIdle && heldForAnswer(machine).length > 0))
  const given =
    kind === 'agent' ? withUnservedOff(machine, traced.tools, extensions, everything) : traced.tools
  const assembled = [
    ...distinct(
      provided.map((each) => ({ ...each.tool, each })),
      ({ label }) => label,
    ).map(({ each }) => assembleProvided(each, around)),
    ...withToolsets(machine, given, everything, around.isServer).map((each) => assembleTraced(each, around)),
    ...(kind === 'framework'
      ? [
          assembleUnseen(
            'user',
            {
              ...risk(site, 'a tool of yours', undefined),
              typedAt: sharedParse(machine),
              inferred: !framework,
            },
            traced.dispatches,
            around,
          ),
        ]
      : []),
    ...(isPartial || hidesTools
      ? [assembleUnseen('built-in', risk(site, LOST_TOOLS, undefined), traced.dispatches, around)]
      : []),
    ...extensions
      .filter((extension) => kind !== 'tool-server' && extension.kind.startsWith('mcp-'))
      .map((extension) => assembleUnseen('extension', extension, traced.dispatches, around)),
  ]
  const asAssembled = withoutCopies(assembled.map(({ tool }) => tool))
  const followed =
    kind === 'tool-server'
      ? asServed(asAssembled, everything, machine)
      : withoutErrands(withoutOtherWork(asAssembled, kind === 'agent'))
  // Where every tool is known and none takes a statement or a command, those that no tool reaches are upkeep.
  const noneTakes = (what: 'query' | 'execute'): boolean =>
    kind === 'tool-server' &&
    !isPartial &&
    traced.tools.every(
      ({ declaration }) =>
        takesNo(what, declaration) ||
        followed.some((tool) => tool.label === declaration.name && isAccountedFor(tool)),
    )
  const takesNoStatement = noneTakes('query')
  // A tool that was followed to nothing may be the one that starts the program.
  const takesNoCommand = noneTakes('execute') && followed.every(isFollowed)
  const signsIn = (effect: Effect): boolean => kind === 'tool-server' && fetchesToken(machine, effect)
  const untraced = untracedEffects(
    effectsIn([...traced.central, ...loose], '', false, around),
    followed,
    kind,
  ).filter((effect) =>
    effect.kind === 'query'
      ? !takesNoStatement
      : !(effect.kind === 'execute' && ((effect.aside === true && takesNoCommand) || signsIn(effect))),
  )
  const started = looseSandboxes(machine, everything).map((each) => atCommandLine(each, machine))
  const sandboxes = started.length === 0 && kind === 'framework' ? providersSandbox(machine) : started
  const approvals = kind === 'framework' ? optionalApproval(machine) : []
  const hasShell = followed.some(({ effects }) =>
    effects.some((each) => each.kind === 'execute' && each.reach === 'whole'),
  )
  const completed = [
    ...withLostCommands(followed, untraced, everything, routeFiles),
    ...(kind === 'tool-server' || hasShell
      ? []
      : [...lostExecutors(untraced, kind), ...(kind === 'framework' ? providersInterpreter(machine) : [])]
          .slice(0, 1)
          .map((tool) => ({ ...tool, records: around.records }))),
  ].map((tool) =>
    withSandboxes(
      machine,
      kind === 'framework' ? asOffered(tool, approvals) : tool,
      sandboxes,
      filesPassed(sandboxes.length > 0 ? tool.label : '', traced),
    ),
  )
  const tools = withRememberedAnswers(
    machine,
    kind === 'agent'
      ? withLoophole(
          machine,
          withoutSpared(
            machine,
            withDispatchApproval(completed, outlinedApproval(machine), policyBeforeDispatch(machine)),
          ),
        )
      : completed,
  )
  const workers = kind === 'tool-server' ? sentToWorkers(machine) : []
  return {
    tools,
    assembled,
    untraced: [...untraced, ...workers],
    spareSandboxes: sandboxes.filter(isForCode),
    hidesTools,
  }
}
