/** The safeguards, hazards and limits that the catalog gives an agent under its settings. */
import type { Site } from '../../model/subject.js'
import type { Cited } from '../../probes/probe.js'
import { code } from '../../probes/words.js'
import type { Agent } from '../catalog.js'
import { SAFEGUARDS, type Bound, type Job, type Trait, type TraitId } from '../job.js'
import type { Options } from './options.js'
import type { ActorCheck } from './starts.js'
import type { Value } from './values.js'

export type Traits = Pick<Job, 'traits' | 'lifted' | 'doubtful' | 'available'>

export const isSafeguard = (id: TraitId): boolean => SAFEGUARDS.some((each) => each === id)

/** A floating tag such as `v1` follows its newest release. */
function isOlder(version: string, since: string): boolean {
  const numbers = /^v?(\d+\.\d+\.\d+)$/.exec(version)?.[1]
  return numbers !== undefined && numbers.localeCompare(since, 'en', { numeric: true }) < 0
}

export function traitsOf(agent: Agent, options: Options, site: Site, version = ''): Traits {
  const result: Traits = { traits: [], lifted: [], doubtful: [], available: [] }
  const { repository, at } = agent.upstream
  for (const [name, entry] of Object.entries(agent.traits)) {
    const id = name as TraitId
    if (!entry || (entry.since && isOlder(version, entry.since))) continue
    const { holds, by } = options.isOn(entry)
    const trait = (says: string, where = by?.site ?? site): Trait => ({
      id,
      label: agent.name,
      site: where,
      says,
    })
    const setting = code(by?.label ?? '')
    if (holds === 'unclear') result.doubtful.push(trait(`${entry.says}, depending on ${setting}`))
    else if (holds) {
      const why = by ? `, because of ${setting}` : ` (its default, as read in ${code(`${repository}@${at}`)})`
      result.traits.push(trait(`${entry.says}${why}`))
    } else if (by) {
      if (isSafeguard(id))
        result.lifted.push({ ...trait(`no longer ${entry.says}, because of ${setting}`), setting: by.label })
    } else if (id === 'approval') {
      result.available.push({ ...trait(entry.says), setting: entry.when?.[0]?.replace(/^\./, '') })
    }
  }
  return result
}

export function actorCheckOf({ traits, lifted, doubtful }: Traits): ActorCheck {
  const find = (among: Trait[]) => among.find(({ id }) => id === 'actor-check')
  const state = find(traits) ? 'on' : find(doubtful) ? 'unclear' : 'off'
  return { state, trait: find([...traits, ...doubtful, ...lifted]) }
}

/** Nothing for zero or less, which mean no limit. */
export function boundOf(kind: Bound['kind'], label: string, { text, site }: Value): Bound[] {
  const [, digits, unit = ''] = /^(-?[\d.]+)([km]?)$/i.exec(text.trim()) ?? []
  const value = digits === undefined ? null : Number(digits) * (unit === '' ? 1 : /k/i.test(unit) ? 1e3 : 1e6)
  return value !== null && !(value > 0) ? [] : [{ kind, label, site, value }]
}

export function boundsOf(agent: Agent, options: Options, site: Site): Bound[] {
  return Object.entries(agent.bounds).flatMap(([name, bound]): Bound[] => {
    const kind = name as Bound['kind']
    for (const option of bound.options) {
      const [value] = options.values(option)
      if (value) return boundOf(kind, option.replace(/^\./, ''), value)
    }
    if (bound.default === undefined || options.test(bound.unless).holds !== false) return []
    return [{ kind, label: agent.name, site, value: bound.default, implicit: true }]
  })
}

export const unboundedOf = ({ bounds }: Agent, options: Options): Cited[] =>
  Object.values(bounds).flatMap((bound) =>
    bound.options.flatMap((option) => {
      const [value] = options.values(option)
      const isLifted = value && bound.default !== undefined && boundOf('steps', option, value).length === 0
      return isLifted ? [{ label: option.replace(/^\./, ''), site: value.site }] : []
    }),
  )

export const isLimitable = ({ bounds }: Agent): boolean =>
  [bounds.steps, bounds.credits, bounds.dollars].some((bound) => (bound?.options.length ?? 0) > 0)
