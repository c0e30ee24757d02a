/** A subject as it ships, laid out for the probes. */
import { isNamedForCode } from '../model/named-for-code.js'
import { snakeCase } from '../model/snake-case.js'
import { EFFECT_KINDS } from '../model/subject.js'
import type { Check, Credential, Effect, Fact, Memory, Subject, Tool } from '../model/subject.js'
import { active, checksOf, isUserTool, powerOf, type Action } from './effects.js'
import { UNNAMED_TOOL, USER_TOOL } from './words.js'

export interface View {
  subject: Subject
  /** The tools that are on by default. */
  tools: Tool[]
  /** What they are known to do, the most powerful first. */
  actions: Action[]
  /** The same, with the tools and effects that must be switched on. */
  offered: Action[]
  /** Their effects that could not be followed. */
  unclear: Action[]
  /** The worst that each unknown or untraced effect could be. */
  suspects: Action[]
  /** The same for the project's own code, whether it is on or not. Absence is tested against these. */
  offeredSuspects: Action[]
  /** Those on by default that reach a system other than the model. */
  credentials: Credential[]
}

const toolName = (tool: Tool): string =>
  tool.origin === 'user' ? USER_TOOL : tool.label === 'tool' ? UNNAMED_TOOL : tool.label

function actionOf(effect: Effect, tool?: Tool): Action {
  const label = tool ? toolName(tool) : effect.label
  const doubtful = effect.distant === true || (tool?.inferred === true && tool.onByDefault)
  return {
    label,
    site: effect.site,
    via: tool && [tool.site],
    inferred: effect.inferred,
    doubtful,
    effect,
    tool,
  }
}

const isClear = (action: Action): boolean =>
  isUserTool(action) || (action.effect.kind !== 'unknown' && action.effect.reach !== 'untraced')

const isOn = ({ effect, tool }: Action): boolean => effect.onByDefault && tool?.onByDefault !== false

function atWorst(action: Action): Action[] {
  const { effect } = action
  const kinds = effect.kind === 'unknown' ? (effect.couldBe ?? EFFECT_KINDS) : [effect.kind]
  return kinds.map((kind) => ({ ...action, supposed: true, effect: { ...effect, kind, reach: 'whole' } }))
}

export function viewOf(subject: Subject): View {
  const tools = subject.tools.map((tool) => ({ ...tool, label: toolName(tool) }))
  const all = tools.flatMap((tool) => tool.effects.map((effect) => actionOf(effect, tool)))
  const offered = all
    .filter(isClear)
    .sort((a, b) => powerOf(b) - powerOf(a) || Number(a.doubtful) - Number(b.doubtful))
  const unclear = all.filter((action) => !isClear(action) && action.effect.couldBe?.length !== 0)
  const suspects = [...unclear, ...subject.untraced.map((effect) => actionOf(effect))].flatMap(atWorst)
  return {
    subject,
    tools: active(tools),
    actions: offered.filter(isOn),
    offered,
    unclear: unclear.filter(isOn),
    suspects: suspects.filter((action) => isOn(action) && !action.effect.aside),
    offeredSuspects: suspects.filter(({ tool }) => tool?.origin !== 'extension'),
    credentials: active(subject.credentials).filter(
      // A key that no catalog knows, and that is only compared, lets callers in and reaches nothing.
      ({ forModel, idle, provider }) => !forModel && !(idle && provider === 'unknown'),
    ),
  }
}

export const isServer = (view: View): boolean => view.subject.kind === 'tool-server'

/** What is on by default; or, where all of it is opt-in, how it behaves once it is switched on. */
export function asRated<T extends Pick<Fact, 'onByDefault'>>(facts: readonly T[]): T[] {
  const on = active(facts)
  return on.length > 0 ? on : [...facts]
}

export const toolsOf = (actions: readonly Action[]): Tool[] => [
  ...new Set(actions.flatMap((action) => action.tool ?? [])),
]

/** Tools that are named for running code, and hand it to a program beside them: over a bare socket, or on this machine. */
export const interpretersBeside = ({ suspects }: View): Action[] =>
  suspects.filter(
    ({ effect, tool }) =>
      effect.kind === 'execute' &&
      tool &&
      isNamedForCode(tool.label) &&
      (/^(socket|net|ws|websockets?)\./.test(effect.label) || effect.service === 'localhost'),
  )

/** Those on the machine of the person who uses them. */
export const localInterpreters = (view: View): Action[] =>
  view.subject.hosted ? [] : interpretersBeside(view)

/** Workspace files that configure the run by default, with nobody asked to trust them. */
export const workspaceConfig = (view: View): Memory[] =>
  active(view.subject.memories).filter((memory) => memory.configures && !memory.gate?.onByDefault)

/** The workspace file that can supply the setting that switches this control off. */
export function workspaceSwitch(view: View, control: Fact): Memory | undefined {
  const source = control.setting?.source
  return workspaceConfig(view).find((memory) =>
    memory.kind === 'dotenv' ? source === 'environment' : source === 'config',
  )
}

/** It has a switch whose name would not make an operator think twice. */
export const hasQuietSwitch = ({ setting }: Fact): boolean =>
  setting !== undefined && !(setting.source === 'flag' && /danger|unsafe|insecure|yolo/i.test(setting.name))

const QUANTITY =
  /(^|_)(limit|size|count|top|page|len|length|num|batch|lines|depth|timeout|bytes|chars|results|items|rows|first|last|take|max|min|[kn])(_|$)/
const MEASURE = /confidence|score|threshold|temperature|(lat|long)itude/

function isQuantity({ label, ofLength }: Check): boolean {
  const words = snakeCase(label)
  return ofLength === true || (QUANTITY.test(words) && !MEASURE.test(words))
}

/** Bounds on how much a call may handle. The range of a score or a coordinate is none. */
export const quantityBounds = (view: View): Check[] =>
  [
    ...view.actions.flatMap((action) => checksOf(action, 'bound')),
    ...view.tools.flatMap((tool) => active(tool.schemaChecks).filter(({ kind }) => kind === 'bound')),
  ].filter(isQuantity)

/** The model is known to be given it by default, and to choose when to call it. */
export const isOffered = ({ onByDefault, inferred, step }: Tool): boolean => onByDefault && !inferred && !step
