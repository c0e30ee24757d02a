/** A tool that has both a sandbox and the host to run its command in. */
import { nodesIn, wordsIn } from '../outline/bodies.js'
import { snakeCase } from '../snake-case.js'
import { spans } from '../spans.js'
import type { Effect, Site } from '../subject.js'
import { isOn, siteKey } from './facts.js'
import { stepsOf, type Reached } from './reach.js'

const isShell = ({ kind, reach, distant }: Effect): boolean =>
  kind === 'execute' && reach === 'whole' && !distant

const LEAVES_IT = /(^|_)(host|unsandboxed|(no|skip|disable|outside|without|bypass)_sandbox)(_|:|$)/

/** The branch around a call that tests one of its function's parameters for such a wish. */
function askedForAt(way: Reached<'call'>): Site | undefined {
  const { file, line } = way.step.call.site
  const { closure, steeredBy } = way.caller.invocation
  if (!closure || steeredBy === undefined) return undefined
  const { parameters, body } = closure.definition
  const names = parameters.flatMap(({ target }) =>
    target.kind === 'entries'
      ? target.entries.map(({ key }) => key)
      : 'name' in target && target.name !== 'self'
        ? target.name
        : [],
  )
  const branch = nodesIn(body).find((node) => {
    const words = node.kind === 'if' && spans(node, line) ? wordsIn([node.test]) : []
    return words.some((word) => names.includes(word)) && words.some((word) => LEAVES_IT.test(snakeCase(word)))
  })
  return branch && { file, line: branch.line, endLine: branch.line }
}

/** One tool runs its command in a sandbox or on the host, and a setting or the model's own argument picks which. */
export function besideSandbox(effects: Effect[], reached: readonly Reached[]): Effect[] {
  const boxed = effects.find((effect) => isShell(effect) && effect.sandboxes.some(isOn))
  const host = effects.find((effect) => isShell(effect) && effect.sandboxes.length === 0 && isOn(effect))
  if (!boxed || !host) return effects
  const { setting } = boxed
  if (!isOn(boxed) && setting) {
    const sandboxes = boxed.sandboxes.map((each) => ({ ...each, onByDefault: false, setting }))
    return effects.map((effect) => (effect === host ? { ...host, sandboxes } : effect))
  }
  const way = stepsOf(reached, 'call').find(({ step }) => siteKey(step.call.site) === siteKey(host.site))
  const site = way && askedForAt(way)
  if (!site || host.approvals.some(isOn)) return effects
  const sandboxes = boxed.sandboxes.map((each) => ({ ...each, wayOut: { by: 'model' as const, site } }))
  return effects.map((effect) => (effect === boxed ? { ...boxed, sandboxes } : effect))
}
