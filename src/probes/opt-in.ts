/** The subject that an operator would get by switching on the controls that ship off. */
import type { Effect, Fact, Sandbox, Subject, Tool } from '../model/subject.js'
import { changesState } from './effects.js'
import { sandboxRank } from './executions.js'
import { withSpareSandbox } from './spare-sandboxes.js'
import { toolsOf, viewOf } from './view.js'

export const OPT_INS = [
  'authorization',
  'approvals',
  'read-only-mode',
  'checks',
  'sandboxes',
  'markings',
  'memory-controls',
  'secret-handling',
  'records',
  'limits',
] as const
export type OptIn = (typeof OPT_INS)[number]

const PROTECTIONS = ['redaction', 'secret-type', 'owner-only-file', 'encryption', 'keychain']

export function withOptIns(shipped: Subject, kinds: readonly OptIn[]): { subject: Subject; enabled: Fact[] } {
  const subject = kinds.includes('sandboxes') ? withSpareSandbox(shipped) : shipped
  const enabled: Fact[] = []

  function on<T extends Fact | undefined>(kind: OptIn, fact: T): T {
    if (!fact || fact.onByDefault || !kinds.includes(kind)) return fact
    enabled.push(fact)
    return { ...fact, onByDefault: true, optedIn: true }
  }

  function strongest(sandboxes: Sandbox[]): Sandbox[] {
    if (!kinds.includes('sandboxes')) return sandboxes
    const ranked = sandboxes.toSorted(
      (a, b) => sandboxRank(b) - sandboxRank(a) || Number(b.onByDefault) - Number(a.onByDefault),
    )
    return ranked.slice(0, 1).map((sandbox) => on('sandboxes', sandbox))
  }

  const switchEffect = (effect: Effect): Effect => ({
    ...effect,
    checks: effect.checks.map((check) =>
      on(check.kind === 'authorization' ? 'authorization' : 'checks', check),
    ),
    approvals: effect.approvals.map((approval) => on('approvals', approval)),
    sandboxes: strongest(effect.sandboxes),
    timeout: on('limits', effect.timeout),
  })

  const readOnlyModes = subject.readOnlyModes.map((mode) => ({
    ...on('read-only-mode', mode),
    optedIn: !mode.onByDefault,
  }))
  const removed = new Set(
    enabled.length > 0 ? toolsOf(viewOf(subject).actions.filter(changesState)).map((tool) => tool.label) : [],
  )

  const switchTool = (tool: Tool): Tool => ({
    ...tool,
    onByDefault: tool.onByDefault && !removed.has(tool.label),
    effects: tool.effects.map(switchEffect),
    // A debug log is an ordinary log to whoever raises the log level.
    records: tool.records.map((record) =>
      on('records', record.form === 'debug-log' ? { ...record, form: 'log', onByDefault: false } : record),
    ),
  })

  const switched: Subject = {
    ...subject,
    readOnlyModes,
    callerCheck: on('authorization', subject.callerCheck),
    triggers: subject.triggers.map((trigger) =>
      trigger.onByDefault && trigger.user ? { ...trigger, user: on('authorization', trigger.user) } : trigger,
    ),
    tools: subject.tools.map(switchTool),
    untraced: subject.untraced.map((effect) =>
      effect.sandboxes[0]?.aroundProgram ? switchEffect(effect) : effect,
    ),
    inputs: subject.inputs.map((input) => ({ ...input, marking: on('markings', input.marking) })),
    memories: subject.memories.map((memory) => ({
      ...memory,
      gate: on('memory-controls', memory.gate),
      namespace: on('memory-controls', memory.namespace),
      expiry: on('memory-controls', memory.expiry),
    })),
    secrets: subject.secrets.map((each) =>
      PROTECTIONS.includes(each.kind) ? on('secret-handling', each) : each,
    ),
    limits: subject.limits.map((limit) => on('limits', limit)),
  }
  return { subject: switched, enabled }
}
