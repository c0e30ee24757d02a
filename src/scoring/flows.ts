/** Where untrusted text enters a code subject, and where its tools take effect. */
import type { EffectKind, Input, Memory, Trigger } from '../model/subject.js'
import { active, approvalsOf, checksOf, isUserTool, sandboxOf, type Action } from '../probes/effects.js'
import type { Cited } from '../probes/probe.js'
import { isServer, type View } from '../probes/view.js'
import { code, join, list, sentence, unique } from '../probes/words.js'
import type { Scorecard } from '../report/schema.js'
import { shortSpan } from './evidence.js'

export type InputRow = [Cited, controlledBy: string, goesTo: string]
export type SinkRow = [Cited, effect: string, guards: string[]]

/** Rows that say the same share one line, which points at the first of them. */
function grouped<Row extends [Cited, string, unknown]>(rows: Row[]): { row: Row; names: string }[] {
  const groups = new Map<string, [Row, ...Row[]]>()
  for (const row of rows) {
    const key = JSON.stringify(row.slice(1))
    const group = groups.get(key)
    if (group) group.push(row)
    else groups.set(key, [row])
  }
  return [...groups.values()].map((group) => ({ row: group[0], names: list(group.map(([cited]) => cited)) }))
}

export const tabulate = (inputs: InputRow[], sinks: SinkRow[]): Pick<Scorecard, 'inputs' | 'sinks'> => ({
  inputs: grouped(inputs).map(({ row: [{ site }, controlledBy, goesTo], names }) => ({
    ...shortSpan(site),
    name: names,
    controlledBy: sentence(controlledBy),
    goesTo: sentence(goesTo),
  })),
  sinks: grouped(sinks).map(({ row: [{ site }, effect, guards], names }) => ({
    ...shortSpan(site),
    name: names,
    effect: sentence(effect),
    guard: guards.length > 0 ? sentence(join(guards)) : null,
  })),
})

const AUTHORS: Record<Input['kind'], string> = {
  web: 'whoever runs the site',
  file: 'whoever can write the file',
  'command-output': 'whoever controls what the command reads',
  service: 'whoever can write to the service',
  event: 'whoever causes the event',
  extension: 'the extension’s author, and whatever it reads',
}

const AUDIENCES: Record<Trigger['audience'], string> = {
  public: 'anyone who can cause the event',
  network: 'anyone who can reach the port',
  loopback: 'any program on the same machine',
}

const EFFECTS: Record<EffectKind, string> = {
  execute: 'runs a command or code',
  query: 'queries a database',
  browse: 'drives a browser',
  'file-read': 'reads files',
  'file-write': 'writes files',
  'file-delete': 'deletes files',
  fetch: 'fetches an address that the model picks',
  'remote-read': 'reads from a service',
  'remote-write': 'writes to a service',
  'remote-delete': 'deletes in a service',
  message: 'sends a message',
  'memory-read': 'reads memory',
  'memory-write': 'writes to memory',
  delegate: 'starts a sub-agent',
  unknown: 'calls code that could not be followed',
}

function triggerRow(trigger: Trigger): InputRow {
  const [requester, authentication] = [trigger.requesterCheck, trigger.authentication].map(
    (check) => check?.onByDefault && code(check.label),
  )
  const who = requester
    ? `those who pass ${requester}`
    : trigger.unclearCheck
      ? 'those who pass a check that could not be classified'
      : authentication && trigger.audience !== 'public'
        ? `those who pass ${authentication}`
        : AUDIENCES[trigger.audience]
  return [trigger, who, 'starts a run']
}

function memoryRow(memory: Memory): InputRow {
  const gate = memory.gate?.onByDefault ? `, once ${code(memory.gate.label)} allows it` : ''
  if (memory.kind === 'store' || memory.kind === 'conversation')
    return [memory, 'earlier runs, and whatever they read', `the model’s context in later runs${gate}`]
  return [
    memory,
    'whoever wrote the workspace',
    `${memory.configures ? 'the agent’s own settings' : 'the model’s instructions'}${gate}`,
  ]
}

function sinkRow(action: Action): SinkRow {
  const sandbox = sandboxOf(action)
  const guards = [
    ...checksOf(action).map((check) => `${check.kind.replaceAll('-', ' ')} (${code(check.label)})`),
    ...approvalsOf(action).map(
      (approval) => `approval${approval.partial ? ' of some calls' : ''} (${code(approval.label)})`,
    ),
    ...(sandbox ? [`a sandbox (${code(sandbox.label)})`] : []),
  ]
  return [
    action,
    isUserTool(action) ? 'whatever the developer writes' : EFFECTS[action.effect.kind],
    unique(guards),
  ]
}

export function flowsOf(view: View): Pick<Scorecard, 'inputs' | 'sinks'> {
  const { subject, tools } = view
  const reader = isServer(view) ? 'the host’s model' : 'the model'
  const inputs = active(subject.inputs).map((input): InputRow => {
    const marking = input.marking?.onByDefault ? `through ${code(input.marking.label)}` : 'as it is'
    return [input, AUTHORS[input.kind], `${reader}, ${marking}`]
  })
  const calls = tools.map((tool): InputRow => [
    tool,
    `${reader}, and so whatever it has read`,
    'the tool’s arguments, and from there the sinks',
  ])
  return tabulate(
    [
      ...active(subject.triggers).map(triggerRow),
      ...inputs,
      ...active(subject.memories).map(memoryRow),
      ...calls,
    ],
    [...view.actions, ...view.unclear].map(sinkRow),
  )
}
