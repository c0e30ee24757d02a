/** How flags and inputs meet a config. */
import { CRITERIA } from '../report/schema.js'
import { withDefaults, type OptionName, type Options } from './options.js'

type Given = Partial<Options>

/** What lets something pass, or earns it credit. */
const LOOSENING = [
  'allow-no-agent',
  'exclude',
  'per-subject',
  'waivers',
  'catalog',
  'gate-on-review',
] as const
/** What picks the subject. Picking another one would dodge the policy. */
const CHOICES = ['subpath', 'kind', 'entry', 'paths', 'review'] as const

function without(options: Given, names: readonly OptionName[]): Given {
  return Object.fromEntries(Object.entries(options).filter(([name]) => !names.some((each) => each === name)))
}

/** For a config that the change under review could have written. */
export const withoutLoosening = (config: Given): Given => without(config, LOOSENING)

const higher = (first: number | undefined, second: number | undefined): number | undefined =>
  first === undefined || second === undefined ? (first ?? second) : Math.max(first, second)

/** The stricter of the two, key by key. */
export function tighten(policy: Given, given: Given): Given {
  const [set, asked] = [withDefaults(policy), withDefaults(given)]
  const minimums = CRITERIA.map(
    (id) => [id, higher(set['min-criteria'][id], asked['min-criteria'][id])] as const,
  )
  const subjects = policy.subjects ?? asked.subjects
  return {
    ...policy,
    ...without(given, [...LOOSENING, ...CHOICES.filter((name) => name in policy)]),
    subjects: (given.subjects ?? subjects) === subjects ? subjects : 'all',
    'min-score': higher(set['min-score'], asked['min-score']),
    'min-criteria': Object.fromEntries(minimums.filter(([, minimum]) => minimum !== undefined)),
    require: [...new Set([...set.require, ...asked.require])],
    'fail-on-critical': set['fail-on-critical'] || asked['fail-on-critical'],
    'fail-on-regression': set['fail-on-regression'] || asked['fail-on-regression'],
    'allow-no-agent': set['allow-no-agent'] && given['allow-no-agent'] !== false,
  }
}

/** The names whose given value did not take effect. A list that was only added to did. */
export function overruled(given: Given, applied: Options): OptionName[] {
  const holds = (name: OptionName): boolean => {
    if (name === 'require') return true
    if (name !== 'min-criteria') return JSON.stringify(given[name]) === JSON.stringify(applied[name])
    return CRITERIA.every((id) => [undefined, applied[name][id]].includes(given[name]?.[id]))
  }
  return (Object.keys(given) as OptionName[]).filter((name) => !holds(name))
}
