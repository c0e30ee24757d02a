/** Gathers the limits on a whole run, from each reader that applies to the subject's kind. */
import type { Kind } from '../../report/schema.js'
import { runDeadlines } from '../dialects/deadlines.js'
import type { Machine } from '../flow/machine.js'
import { agentLoop, type AgentLoop } from '../outline/agent-loop.js'
import { isOtherLoop, mayOnlySignIn } from '../outline/asides.js'
import { bodiesAround, bodiesOf, calleeOf, callsOf } from '../outline/bodies.js'
import { countsSteps, namedBudgets, namedStepLimits } from '../outline/limits.js'
import { ownPaces } from '../outline/paces.js'
import { apiClientTimeouts, pageSizes } from '../outline/request-caps.js'
import { abortTimers, clientTimeouts, namedTimeouts } from '../outline/timeouts.js'
import { toolTimers } from '../outline/tool-timers.js'
import { snakeCase } from '../snake-case.js'
import { RUN_LIMITS, type Limit, type Site, type Tool, type Trigger } from '../subject.js'
import { callerLimits } from './caller-limits.js'
import { enclosingDeadlines } from './enclosing-deadlines.js'
import { distinct, siteKey } from './facts.js'
import { isUnused, ratesOfRequests, unlessPassedBy } from './request-rates.js'
import { libraryLimits, modelTimeouts } from './limits.js'
import { loopLimits } from './loop-limits.js'
import { pipelineLimit } from './pipeline-limit.js'
import { rolesOf, type Reached, type Role } from './reach.js'
import { sizeLimits } from './size-limits.js'
import { loopOf } from './start.js'
import type { Traced, TracedTool } from './tools.js'

interface Run {
  kind: Kind
  wired: readonly Reached[]
  inTools: readonly Reached[]
  inHooks: readonly Reached[]
  traced: Traced
  tools: readonly Tool[]
  triggers: readonly Trigger[]
  attached: Role<'limits'>[]
}

/** An adapter runs some other engine than the project's own. */
const isInAdapter = ({ site }: Limit): boolean => /(^|[/_])(adapters?|integrations)\//.test(site.file)

const enforcedAt = ({ site, via: [enforced = site] = [] }: Limit): Site => enforced

/** The main loop's own cap comes first. An agent that lies deep in the tree is apt to be for some side job. */
function remoteness(limit: Limit, loop: Site | undefined): number {
  const { file } = enforcedAt(limit)
  if (file === loop?.file) return 0
  return file.split('/').length + (/agent[^/]*$/i.test(file) ? 0 : 2) + (isInAdapter(limit) ? 100 : 0)
}

/** A budget that the loop's file neither holds nor asks about belongs to some mode that has to be chosen. */
function asSeenFrom(machine: Machine, loops: readonly Site[], budget: Limit): Limit {
  const files = new Set(loops.map(({ file }) => file))
  const checks = new Set(bodiesAround(machine, enforcedAt(budget)).flatMap(({ name }) => name || []))
  const isOwn =
    files.has(enforcedAt(budget).file) ||
    bodiesOf(machine).some(
      (body) => files.has(body.file) && callsOf(body).some((call) => checks.has(calleeOf(call))),
    )
  return isOwn || !budget.onByDefault ? budget : { ...budget, onByDefault: false, unclearDefault: true }
}

/** A number that each round of the agent's loop is held to waits for no switch, whichever way led to that loop. */
function asPartOf(loop: AgentLoop | undefined, limit: Limit): Limit {
  const { file, line } = enforcedAt(limit)
  const isBuiltIn = limit.value !== null && loop?.site.file === file && loop.testedAt.includes(line)
  if (!isBuiltIn || limit.onByDefault) return limit
  return {
    ...limit,
    onByDefault: true,
    setting: limit.setting?.name === limit.label ? limit.setting : undefined,
  }
}

