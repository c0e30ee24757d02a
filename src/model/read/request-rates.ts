/** Limiters that pace the requests which start a run. */
import { valuesIn } from '../flow/inspect.js'
import type { Fact as Node } from '../../extract/walk.js'
import { bodiesAround, leaves, writtenName } from '../outline/bodies.js'
import type { Machine } from '../flow/machine.js'
import { atomsOf } from '../flow/values.js'
import { unreadCallAt } from '../outline/unread-calls.js'
import type { Limit, Trigger } from '../subject.js'
import { siteKey } from './facts.js'
import { libraryLimits } from './limits.js'
import { rolesOf, type Reached, type Role } from './reach.js'
import { isOnOneRouter, precedes } from './route-middleware.js'
import { callsIn } from './search.js'

/** One among another call's arguments is used by that call. */
export function isUnused(machine: Machine, { site, via }: Limit): boolean {
  const made = via?.[0] ?? site
  return unreadCallAt(machine, made)?.line === made.line
}

/** The lines of the calls whose results it is given, and of its handler's decorators. */
const linesGiven = ({ call }: Role<'route'> | Role<'beforeRoutes'>): string[] => [
  ...callsIn(valuesIn(call.args)).map((each) => siteKey(each.call.site)),
  ...atomsOf(call.decorated, 'closure').flatMap(({ definition }) =>
    definition.decorators.map(({ line }) => siteKey({ ...call.site, line })),
  ),
]

/** Those in front of a route that starts a run, and those beside it that no other route is given. */
export function ratesOfRequests(
  machine: Machine,
  wired: readonly Reached[],
  roles: readonly Role<'limits'>[],
  triggers: readonly Trigger[],
): Limit[] {
  const files = new Set(triggers.map(({ site }) => site.file))
  const limiters = roles.filter(({ role }) => role.some(({ kind }) => kind === 'rate'))
  if (limiters.length === 0) return []
  const lines = new Set(triggers.map(({ site }) => siteKey(site)))
  const routes = rolesOf(wired, 'route')
  const uses = rolesOf(wired, 'beforeRoutes')
  const starting = routes.filter(({ call }) => lines.has(siteKey(call.site)))
  // A router's own paths say nothing of where it is mounted.
  const inFront = uses.filter((use) =>
    starting.some((route) => precedes(use, route) || !isOnOneRouter(use, route)),
  )
  const given = new Set([...routes, ...uses].flatMap(linesGiven))
  const pacing = new Set([...starting, ...inFront].flatMap(linesGiven))
  return libraryLimits(
    limiters.filter(
      ({ call: { site } }) =>
        pacing.has(siteKey(site)) || (files.has(site.file) && !given.has(siteKey(site))),
    ),
  ).filter((limit) => limit.kind === 'rate' && !isUnused(machine, limit))
}

/** `rate <= 0`, by which a limiter lets everything through. */
const asksIfUnset = (test: Node): boolean =>
  test.kind === 'binary' &&
  /^(<=|==)$/.test(test.operator) &&
  test.right.kind === 'literal' &&
  test.right.value === 0 &&
  /limit|rate|rps|rpm/i.test(writtenName(test.left))

/** A limiter that is passed by at a rate of zero, and whose rate was not read, may ship that way. */
export function unlessPassedBy(machine: Machine, limit: Limit): Limit {
  if (limit.kind !== 'rate' || limit.value !== null) return limit
  const isPassedBy = bodiesAround(machine, limit.site).some(({ definition }) =>
    definition.body.some(
      (node) =>
        node.kind === 'if' && node.line < limit.site.line && asksIfUnset(node.test) && leaves(node.then),
    ),
  )
  return isPassedBy ? { ...limit, onByDefault: false, unclearDefault: true } : limit
}
