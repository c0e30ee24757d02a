/** Decides which config applies. A change never gets to set the policy that judges it. */
import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { isDeepStrictEqual } from 'node:util'
import { UsageError } from '../errors.js'
import type { PolicyOrigin } from '../report/schema.js'
import { quoted } from '../report/wording.js'
import type { Snapshot } from '../source/snapshot.js'
import { overruled, tighten, withoutLoosening } from './combine.js'
import { configIn, configOnDisk, pathUnder, usualPaths, type Config } from './config-files.js'
import { CONFIG_KEYS, withDefaults, type Options } from './options.js'
import type { Target } from './target.js'

type Given = Partial<Options>

export interface Policy {
  options: Options
  /** The options for the subjects that `per-subject` names. */
  perSubject: [name: string, options: Options][]
  origin: PolicyOrigin
  /** Why the head's config, which is not applied yet, would be refused once it is merged. */
  headError?: string | undefined
}

const override = (config: Given, given: Given): Given => ({ ...config, ...given })

export function policyFrom(
  config: Given,
  given: Given,
  combine = override,
  origin: Partial<PolicyOrigin> = {},
): Policy {
  const options = withDefaults(combine(config, given))
  return {
    options,
    perSubject: options['per-subject'].map(([name, own]) => [
      name,
      withDefaults(combine({ ...config, ...own }, given)),
    ]),
    origin: { source: 'none', file: null, changedByHead: false, notes: [], ...origin },
  }
}

const listed = (names: string[]): string => names.map(quoted).join(', ')

async function namedConfig(named: string, { head, root, trust }: Target): Promise<Config> {
  const inner = pathUnder(root, resolve(named))
  // Without a checkout, the project's files are not on disk.
  const fetched = trust !== 'third-party' && inner !== null && !existsSync(named)
  return (fetched ? await configIn(head, [inner]) : undefined) ?? configOnDisk(named, root)
}

/** The config for a run with no base to read one from. */
async function ownConfig(named: string | undefined, target: Target): Promise<[Given, Partial<PolicyOrigin>]> {
  if (named !== undefined) {
    const { file, values } = await namedConfig(named, target)
    return [values, { source: 'named', file }]
  }
  const config = target.trust === 'own' ? await configIn(target.head, usualPaths(target.head)) : undefined
  return config ? [config.values, { source: 'head', file: config.file }] : [{}, {}]
}

async function orError(reading: Promise<Config | undefined>): Promise<Config | UsageError | undefined> {
  return reading.catch((error: unknown) => {
    if (error instanceof UsageError) return error
    throw error
  })
}

/** How the head's config differs from the one that it started from. */
async function headChange(
  head: Snapshot,
  start: Snapshot,
  paths: string[],
): Promise<{ note?: string; error?: string }> {
  const [before, after] = [await orError(configIn(start, paths)), await orError(configIn(head, paths))]
  if (after instanceof UsageError) return { note: 'This change breaks the config.', error: after.message }
  const old = before instanceof UsageError ? undefined : before
  const keys = CONFIG_KEYS.filter((key) => !isDeepStrictEqual(old?.values[key], after?.values[key]))
  const file = (after ?? old)?.file
  if (file === undefined || keys.length === 0) return {}
  const verb = !old ? 'adds' : after ? 'edits' : 'deletes'
  return {
    note: `This change ${verb} ${quoted(file)} (${listed(keys)}). That takes effect once it is merged.`,
  }
}

/** A config that was broken on the base must not block its own repair. Nothing else gets through with that. */
function repairing(broken: UsageError, given: Given, repaired: Config | UsageError | undefined): Policy {
  if (!repaired || repaired instanceof UsageError) throw broken
  const { file, values } = repaired
  const notes = [
    `The base’s config is broken, so this change’s only tightens the inputs, and regressions fail.`,
  ]
  const origin = { source: 'head', file, changedByHead: true, notes } as const
  return policyFrom({ ...given, 'fail-on-regression': true }, values, tighten, origin)
}

async function fromBase(given: Given, target: Target, start: Snapshot, tip: Snapshot): Promise<Policy> {
  const inner = given.config === undefined ? null : pathUnder(target.root, resolve(given.config))
  const paths = [...(inner === null ? [] : [inner]), ...usualPaths(target.head)]
  const config = await orError(configIn(tip, paths, 'In the base, '))
  if (config instanceof UsageError)
    return repairing(config, given, await orError(configIn(target.head, paths)))
  const { note, error } = await headChange(target.head, start, paths)

  // A named file that the base lacks has the standing of the inputs, or less if the head could have written it.
  const named =
    given.config !== undefined && config?.file !== inner ? await namedConfig(given.config, target) : undefined
  const isHeads = target.head.files.some(({ path }) => path === inner)
  const inputs = { ...(named && (isHeads ? withoutLoosening(named.values) : named.values)), ...given }
  const policy = config
    ? policyFrom(config.values, inputs, tighten, { source: 'base', file: config.file })
    : policyFrom(inputs, given, override, named && { source: 'named', file: named.file })

  const ignored = overruled({ ...named?.values, ...given }, policy.options)
  const notes = [
    ...(note === undefined ? [] : [note]),
    ...(ignored.length === 0
      ? []
      : [`Not applied, because only the base’s config can loosen the policy: ${listed(ignored)}.`]),
  ]
  return {
    ...policy,
    headError: error,
    origin: { ...policy.origin, changedByHead: note !== undefined, notes },
  }
}

export async function loadPolicy(given: Given, target: Target): Promise<Policy> {
  const base = target.trust === 'third-party' ? undefined : target.base
  if (base && 'snapshot' in base) return fromBase(given, target, base.snapshot, base.tip ?? base.snapshot)
  const [config, origin] = await ownConfig(given.config, target)
  if (!base || !origin.file) return policyFrom(config, given, override, origin)
  const note = `The base’s config could not be read, so ${quoted(origin.file)} only tightens the inputs.`
  return policyFrom(given, config, tighten, { ...origin, notes: [note] })
}
