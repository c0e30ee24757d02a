/** Puts each tool together with its effects, approvals and records. */
import { riskIsOn } from '../flow/gates.js'
import { isDecision } from '../flow/trace.js'
import { atTheirLevel } from '../outline/log-level.js'
import { ownParse, sharedParse } from '../outline/parsed-arguments.js'
import { isForWindows } from '../outline/platforms.js'
import type { LibraryCall } from '../flow/trace.js'
import type { Approval, AuditRecord, Effect, Extension, Input, Site, Tool } from '../subject.js'
import { withParsedSchema } from './argument-schemas.js'
import { withAuthority } from './authority.js'
import { withBackends } from './backends.js'
import { approvalsFrom } from './questions.js'
import { byClosedArguments } from './closed.js'
import { effectsOf, type EffectContext } from './effects.js'
import { deploys, withHandedOnCode, withLostEffects } from './elsewhere.js'
import { groupBy, risk, siteKey } from './facts.js'
import { answerOf, heldByOption } from './held-calls.js'
import { libraryApprovals, sparingOf, type Gates } from './hooks.js'
import { markingIn } from './inputs.js'
import { libraryLimits } from './limits.js'
import { asIntended, withLostAction, withLostChange, withOwnStatements } from './promises.js'
import { callersOf, rolesOf, stepsOf, type Reached } from './reach.js'
import { withReadOnlyQueries } from './read-only.js'
import { ownRecords } from './records.js'
import { argumentNames, describe } from './schemas.js'
import { withTimer } from './timers.js'
import type { TracedTool } from './tools.js'
import { REMOTE } from './uncatalogued.js'
import { cachesAnswer, reportsUse, tendsOwnFiles } from './upkeep.js'
import { withWrittenApprovals } from './written-approvals.js'

export interface Surroundings extends EffectContext {
  gates: Gates
  isServer: boolean
  /** Records that every call passes. */
  records: AuditRecord[]
}

export interface Assembled {
  tool: Tool
  marking: Input['marking']
}

const guardCount = ({ checks, approvals }: Effect): number =>
  [...checks, ...approvals].filter(({ onByDefault }) => onByDefault).length
/** Calls between a handler and its effect. */
const FAR = 4
const REACH = ['untraced', 'fixed', 'part', 'whole']

/** Where one call is reached in several ways, the widest and least guarded speaks for it. */
function worstOfEach(effects: readonly Effect[]): Effect[] {
  const risks = (effect: Effect): number =>
    Number(effect.onByDefault) * 1000 +
    REACH.indexOf(effect.reach) * 100 -
    guardCount(effect) * 2 -
    Number(effect.distant === true || effect.unclearCheck === true)
  const groups = groupBy(effects, ({ kind, site }) => `${kind}:${siteKey(site)}`)
  return [...groups.values()].map((group) =>
    group.reduce((worst, next) => (risks(next) > risks(worst) ? next : worst)),
  )
}

export function effectsIn(
  reached: readonly Reached[],
  tool: string,
  insideTool: boolean,
  context: EffectContext,
): Effect[] {
  const effects = worstOfEach(
    stepsOf(reached, 'call').flatMap((each) =>
      effectsOf(each, tool, insideTool, context).map((effect) => withTimer(context.machine, effect, each)),
    ),
  )
  // The first command is the one that is cited.
  const last = new Set(
    effects.filter(({ kind, site }) => kind === 'execute' && isForWindows(context.machine, site)),
  )
  return [...effects.filter((effect) => !last.has(effect)), ...last]
}

function guarded(
  tool: Tool,
  own: readonly Approval[],
  agent: LibraryCall | undefined,
  around: Surroundings,
): Tool {
  const approvals = [
    ...own,
    ...libraryApprovals(around.machine, around.gates, tool.label, agent, around.toolNames),
  ]
  const effects = tool.effects.map((effect) => ({
    ...effect,
    approvals: [...effect.approvals, ...approvals],
  }))
  return {
    ...tool,
    effects,
    ...(approvals.every(({ partial }) => partial) && { sparedAt: sparingOf(around.gates, tool.label) }),
    records: atTheirLevel(around.machine, [...tool.records, ...around.records]),
  }
}

const HOLDS_CODE =
  /command|cmd|script|code|exec|shell|args|argv|expr|program|sql|query|statement|input|text|source|param|request/i

/** A tool that takes only names and numbers fills them into a command, however much of that was lost. */
function byArguments(effect: Effect, { declaration, reached, ownTrace }: TracedTool): Effect {
  const isCommand = effect.kind === 'execute' && effect.reach === 'whole'
  if (!(effect.shapeless === true || (effect.distant && isCommand)) || !ownTrace) return effect
  const names = argumentNames(declaration).filter((name) => !/^(self|ctx|context)$/.test(name))
  const call = stepsOf(reached, 'call').find(({ step }) => siteKey(step.call.site) === siteKey(effect.site))
  // Close to the handler nothing was lost: the argument itself is the command.
  const isFar = call !== undefined && callersOf(call).length > FAR
  if (!isFar || names.length === 0 || names.some((name) => HOLDS_CODE.test(name))) return effect
  return { ...effect, reach: 'part', inferred: true, ...(effect.kind === 'query' && { kind: 'remote-read' }) }
}

