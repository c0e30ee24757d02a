/** A timeout of Python's that encloses the whole run is its deadline. */
import type { Span } from '../../extract/facts.js'
import type { Machine } from '../flow/machine.js'
import type { Loop } from '../flow/trace.js'
import { nodesIn } from '../outline/bodies.js'
import { RETRY } from '../outline/rounds.js'
import type { Limit, Site } from '../subject.js'
import { limitFrom } from './limits.js'
import { callersOf, rolesOf, type Reached, type Role } from './reach.js'

/** The block that it opens, or else its own arguments. */
const spanOf = ({ call: { site }, caller }: Role<'limits'>): Span =>
  nodesIn(caller.invocation.closure?.definition.body ?? []).find(
    (node) => node.kind === 'with' && node.resource.line === site.line,
  ) ?? site

/** It is named for attempts, or ends with the first one that does not throw. */
function retries({ project }: Machine, { site, label }: Loop): boolean {
  if (RETRY.test(label ?? '')) return true
  return nodesIn(project.facts.get(site.file)?.body ?? []).some(
    (node) =>
      (node.kind === 'for' || node.kind === 'while') &&
      node.line === site.line &&
      node.body.some((each) => each.kind === 'try' && each.body.at(-1)?.kind === 'return'),
  )
}

/** The call is a whole run, or is made in a loop that begins after the timer is set. */
export const isManySteps = (
  machine: Machine,
  use: Role<'model'> | Role<'run'>,
  timer: Role<'limits'>,
): boolean =>
  use.entry.run !== undefined || use.loops.slice(timer.loops.length).some((loop) => !retries(machine, loop))

export function enclosingDeadlines(machine: Machine, wired: readonly Reached[]): Limit[] {
  const uses = [...rolesOf(wired, 'model'), ...rolesOf(wired, 'run')]
  return rolesOf(wired, 'limits').flatMap((timer) => {
    const { call, role, gate } = timer
    const [timeout] = role
    if (timeout?.kind !== 'timeout' || !/^(asyncio|anyio|async_timeout)\./.test(call.path)) return []
    const { line, endLine } = spanOf(timer)
    const isInside = (site: Site | undefined): boolean =>
      site?.file === call.site.file && line <= site.line && site.line <= endLine
    const bounds = uses.some(
      (use) =>
        [use.call.site, ...callersOf(use).map(({ site }) => site)].some(isInside) &&
        isManySteps(machine, use, timer),
    )
    return (bounds && limitFrom(call, { ...timeout, kind: 'run-time' }, gate)) || []
  })
}
