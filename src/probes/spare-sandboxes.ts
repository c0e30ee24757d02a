/** A subject that runs code with no sandbox that was followed, as it would be with the one that it ships beside it. */
import type { Effect, Sandbox, Subject, Tool } from '../model/subject.js'
import { isShell } from './effects.js'
import { executes, executionsOf, sandboxRank } from './executions.js'
import { viewOf } from './view.js'

/** No tool was followed to the sandbox, so this one stands for whatever sends code there. */
function executorIn(sandbox: Sandbox): Tool {
  const fact = { site: sandbox.site, label: 'generated code', inferred: true, onByDefault: true }
  const guards = { checks: [], approvals: [], sandboxes: [sandbox], credentials: [] }
  return {
    ...fact,
    origin: 'built-in',
    effects: [{ ...fact, ...guards, kind: 'execute', reach: 'whole' }],
    typed: false,
    schemaChecks: [],
    output: 'plain',
    records: [],
  }
}

function inside(subject: Subject, image: Sandbox): Subject {
  // A command that goes to another machine leaves the container behind.
  const enclosed = (effect: Effect): Effect =>
    effect.kind === 'unknown' || (effect.kind === 'execute' && effect.service === undefined)
      ? { ...effect, sandboxes: [image] }
      : effect
  return {
    ...subject,
    tools: subject.tools.map((tool) => ({ ...tool, effects: tool.effects.map(enclosed) })),
    untraced: subject.untraced.map(enclosed),
    extensions: subject.extensions.map((each) => ({ ...each, runs: 'sandbox' })),
  }
}

export function withSpareSandbox(subject: Subject): Subject {
  const { spareSandboxes = [] } = subject
  const view = viewOf(subject)
  // Where the tool that an agent ships with was lost, a shell that has to be chosen is not the one to rate.
  const isMainLost = subject.kind === 'agent' && view.suspects.some((each) => each.tool && executes(each))
  const shells = (isMainLost ? view.actions : view.offered).filter(isShell)
  if (shells.some(({ effect }) => effect.sandboxes.length > 0)) return subject
  const [own] = spareSandboxes
    .filter(({ aroundProgram }) => !aroundProgram)
    .sort((a, b) => sandboxRank(b) - sandboxRank(a))
  // Where nothing runs code, or may, there is nothing to send to it.
  const hasSender = executionsOf(view).length > 0 || view.offeredSuspects.some(executes)
  if (own && hasSender && shells.length === 0)
    return { ...subject, tools: [...subject.tools, executorIn(own)] }
  const image = spareSandboxes.find(({ aroundProgram }) => aroundProgram)
  const runsOnHost = executionsOf(view).some(
    ({ runs, action }) => runs === 'model-code' && action?.effect.service === undefined,
  )
  return image && runsOnHost && subject.kind !== 'framework' ? inside(subject, image) : subject
}
