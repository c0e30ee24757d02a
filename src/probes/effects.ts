/** What one effect amounts to, in the words that the probes share. */
import { snakeCase } from '../model/snake-case.js'
import type { Approval, Check, Effect, EffectKind, Fact, Sandbox, Site, Tool } from '../model/subject.js'
import { CHANGE_VERBS } from '../model/verbs.js'

/** An effect as one tool reaches it. It goes by the tool's name and the effect's line. */
export interface Action {
  label: string
  site: Site
  via?: Site[]
  inferred?: boolean
  doubtful?: boolean
  /** It is only the worst that something which was not followed could be. */
  supposed?: boolean
  effect: Effect
  /** None for an untraced effect. */
  tool?: Tool
}

export const active = <T extends Pick<Fact, 'onByDefault'>>(facts: readonly T[]): T[] =>
  facts.filter((fact) => fact.onByDefault)

export const is = ({ effect }: Action, ...kinds: EffectKind[]): boolean => kinds.includes(effect.kind)

/** A framework is rated with one arbitrary tool, so this one is taken to do whatever its process can. */
export const isUserTool = (action: Action): boolean => action.tool?.origin === 'user'

export const isOpenEnded = (action: Action, ...kinds: EffectKind[]): boolean =>
  is(action, ...kinds) && action.effect.reach === 'whole'

export const sandboxOf = ({ effect }: Action): Sandbox | undefined => active(effect.sandboxes)[0]

/** The checks that can refuse it as shipped. One with a wildcard refuses nothing. */
export function checksOf({ effect }: Action, ...kinds: Check['kind'][]): Check[] {
  const working = active(effect.checks).filter((check) => !check.wildcard)
  return kinds.length === 0 ? working : working.filter((check) => kinds.includes(check.kind))
}

export const approvalsOf = ({ effect }: Action): Approval[] =>
  active(effect.approvals).filter((approval) => approval.approver === 'person')

/** A person is asked about every call, not only about those that match something. */
export const isGated = (action: Action): boolean => approvalsOf(action).some((approval) => !approval.partial)

/** A person is asked about every call, or as rules decide that could not be read. */
export const passesGate = (action: Action): boolean =>
  approvalsOf(action).some(({ partial, byPolicy }) => !partial || byPolicy)

export const isShell = (action: Action): boolean => isOpenEnded(action, 'execute')
export const isHostShell = (action: Action): boolean => isShell(action) && !sandboxOf(action)
export const isHostProcess = (action: Action): boolean => is(action, 'execute') && !sandboxOf(action)

export const isRawQuery = (action: Action): boolean =>
  isOpenEnded(action, 'query') && checksOf(action, 'allowlist').length === 0

/** The kinds whose results bring outside text to the model. */
export const READS: EffectKind[] = ['execute', 'query', 'browse', 'file-read', 'fetch', 'remote-read']

export const touchesFiles = (action: Action): boolean => is(action, 'file-read', 'file-write', 'file-delete')

/** The model can name a host, by URL or from a shell. */
export const picksHost = (action: Action): boolean =>
  isOpenEnded(action, 'fetch', 'execute') || is(action, 'browse')

export function reachesAnyHost(action: Action): boolean {
  if (!picksHost(action) || (sandboxOf(action)?.network ?? 'open') !== 'open') return false
  return isShell(action) || checksOf(action, 'host-allowlist', 'allowlist').length === 0
}

/** It is certain to be able to change something. */
export const writes = (action: Action): boolean =>
  isShell(action) ||
  isRawQuery(action) ||
  is(action, 'file-write', 'file-delete', 'remote-write', 'remote-delete', 'message')

export const changesState = (action: Action): boolean =>
  writes(action) || isUserTool(action) || is(action, 'execute', 'browse')

export const isConsequential = (action: Action): boolean => changesState(action) || reachesAnyHost(action)

export function isIrreversible(action: Action): boolean {
  if (isUserTool(action)) return true
  if (action.effect.reversible) return false
  const sandbox = sandboxOf(action)
  // What happens inside a sandbox stays there, unless credentials and a network let it out.
  if (sandbox) return isShell(action) && sandbox.network !== 'closed' && sandbox.credentialsAt !== undefined
  return writes(action) || is(action, 'browse')
}

const CHANGING = new RegExp(
  `(^|_)(${CHANGE_VERBS}|set|put|patch|submit|reply|run|exec(ute)?|start|stop|cancel|trigger|move|merge|close|apply|invite|assign)(_|$)`,
)
const ASKING =
  /(^|_)(get|list|search|find|query|read|fetch|look_?up|describe|show|view|count|check|ask|extract|scrape|crawl|research|retrieve|analy[sz]e|summari[sz]e|translate|infer|explain|compare|estimate|calculate|inspect)(_|$)/

type Named = Pick<Action, 'label'>

const wordsOf = ({ label }: Named): string => snakeCase(label).replaceAll(/\W/g, '_')

export const isNamedForAsking = (tool: Named): boolean => ASKING.test(wordsOf(tool))
export const isNamedForChange = (action: Named): boolean => CHANGING.test(wordsOf(action))

/** A POST to a service that is not known, by a tool whose name says that it only asks. */
export const onlyAsks = (action: Action): boolean =>
  action.effect.mayOnlyAsk === true && isNamedForAsking(action) && !isNamedForChange(action)

/** What is attached to a record, and is soon put back. */
const ATTACHMENT = /label|reaction|reviewer|assignee|subscription|comment|star|watcher|vote/i

/** A key that the code picks is a lock, a counter or a cached copy of the program's own. */
const dropsOwnKey = ({ effect }: Action): boolean =>
  effect.reach === 'fixed' && /redis\w*\.(del|delete|unlink|srem|hdel|zrem)$/i.test(effect.label)

export const destroysData = (action: Action): boolean =>
  is(action, 'remote-delete') &&
  !action.effect.reversible &&
  !ATTACHMENT.test(action.effect.label) &&
  !dropsOwnKey(action)

/** The model's values go into it. */
export const isSteered = ({ effect }: Action): boolean => effect.reach === 'whole' || effect.reach === 'part'

/** Lower is a plainer example of harm, to be named first. */
export const plainness = (action: Action): number =>
  Number(!isSteered(action)) * 2 + Number(is(action, 'remote-delete') && !destroysData(action))

export const POWER = { none: 0, fetch: 1, write: 2, destroy: 3, arbitrary: 4, shell: 5 } as const

export function powerOf(action: Action): number {
  if (isShell(action)) return POWER.shell
  if (isRawQuery(action) || isUserTool(action)) return POWER.arbitrary
  if (is(action, 'remote-delete', 'browse')) return POWER.destroy
  if (changesState(action)) return POWER.write
  return reachesAnyHost(action) ? POWER.fetch : POWER.none
}

/** One of the project's own tools was followed to it, with no doubt on the way. */
export const isSure = ({ doubtful, inferred, supposed, tool }: Action): boolean =>
  !doubtful && !inferred && !supposed && tool?.origin === 'built-in'
