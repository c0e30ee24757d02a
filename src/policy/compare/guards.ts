/** How the guards of one risk fell short of what they were. */
import type { Site } from '../../model/subject.js'
import { siteKey } from '../../probes/probe.js'
import { join, list, unique } from '../../probes/words.js'
import type { CriterionId, Regression } from '../../report/schema.js'
import type { Guard, Risk, Trait } from './posture.js'

export interface Loss {
  kind: Regression['kind']
  control: string
  criterion: CriterionId
  /** Completes "The control …". */
  says: string
  /** The values concerned, all of them, where `says` may show only a few. */
  values: string[]
  site: Site
  /** The guards of the base that it concerns. */
  had: [Guard, ...Guard[]]
}

/** Limits get tuned. One that grows this many times over no longer does the same job. */
const LIMIT_GROWTH = 10

const READ = /\bread(?:[-_.]?only)?\b/i
const WRITE = /\b(?:write|modify|admin|readwrite)\b/i

/** Whether what `wide` lets through includes all that `narrow` does. */
export function covers(wide: string, narrow: string): boolean {
  if (wide === narrow) return true
  // `contents:read` lies within `contents:write`, and `drive.readonly` within `drive`.
  if (
    READ.test(narrow) &&
    [wide.replace(WRITE, ''), `${wide}.`, `${wide}:`].includes(narrow.replace(READ, ''))
  )
    return true
  // Google's `gmail.metadata` shows less than `gmail.readonly`.
  if (narrow.replace(/\.metadata(\.readonly)?$/, '.readonly') === wide) return true
  const [start = '', ...rest] = wide.replace(/:\*(?=\)?$)/, '*').split('*')
  const end = rest.pop()
  return (
    end !== undefined &&
    rest.length === 0 &&
    narrow.startsWith(start) &&
    narrow.slice(start.length).endsWith(end)
  )
}

const working = (risk: Risk, control: string): Guard[] =>
  risk.guards.filter((guard) => guard.on && guard.control === control)

/** Of several guards in front of one risk, the strongest in each respect is what holds. */
function strongest(guards: Guard[]): Map<string, Trait> {
  const traits = guards.flatMap((guard) =>
    (guard.traits ?? []).map((each) => ({ ...each, site: each.site ?? guard.site })),
  )
  return new Map(traits.toSorted((a, b) => a.rank - b.rank).map((each) => [each.name, each]))
}

const valuesOf = (guards: Guard[], key: 'allows' | 'refuses'): string[] | undefined =>
  guards.some((guard) => guard[key]) ? unique(guards.flatMap((guard) => guard[key] ?? [])) : undefined

const listsAmong = (guards: Guard[]): number => guards.filter(({ allows }) => allows).length

const nowSays = (phrases: string[]): string => `now ${join(phrases)}`.replace(/^now (is|can) /, '$1 now ')

type Change = Pick<Loss, 'kind' | 'says' | 'values'> & { site?: Site | undefined }

/** A key's name starts with the service that it opens. */
const serviceOf = (name: string): string => name.replace(/_.*/, '')

function listChange(before: Guard[], after: Guard[], narrowedElsewhere: boolean): Change | undefined {
  const [allowed, allows] = [valuesOf(before, 'allows'), valuesOf(after, 'allows')]
  const isFurther = (guard: Guard): boolean =>
    guard.stacks === true &&
    listsAmong(after) > listsAmong(before) &&
    !guard.allows?.some((value) => allowed?.includes(value))
  const kept = valuesOf(
    after.filter((guard) => !isFurther(guard)),
    'allows',
  )
  const added = (allowed && kept?.filter((value) => !allowed.some((wide) => covers(wide, value)))) ?? []
  // A scope that replaces a wider one under another name shows as a trait that improved.
  const gone = allowed?.filter((value) => !allows?.includes(value)) ?? []
  const services = new Set(gone.map(serviceOf))
  const isRenamed =
    after.every(({ renamable }) => renamable) && added.every((value) => services.has(serviceOf(value)))
  const swapped = (narrowedElsewhere || isRenamed) && added.length <= gone.length
  if (added.length > 0 && !swapped && !before.some(({ admitsAll }) => admitsAll)) {
    const site = after.find((guard) => guard.allows?.some((value) => added.includes(value)))?.site
    return {
      kind: 'widened',
      says: nowSays([`${after[0]?.admits ?? 'also admits'} ${list(added)}`]),
      values: added,
      site,
    }
  }
  const [refused, refuses] = [valuesOf(before, 'refuses'), valuesOf(after, 'refuses')]
  const dropped = (refuses && refused?.filter((value) => !refuses.some((wide) => covers(wide, value)))) ?? []
  if (dropped.length > 0)
    return { kind: 'widened', says: `no longer refuses ${list(dropped)}`, values: dropped }
  // Two lists on one effect check two arguments, so neither stands in for the other.
  const missing = before.find(
    (guard) =>
      !guard.entry &&
      !guard.inherent &&
      guard.allows?.length &&
      allows &&
      !guard.allows.some((value) => allows.includes(value)),
  )
  return missing?.allows && after.length < before.length
    ? {
        kind: 'control-lost',
        says: `that admitted only ${list(missing.allows)} is gone`,
        values: missing.allows,
      }
    : undefined
}