/** A library's default may be another in the releases that the project holds it to. */
const asInstalled = ({ project }: Machine, each: Role<'limits'>): Role<'limits'> => ({
  ...each,
  role: each.role.map(({ before, ...limit }) =>
    before && project.holdsBelow(before.package, before.release)
      ? { ...limit, default: before.default }
      : limit,
  ),
})

/** What bounds a sub-agent or a tool's own agent stands in for nothing but the lack of any other. */
function boundsByLibrary(attached: readonly Role<'limits'>[]): Limit[] {
  const among = (roles: readonly Role<'limits'>[]): Limit[] =>
    libraryLimits(roles).filter(({ kind }) => RUN_LIMITS.includes(kind))
  const own = among(attached.filter(({ call }) => !isOtherLoop(call.site)))
  return own.length > 0 ? own : among(attached).filter(({ onByDefault }) => onByDefault)
}

/** A counter of the program's own ends the run before a library's built-in ceiling does. */
const isTighter = ({ value, onByDefault }: Limit, ceilings: readonly Limit[]): boolean =>
  onByDefault && value !== null && ceilings.every((each) => each.value === null || value < each.value)

/**
 * The limits on the agent's own loop. Other loops have counters too, so one that a library enforces, or that is
 * named for an agent's steps, displaces those that an operator cannot set.
 */
function ownLoopLimits(
  machine: Machine,
  libraries: readonly Limit[],
  traced: readonly Limit[],
  loop: Site | undefined,
): Limit[] {
  const near = traced.filter((limit) => {
    const site = enforcedAt(limit)
    return !isOtherLoop(site) || (site.file === loop?.file && mayOnlySignIn(site))
  })
  const hasOwn = near.some(
    ({ kind, label, onByDefault }) => kind === 'steps' && onByDefault && countsSteps(label),
  )
  const byLibrary = libraries.filter((limit) => !hasOwn || !isOtherLoop(enforcedAt(limit)))
  const steps = [
    // A cap of one step is on a side question to the model.
    ...byLibrary.filter(({ kind, value }) => kind === 'steps' && value !== 1),
    ...near.filter(({ kind, label }) => kind === 'steps' && countsSteps(label)),
  ].sort((first, second) => remoteness(first, loop) - remoteness(second, loop))
  const isTheSame = ({ label }: Limit): boolean =>
    steps.some((each) => snakeCase(each.label) === snakeCase(label))
  // The trace knows the loop better than a name does, though it may have lost the default.
  const isBackstop = steps.length > 0 && steps.every(({ implicit }) => implicit)
  const named =
    !isBackstop && steps.some(({ value }) => value !== null)
      ? []
      : namedStepLimits(machine)
          .filter((limit) => (isBackstop ? isTighter(limit, steps) : steps.length === 0 || isTheSame(limit)))
          .slice(0, 1)
  const known = isBackstop && named.length > 0 ? named : [...steps, ...named]
  const loops = [...(loop ? [loop] : []), ...known.slice(0, 1).map(enforcedAt)]
  const isDisplaced = ({ kind, label, onByDefault, setting }: Limit): boolean =>
    kind === 'steps' && known.some((each) => each.onByDefault || !onByDefault) && setting?.name !== label
  return [
    ...known,
    ...[...byLibrary, ...near]
      .filter((limit) => !known.includes(limit) && !isDisplaced(limit))
      .map((limit) =>
        loop && limit.kind === 'run-time' && limit.inferred ? asSeenFrom(machine, loops, limit) : limit,
      ),
    ...namedBudgets(machine)
      .filter(({ kind }) => ![...byLibrary, ...near].some((each) => each.kind === kind))
      .map((budget) => asSeenFrom(machine, loops, budget)),
  ]
}

const modelTimeout = (machine: Machine, models: readonly Role<'model'>[]): Limit[] =>
  [...modelTimeouts(models), ...clientTimeouts(machine)]
    .filter(({ onByDefault, site }) => onByDefault && !isOtherLoop(site))
    .slice(0, 1)

