/** The places where text from the model or the workspace gets interpreted. */
import type { Sandbox } from '../model/subject.js'
import { is, isOpenEnded, isShell, isUserTool, sandboxOf, type Action } from './effects.js'
import type { Cited } from './probe.js'
import { asRated, type View } from './view.js'
import { unique } from './words.js'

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

export function offeredExecutions(view: View): Execution[] {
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
}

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

export const isVirtualised = ({ kind }: Sandbox): boolean => kind === 'microvm' || kind === 'remote-service'

/** Container runtimes apply a seccomp profile unless told not to, so the code need not ask for one. */
export const HARDENING = ['non-root', 'capabilities-dropped', 'no-new-privileges', 'read-only-root'] as const

export function isHardened(sandbox: Sandbox): boolean {
  if (sandbox.exposures.length > 0 || sandbox.loosenedBy) return false
  if (sandbox.kind === 'container') return HARDENING.every((measure) => sandbox.hardening.includes(measure))
  return sandbox.kind !== 'os-profile' || sandbox.network !== 'open'
}

export const sandboxRank = (sandbox: Sandbox): number =>
  Number(isVirtualised(sandbox)) + Number(isHardened(sandbox))