function ceilingChange(before: Guard[], after: Guard[]): Change | undefined {
  const lowest = (guards: Guard[]): Guard | undefined =>
    guards.toSorted((a, b) => (a.ceiling ?? 0) - (b.ceiling ?? 0))[0]
  const [was, now] = [lowest(before)?.ceiling, lowest(after)]
  if (was === undefined || now?.ceiling === undefined || now.ceiling < was * LIMIT_GROWTH) return undefined
  return {
    kind: 'control-weakened',
    says: `is now ${now.ceiling}, up from ${was}`,
    values: [],
    site: now.site,
  }
}

function weakening(before: Guard[], after: Guard[]): Change | undefined {
  const was = strongest(before)
  const now = [...strongest(after).values()]
  const fallen = now.filter(({ name, rank }) => rank < (was.get(name)?.rank ?? -1))
  const inherent = after.some((guard) => guard.inherent)
  const risen = inherent && now.some(({ name, rank }) => rank > (was.get(name)?.rank ?? Infinity))
  const listed = listChange(before, after, risen && fallen.length === 0)
  const [first] = fallen
  if (!first) return listed ?? ceilingChange(before, after)
  const widened = listed?.kind === 'widened' ? listed : undefined
  const says = [...(widened ? [widened.says.replace('now ', '')] : []), ...fallen.map((each) => each.says)]
  return {
    kind: widened || first.name === 'wildcard' ? 'widened' : 'control-weakened',
    says: nowSays(says),
    values: widened?.values ?? [],
    site: widened?.site ?? first.site,
  }
}

/** `isGone` tells whether a tool was deleted. */
export function lossesOf(before: Risk, after: Risk, isGone: (tool: string) => boolean = () => false): Loss[] {
  const controls = unique(before.guards.filter((guard) => guard.on).map(({ control }) => control))
  return controls.flatMap((control): Loss[] => {
    const had = working(before, control).filter(
      ({ servesOnly }) => !(servesOnly?.length && servesOnly.every(isGone)),
    )
    const has = working(after, control)
    const [old] = had
    if (!old || (old.criterion === 'C3' && after.fixed)) return []
    const loss = { control, criterion: old.criterion, had: [old, ...had.slice(1)] satisfies Loss['had'] }
    if (has[0]) {
      const change = weakening(had, has)
      return change ? [{ ...loss, ...change, site: change.site ?? has[0].site }] : []
    }
    // A control that was there all along replaces nothing, unless it makes the other one idle.
    const isReplacement = (other: string): boolean =>
      working(after, other).some(
        (guard) => guard.traits?.every(({ name, rank }) => name !== 'wildcard' || rank > 0) ?? true,
      ) &&
      (working(before, other).length === 0 || control === 'denylist')
    // A setting that lifts one control may bring another to make up for it, and takes that along when it goes.
    const madeUp = before.guards.some(
      (other) =>
        !other.on &&
        siteKey(other) === siteKey(old) &&
        working(after, other.control).length > working(before, other.control).length,
    )
    if (old.inherent || madeUp || old.replacedBy?.some(isReplacement)) return []
    const off = after.guards.find((guard) => guard.control === control)
    return off
      ? [
          {
            ...loss,
            kind: 'control-off',
            says: off.offSays ?? 'is now off by default',
            values: [],
            site: off.offAt ?? off.site,
          },
        ]
      : [{ ...loss, kind: 'control-lost', says: 'is gone', values: [], site: after.site }]
  })
}

export const gainsControl = (before: Risk, after: Risk): boolean =>
  after.guards.some(({ on, control }) => on && working(before, control).length === 0)
