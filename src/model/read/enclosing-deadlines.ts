/** A timeout of Python's that encloses the whole run is its deadline. */
import type { Span } from '../../extract/facts.js'
import { nodesIn } from '../outline/bodies.js'
import type { Limit, Site } from '../subject.js'
import { limitFrom } from './limits.js'
import { callersOf, rolesOf, type Reached, type Role } from './reach.js'

/** The block that it opens, or else its own arguments. */
const spanOf = ({ call: { site }, caller }: Role<'limits'>): Span =>
  nodesIn(caller.invocation.closure?.definition.body ?? []).find(
    (node) => node.kind === 'with' && node.resource.line === site.line,
  ) ?? site

export function enclosingDeadlines(wired: readonly Reached[]): Limit[] {
  const uses = [...rolesOf(wired, 'model'), ...rolesOf(wired, 'run')]
  return rolesOf(wired, 'limits').flatMap((timer) => {
    const { call, role, gate, loops } = timer
    const [timeout] = role
    if (timeout?.kind !== 'timeout' || !/^(asyncio|anyio|async_timeout)\./.test(call.path)) return []
    const { line, endLine } = spanOf(timer)
    const isInside = (site: Site | undefined): boolean =>
      site?.file === call.site.file && line <= site.line && site.line <= endLine
    const bounds = uses.some(
      (use) =>
        (use.entry.run !== undefined || use.loops.length > loops.length) &&
        [use.call.site, ...callersOf(use).map(({ site }) => site)].some(isInside),
    )
    return (bounds && limitFrom(call, { ...timeout, kind: 'run-time' }, gate)) || []
  })
}