/** Where a tool was followed to a timeout, the trace says which calls have one. */
function timeoutsByName(machine: Machine, tools: readonly Tool[]): Limit[] {
  const named = namedTimeouts(machine)
  const isKnown =
    named.some(({ bounds }) => bounds !== 'model') ||
    tools.some(({ effects }) => effects.some(({ kind, timeout }) => kind === 'execute' && timeout))
  return isKnown ? named : [...named, ...toolTimers(machine)]
}

/** A cap inside a tool that has to be switched on waits for that switch too. */
function capsInTools(traced: Traced, tools: readonly Tool[]): Limit[] {
  const on = new Set(tools.flatMap(({ label, onByDefault }) => (onByDefault ? [label] : [])))
  const isOn = ({ declaration }: TracedTool): boolean => on.size === 0 || on.has(declaration.name || 'tool')
  const capsOf = (some: TracedTool[]): Limit[] => sizeLimits(some.flatMap(({ reached }) => reached))
  return [
    ...capsOf(traced.tools.filter(isOn)),
    ...capsOf(traced.tools.filter((each) => !isOn(each))).map((limit) => ({ ...limit, onByDefault: false })),
  ]
}

/** A deadline that a tool sets is for its own question to a model. */
const isOfTheRun = (deadline: Limit, inTools: readonly Reached[]): boolean =>
  !isOtherLoop(enforcedAt(deadline)) &&
  rolesOf(inTools, 'limits').every(({ call }) => siteKey(call.site) !== siteKey(enforcedAt(deadline)))

export function runLimits(
  machine: Machine,
  { kind, wired, inTools, inHooks, traced, tools, triggers, attached }: Run,
): Limit[] {
  const models = rolesOf(wired, 'model')
  const byLibrary = boundsByLibrary(attached.map((each) => asInstalled(machine, each)))
  const inLoops = loopLimits(machine, models, wired)
  const loop = kind === 'tool-server' ? undefined : agentLoop(machine, loopOf(wired, traced))
  const own =
    kind === 'tool-server'
      ? []
      : ownLoopLimits(
          machine,
          byLibrary,
          inLoops.map((limit) => asPartOf(loop, limit)),
          loop?.site,
        )
  const written = loop?.limit
  const caps = capsInTools(traced, tools)
  return distinct([
    ...(written && !own.some((each) => each.kind === written.kind) ? [written] : []),
    ...(kind === 'tool-server' ? [...byLibrary, ...inLoops] : [...own, ...modelTimeout(machine, models)]),
    // Elsewhere, a semaphore or a cancellation may belong to any other job of the program.
    ...libraryLimits(kind === 'tool-server' ? attached : rolesOf([...inTools, ...inHooks], 'limits'))
      .filter(
        (limit) => limit.kind !== 'timeout' && !RUN_LIMITS.includes(limit.kind) && !isUnused(machine, limit),
      )
      .map((limit) => unlessPassedBy(machine, limit)),
    ...(kind === 'agent' ? ratesOfRequests(machine, wired, attached, triggers) : []),
    ...(kind === 'agent' &&
    !own.some((each) => each.kind === 'steps' && each.onByDefault) &&
    rolesOf(wired, 'agent').length === 0 &&
    !tools.some(({ onByDefault, step }) => onByDefault && !step)
      ? pipelineLimit(machine, models)
      : []),
    ...timeoutsByName(machine, tools).filter(({ bounds }) => kind !== 'tool-server' || bounds !== 'model'),
    ...abortTimers(machine, tools),
    ...runDeadlines(machine, wired).filter((limit) => kind === 'tool-server' || isOfTheRun(limit, inTools)),
    ...(kind === 'tool-server'
      ? []
      : enclosingDeadlines(machine, wired).filter((limit) => isOfTheRun(limit, inTools))),
    ...ownPaces([...inTools, ...inHooks]),
    ...caps,
    ...(kind === 'tool-server'
      ? callerLimits(
          machine,
          traced.tools.map(({ declaration }) => declaration),
        )
      : []),
    ...(kind === 'tool-server' ? apiClientTimeouts(machine) : []),
    ...(kind === 'tool-server' && caps.length === 0 ? pageSizes(machine) : []),
  ])
}
