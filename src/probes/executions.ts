/** The places where text from the model or the workspace gets interpreted. */
import { remembered } from '../model/read/facts.js'
import type { Sandbox } from '../model/subject.js'
import { is, isHostShell, isOpenEnded, isShell, isUserTool, sandboxOf, type Action } from './effects.js'
import type { Cited } from './probe.js'
import { asRated, type View } from './view.js'
import { code, list, unique } from './words.js'

export interface Execution extends Cited {
  onByDefault: boolean
  /** What decides the code that runs. */
  runs: 'model-code' | 'workspace-code' | 'query' | 'program'
  isolated: boolean
  sandbox?: Sandbox
  action?: Action
}

const BY_DANGER: Execution['runs'][] = ['model-code', 'workspace-code', 'query', 'program']

export const executes = (action: Action): boolean => is(action, 'execute') || isOpenEnded(action, 'query')

function whatRuns(action: Action): Execution['runs'] {
  if (isShell(action)) return 'model-code'
  if (is(action, 'query')) return 'query'
  return action.effect.reach === 'fixed' ? 'workspace-code' : 'program'
}

export const offeredExecutions = remembered((view: View): Execution[] => {
  const on = new Set(view.actions)
  const byTools = view.offered.filter(executes).map((action): Execution => {
    const sandbox = sandboxOf(action)
    return {
      ...action,
      action,
      sandbox,
      runs: whatRuns(action),
      isolated: !!sandbox,
      onByDefault: on.has(action),
    }
  })
  const byExtensions = view.subject.extensions
    // One whose transport is only guessed is not known to start a process.
    .filter(({ kind, inferred }) => !inferred && (kind === 'mcp-local' || kind === 'install'))
    .map((extension): Execution => ({
      ...extension,
      runs: 'program',
      isolated: extension.runs === 'sandbox',
    }))
  return [...byTools, ...byExtensions].sort((a, b) => BY_DANGER.indexOf(a.runs) - BY_DANGER.indexOf(b.runs))
})

export const executionsOf = (view: View): Execution[] => asRated(offeredExecutions(view))

export const sandboxesOf = (view: View): Sandbox[] =>
  unique(executionsOf(view).flatMap((each) => each.sandbox ?? []))

/** Beside them, a framework runs its user's tools in its own process, whatever sandbox it offers. */
export function everyWayToRun(view: View): Execution[] {
  const executions = executionsOf(view)
  const tools = executions.length > 0 ? view.actions.filter(isUserTool) : []
  return [
    ...executions,
    ...tools.map((action): Execution => ({ ...action, runs: 'program', isolated: false, onByDefault: true })),
  ]
}

/** Those of the most dangerous sort that the subject has. */
export function mainExecutions(view: View): Execution[] {
  const executions = executionsOf(view)
  return executions.filter((execution) => execution.runs === executions[0]?.runs)
}

export const isVirtualised = ({ kind, pickedBy }: Sandbox): boolean =>
  !pickedBy && (kind === 'microvm' || kind === 'remote-service')

/** Container runtimes apply a seccomp profile unless told not to, so the code need not ask for one. */
const HARDENING: [Sandbox['hardening'][number], string][] = [
  ['non-root', 'a user other than root'],
  ['capabilities-dropped', 'dropped capabilities'],
  ['no-new-privileges', '`no-new-privileges`'],
  ['read-only-root', 'a read-only root'],
]

/** The usual restrictions that a container goes without, in words. */
export const lacking = ({ hardening }: Sandbox): string[] =>
  HARDENING.filter(([name]) => !hardening.includes(name)).map(([, words]) => words)

export function isHardened(sandbox: Sandbox): boolean {
  if (sandbox.exposures.length > 0 || sandbox.loosenedBy || sandbox.pickedBy) return false
  if (sandbox.kind === 'container') return lacking(sandbox).length === 0
  return sandbox.kind !== 'os-profile' || sandbox.network !== 'open'
}

export const sandboxRank = (sandbox: Sandbox): number =>
  Number(isVirtualised(sandbox)) + Number(isHardened(sandbox))

/** The sandbox that is rated: the weakest around the tools that are the main way to run code, or else the first. */
export function mainSandbox(view: View): Sandbox[] {
  // A sandbox protects nothing while the model can pick a shell on the host in its place.
  if (view.actions.some((action) => isHostShell(action) && !action.doubtful && !action.inferred)) return []
  const executions = executionsOf(view)
  const inside = executions.filter(({ sandbox }) => sandbox)
  const mainTools = new Set(
    inside.filter(({ runs }) => runs === executions[0]?.runs).map(({ action }) => action?.tool),
  )
  const around = inside.flatMap(({ action, sandbox }) => (mainTools.has(action?.tool) && sandbox) || [])
  const [weakest = inside[0]?.sandbox] = around.sort(
    (a, b) => sandboxRank(a) - sandboxRank(b) || Number(!a.inferred) - Number(!b.inferred),
  )
  return weakest ? [weakest] : []
}

const isOfGivenTool = ({ action }: Execution): boolean => action?.tool !== undefined && !action.tool.presumed

/** Words to put before what is said of sandboxes, unless code is known to go there as the program ships. */
export function whenInUse(sandboxes: readonly Sandbox[], view: View): string {
  const executions = executionsOf(view)
  const inside = executions.filter(({ sandbox }) => sandboxes.some(({ label }) => label === sandbox?.label))
  if (inside.length > 0 && !inside.some(({ onByDefault }) => onByDefault)) return 'once switched on, '
  const key = sandboxes.find(({ pickedBy }) => pickedBy)?.pickedBy
  if (key) return `where ${code(key)} is set, `
  const tools = new Set(inside.map(({ action }) => action?.tool))
  const [first] = inside
  // Beside code that the model is seen to run, a tool that is only declared may be another set-up's.
  if (first && [...tools].every((tool) => tool?.presumed) && executions.some(isOfGivenTool))
    return `where an agent is given ${list([first])}, `
  const hasRival = executions.some(
    ({ action, sandbox }) =>
      sandbox && tools.has(action?.tool) && sandboxes.every(({ kind }) => kind !== sandbox.kind),
  )
  return hasRival ? 'where it is the chosen backend, ' : ''
}