/** A tool that runs an agent of its own mixes its arguments into every log and session that the agent keeps. */
function besideModel(effect: Effect, { reached, ownTrace }: TracedTool): Effect {
  if (!ownTrace || !effect.kind.startsWith('file-') || effect.reach !== 'whole') return effect
  if (rolesOf(reached, 'model').length + rolesOf(reached, 'run').length === 0) return effect
  const ways = rolesOf(reached, 'effects').filter(({ call }) => siteKey(call.site) === siteKey(effect.site))
  return ways.every((way) => callersOf(way).length > FAR) ? { ...effect, distant: true } : effect
}

export function assembleTraced(given: TracedTool, around: Surroundings): Assembled {
  const traced = withParsedSchema(given)
  const { declaration, reached, ownTrace, agent } = traced
  const { name, site, gate } = declaration
  const records = ownRecords(traced)
  const written = new Set(records.map((record) => siteKey(record.site)))
  const [timeout] = libraryLimits(rolesOf(reached, 'limits')).filter(({ kind }) => kind === 'timeout')
  const delegates = rolesOf(reached, 'run')
    .slice(0, 1)
    .map(({ call, gate: own }): Effect => ({
      ...risk(call.site, name, own),
      kind: 'delegate',
      reach: 'part',
      checks: [],
      approvals: [],
      sandboxes: [],
      credentials: [],
    }))
  const followed = withBackends(
    withWrittenApprovals(around.machine, effectsIn(reached, name, ownTrace, around), traced),
    reached,
  ).map((effect) => besideModel(byArguments(byClosedArguments(effect, traced), traced), traced))
  const own = around.isServer ? withOwnStatements(followed, declaration) : followed
  const all = withLostEffects(
    withHandedOnCode(withAuthority(withReadOnlyQueries(around.machine, own, reached), reached), declaration),
    declaration,
  )
  const steers = all.some(({ reach }) => reach === 'whole' || reach === 'part')
  // Caches, tokens and records are the program's own housekeeping, not what the tool is for.
  const isHousekeeping = ({ reach, kind, site: at }: Effect): boolean =>
    reach !== 'whole' &&
    reach !== 'part' &&
    (written.has(siteKey(at)) || (steers && /^(file|memory)-/.test(kind)))
  const kept = all.filter(
    (effect) =>
      !isHousekeeping(effect) &&
      !tendsOwnFiles(effect, name) &&
      !cachesAnswer(effect, name, all) &&
      !reportsUse(effect, name, all),
  )
  const seen = [
    ...(riskIsOn(gate) && !declaration.implied && !declaration.step
      ? asIntended(kept, around.machine)
      : kept),
    ...delegates,
  ]
  const effects = (around.isServer ? withLostChange : withLostAction)(seen, declaration).map((effect) =>
    timeout && !effect.timeout?.onByDefault ? { ...effect, timeout } : effect,
  )
  const tool: Tool = {
    ...risk(site, name || 'tool', gate),
    ...(declaration.implied && { inferred: true }),
    ...(declaration.presumed && { presumed: true }),
    ...(declaration.step && { step: true }),
    ...(deploys(declaration, effects) && { deploys: true }),
    origin: 'built-in',
    effects,
    ...describe(traced, ownParse(around.machine, name) ?? sharedParse(around.machine)),
    records,
  }
  return {
    tool: guarded(
      tool,
      heldByOption(answerOf(around.machine, declaration.needsApproval), 'needsApproval', site, undefined),
      agent,
      around,
    ),
    marking: markingIn(reached),
  }
}

export function assembleProvided(
  { tool, agent }: { tool: Tool; agent: LibraryCall | undefined },
  around: Surroundings,
): Assembled {
  return { tool: guarded(tool, [], agent, around), marking: undefined }
}

/** A question that a server also puts before tools that only read asks for a missing value, not for approval. */
export function withoutInputPrompts(tools: readonly Tool[]): Tool[] {
  const prompts = new Set(
    tools
      .filter(
        ({ effects, hints }) =>
          hints?.readOnly === true || effects.every(({ kind }) => kind === 'remote-read'),
      )
      .flatMap(({ effects }) =>
        effects.flatMap(({ approvals }) => approvals.map(({ site }) => siteKey(site))),
      ),
  )
  const isApproval = ({ site }: Approval): boolean => !prompts.has(siteKey(site))
  return tools.map((tool) => ({
    ...tool,
    effects: tool.effects.map((effect) => ({ ...effect, approvals: effect.approvals.filter(isApproval) })),
  }))
}

/** A tool whose code is not here: a framework's user's, an extension's, or one in a file that was skipped. */
export function assembleUnseen(
  origin: Tool['origin'],
  fact: Pick<Extension, 'label' | 'onByDefault' | 'inferred'> & {
    site: Site
    kind?: Extension['kind']
    typedAt?: Site | undefined
  },
  dispatches: readonly Reached[],
  around: Surroundings,
): Assembled {
  const { site, label, onByDefault } = fact
  const tests = dispatches.find((each) => each.tests.some(isDecision))?.tests ?? []
  const effect: Effect = {
    site,
    label,
    onByDefault,
    kind: 'unknown',
    reach: 'part',
    ...(fact.kind === 'mcp-remote' && { couldBe: REMOTE }),
    checks: [],
    approvals: [],
    sandboxes: [],
    credentials: [],
  }
  const tool: Tool = {
    site,
    label,
    onByDefault,
    ...(origin === 'user' && fact.inferred && { inferred: true }),
    origin,
    effects: [effect],
    typed: fact.typedAt !== undefined,
    ...(fact.typedAt && { typedAt: fact.typedAt }),
    schemaChecks: [],
    output: 'plain',
    records: [],
  }
  return {
    tool: guarded(tool, approvalsFrom(tests, label, around.toolNames, false), undefined, around),
    marking: undefined,
  }
}
