/** A timeout of Python's that encloses the whole run is its deadline. */
import type { FunctionDefinition, Span } from '../../extract/facts.js'
import { riskIsOn } from '../flow/gates.js'
import type { Machine } from '../flow/machine.js'
import type { Loop } from '../flow/trace.js'
import { bodiesAround, nodesIn } from '../outline/bodies.js'
import { RETRY } from '../outline/rounds.js'
import type { Limit, Site } from '../subject.js'
import { limitFrom } from './limits.js'
import { callersOf, rolesOf, type Reached, type Role } from './reach.js'

type Use = Role<'model'> | Role<'run'>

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
export const isManySteps = (machine: Machine, use: Use, timer: Role<'limits'>): boolean =>
  use.entry.run !== undefined || use.loops.slice(timer.loops.length).some((loop) => !retries(machine, loop))

function insideOf(timer: Role<'limits'>): (site: Site | undefined) => boolean {
  const { line, endLine } = spanOf(timer)
  return (site) => site?.file === timer.call.site.file && line <= site.line && site.line <= endLine
}

/** The functions that a default run enters with no timer set. A trace keeps only some of the ways to each step. */
function untimedIn(
  uses: readonly Use[],
  isTimed: (site: Site) => boolean,
): Set<FunctionDefinition | undefined> {
  const entered = new Set(
    uses.flatMap((use) => (riskIsOn(use.gate) && callersOf(use).at(-1)?.invocation) || []),
  )
  for (const { steps } of entered)
    for (const step of steps)
      if (step.kind === 'invoke' && riskIsOn(step.path.gate) && !isTimed(step.site))
        entered.add(step.invocation)
  return new Set([...entered].map(({ closure }) => closure?.definition))
}

export function enclosingDeadlines(machine: Machine, wired: readonly Reached[]): Limit[] {
  const timers = rolesOf(wired, 'limits')
    .filter(
      ({ call, role }) => role[0]?.kind === 'timeout' && /^(asyncio|anyio|async_timeout)\./.test(call.path),
    )
    .map((timer) => ({ timer, isInside: insideOf(timer) }))
  if (timers.length === 0) return []
  const uses = [...rolesOf(wired, 'model'), ...rolesOf(wired, 'run')]
  const untimed = untimedIn(uses, (site) => timers.some(({ isInside }) => isInside(site)))
  return timers.flatMap(({ timer, isInside }) => {
    const { call, role, gate } = timer
    // A deadline on one way into a loop does not bound the others.
    const isAlwaysTimed = ({ entry, call: { site }, loops }: Use): boolean => {
      const places = entry.run
        ? [site]
        : loops
            .slice(timer.loops.length)
            .filter((loop) => !retries(machine, loop))
            .map((loop) => loop.site)
      return places.every(
        (at) => isInside(at) || !bodiesAround(machine, at).every(({ definition }) => untimed.has(definition)),
      )
    }
    const timed = uses.filter(
      (use) =>
        [use.call.site, ...callersOf(use).map(({ site }) => site)].some(isInside) &&
        isManySteps(machine, use, timer),
    )
    const bounds = timed.length > 0 && timed.every(isAlwaysTimed)
    return (bounds && role[0] && limitFrom(call, { ...role[0], kind: 'run-time' }, gate)) || []
  })
}
