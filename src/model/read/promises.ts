/** What a tool's name and arguments promise, set against what it was followed to. */
import { constantOf, fieldOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { isNamedForCode } from '../named-for-code.js'
import { isSwitch } from '../outline/on-off.js'
import { snakeCase } from '../snake-case.js'
import type { Effect, EffectKind, Fact, Tool } from '../subject.js'
import { CHANGE_VERBS } from '../verbs.js'
import type { Declaration } from './declarations.js'
import { unguarded } from './elsewhere.js'
import { argumentNames } from './schemas.js'
import { REMOTE } from './uncatalogued.js'

const CHANGES = new RegExp(
  `^(${CHANGE_VERBS}|destroy|drop|modify|rename|cancel|refund|revoke|pause|resume|retry|rerun|restart|submit|resend|assign|invite)$`,
)
const READS = /^(get|list|search|find|read|describe|show|view|check|preview|validate|suggest|generate)$/
const CHANGING: EffectKind[] = ['remote-write', 'remote-delete', 'file-write', 'file-delete', 'message']
const MAY_CHANGE: EffectKind[] = [...CHANGING, 'execute', 'query', 'browse', 'memory-write', 'delegate']

/** Unlike the words of a library's method, these end at a digit or an acronym, as in `rawSQLText2`. */
const wordsOf = (name: string): string[] => snakeCase(name).split(/[^a-z]+/)

const saysItReads = ({ hints }: Declaration): boolean =>
  constantOf(fieldOf(hints, 'readOnlyHint'))?.value === true

const verbOf = ({ name }: Pick<Declaration, 'name'>): string =>
  wordsOf(name).find((word) => CHANGES.test(word) || READS.test(word)) ?? ''

export const isNamedForChange = (name: string): boolean => CHANGES.test(verbOf({ name }))

export const mayChange = ({ kind, couldBe = [] }: Effect): boolean =>
  [kind, ...couldBe].some((each) => MAY_CHANGE.includes(each))

const saysItChanges = (declaration: Declaration): boolean =>
  !saysItReads(declaration) && isNamedForChange(declaration.name)

const lostIn = ({ site, label }: Pick<Tool, 'site' | 'label'>, couldBe: EffectKind[]): Effect => ({
  ...unguarded(site, label),
  kind: 'unknown',
  reach: 'part',
  couldBe,
})

/** A server's tool that is named for a change makes one somewhere, though the way there was lost. */
export function withLostChange(effects: Effect[], declaration: Declaration): Effect[] {
  if (effects.some(mayChange) || !saysItChanges(declaration)) return effects
  const { site, name: label } = declaration
  return [...effects, lostIn({ site, label }, ['remote-write', 'remote-delete'])]
}

/** What an agent keeps for the length of a run, and its ways to speak to its user. */
const OF_THE_RUN =
  /^(todos?|dos?|completion|plans?|steps?|phases?|tasks?|subtasks?|goals?|thoughts?|notes?|scratchpad|state|status|progress|context|findings?|answer|response|report|summary|user|feedback|numbers?|memory|memories)$/

/** The same for an agent's tool, where nothing was followed, and its name does not speak of the run itself. */
export function withLostAction(effects: Effect[], declaration: Declaration): Effect[] {
  const words = wordsOf(declaration.name)
  const isLost = effects.length === 0 && words.length > 1 && !words.some((word) => OF_THE_RUN.test(word))
  return isLost && !declaration.implied ? withLostChange(effects, declaration) : effects
}

const FEW_IDLE = 2

/** In a server that talks to something, most tools do. Where most seem idle, the way to it was lost. */
export function withLostWork(tools: readonly Tool[]): readonly Tool[] {
  const isIdle = ({ effects }: Tool): boolean => effects.length === 0
  if (tools.filter(isIdle).length <= Math.max(tools.length / 2, FEW_IDLE)) return tools
  return tools.map((tool) =>
    isIdle(tool) && !tool.hints?.readOnly ? { ...tool, effects: [lostIn(tool, REMOTE)] } : tool,
  )
}

const GRANTS = /allow|enable|permit|writ|read_?only|danger|unsafe|destruct|mode$|dry|live|exec|apply|confirm/i

/**
 * A tool that is offered is meant to work. If all that it does waits for settings that grant nothing, such as a
 * transport or a connection, then whoever runs it has set them. A switch stays as it ships.
 */
export function asIntended(effects: Effect[], machine: Machine): Effect[] {
  const doing = effects.filter(
    ({ kind, reach }) => MAY_CHANGE.includes(kind) && (reach === 'whole' || reach === 'part'),
  )
  if (doing.some(({ onByDefault, setting }) => onByDefault || !setting || GRANTS.test(setting.name)))
    return effects
  const given = new Set(
    doing.flatMap(({ setting }) => (setting && !isSwitch(machine, setting) ? [setting.name] : [])),
  )
  const set = <T extends Fact>(fact: T): T =>
    fact.setting && given.has(fact.setting.name) ? { ...fact, onByDefault: true, setting: undefined } : fact
  return effects.map((effect) => ({
    ...set(effect),
    checks: effect.checks.map(set),
    approvals: effect.approvals.map(set),
  }))
}

const CARRIES = {
  query: /^(sql|cypher|statements?|expr|expression|where|clause)$/,
  execute: /^(commands?|cmd|scripts?|code|expr|expression|args|argv|program)$/,
}
const RUNS = {
  query: /^(run|query|call|invoke)$/,
  execute: /^(run|call|invoke|build|test|install|compile|launch|start)$/,
}

/** Nothing in its name or arguments suggests that the model hands it a statement, or a command. */
export function takesNo(kind: 'query' | 'execute', declaration: Declaration): boolean {
  const { name, takes } = declaration
  // A handler that takes one object calls it `args`, whatever it holds.
  const names = argumentNames(takes === 'object' ? { ...declaration, handler: undefined } : declaration)
  return (
    !isNamedForCode(name) &&
    !wordsOf(name).some((word) => RUNS[kind].test(word)) &&
    !names.flatMap(wordsOf).some((word) => CARRIES[kind].test(word))
  )
}

/** Its arguments were followed to where they go. */
export const isAccountedFor = (tool: Tool): boolean =>
  tool.effects.some(
    ({ kind, reach, couldBe, site }) =>
      site !== tool.site &&
      (kind !== 'unknown' || couldBe?.includes('query') === false) &&
      (reach === 'whole' || reach === 'part'),
  )

/** Its verb was lost with its text, so it may write, unless the tool says that it only reads. */
function asOwnStatement(effect: Effect, declaration: Declaration): Effect[] {
  const read: Effect = { ...effect, kind: 'remote-read', reach: 'fixed', service: 'database' }
  if (saysItReads(declaration) || READS.test(verbOf(declaration))) return [read]
  return [read, { ...read, kind: 'unknown', couldBe: ['remote-write', 'remote-delete'] }]
}

/**
 * The way to the call was followed, and none of the model's values came along. Only its text was lost, so it is the
 * program's own: a statement on its store, a helper that fetches a secret, or the fixed program that the tool is for.
 */
export function withOwnStatements(effects: Effect[], declaration: Declaration): Effect[] {
  const hasOtherWork = effects.some(({ reach }) => reach !== 'untraced')
  return effects.flatMap((effect): Effect[] => {
    const { kind, reach, couldBe } = effect
    if (effect.faint && couldBe && takesNo('execute', declaration))
      return [{ ...effect, couldBe: couldBe.filter((each) => each !== 'execute') }]
    if (reach !== 'untraced' || (kind !== 'query' && kind !== 'execute') || !takesNo(kind, declaration))
      return [effect]
    if (kind === 'query') return asOwnStatement(effect, declaration)
    if (hasOtherWork && effect.site.file !== declaration.site.file) return []
    // A tool that changes things may run what another stored.
    return [saysItReads(declaration) ? { ...effect, reach: 'part', inferred: true, distant: true } : effect]
  })
}
