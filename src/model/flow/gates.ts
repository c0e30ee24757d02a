import type { Setting } from '../subject.js'

/**
 * Why a branch or value is not the default. A mode is chosen by data at run time, so it does happen, but
 * gives way to an alternative that needs no choice. The others wait for the operator.
 */
export interface Gate {
  rank: number
  setting?: Setting
  /** Another setting that must be passed too. */
  also?: Gate | undefined
}

const CREDENTIAL_RANK = 10
const SETTING_RANK = 20
const MAX_SETTINGS = 4

export const MODE: Gate = { rank: 1 }

const CREDENTIAL_NAME =
  /(^|[_-]|[a-z](?=[A-Z]))(api_?key|key|token|secret|password|passwd|pat|credentials?|dsn|(pat|token|secret)_value)$|^(database|db|smtp|redis|mongo(db)?)_ur[il]$/i
const NOT_A_CREDENTIAL =
  /(?<!mini)max|limit|(?<!ac)count|budget|public|publishable|(cache|stream|queue|partition|routing|lock|group|state|object|idempotency|metadata|context|project|(?<![a-z])space|issue|foreign|level)_?key|(?<![a-z])(eos|bos|pad|stop|think|page|continuation)_?token|sort|primary|per_?token/i

export function isCredentialName(name: string): boolean {
  return CREDENTIAL_NAME.test(name) && !NOT_A_CREDENTIAL.test(name)
}

/** Says where, or as whom, an integration connects. */
const CONNECTION_NAME = /(^|[_-]|[a-z](?=[A-Z]))(id|url|uri|host|endpoint|user(name)?|org|account|region)$/i

export function settingGate(setting: Setting): Gate {
  const connects = setting.source === 'environment' && CONNECTION_NAME.test(setting.name)
  return { rank: connects || isCredentialName(setting.name) ? CREDENTIAL_RANK : SETTING_RANK, setting }
}

export const rank = (gate: Gate | undefined): number => gate?.rank ?? 0

/** Both gates must be passed. */
export function combine(first: Gate | undefined, second: Gate | undefined): Gate | undefined {
  if (!first || !second) return first ?? second
  if (!first.setting && !second.setting)
    return { rank: Math.min(first.rank + second.rank, CREDENTIAL_RANK - 1) }
  const [higher, lower] = second.rank > first.rank ? [second, first] : [first, second]
  if (!lower.setting || lower.setting.name === higher.setting?.name) return higher
  const known = settingsOf(higher)
  if (known.length >= MAX_SETTINGS || known.includes(lower.setting.name)) return higher
  return { ...higher, also: combine(higher.also, lower) }
}

export function settingsOf(gate: Gate | undefined): string[] {
  return gate?.setting ? [gate.setting.name, ...settingsOf(gate.also)] : []
}

let required: readonly string[] = []

/** A setting without which there is no agent at all is not optional, so nothing waits for it. */
export function setRequired(settings: readonly string[]): void {
  required = settings
}

export function addRequired(settings: readonly string[]): void {
  required = [...required, ...settings]
}

export function beyondRequired(gate: Gate | undefined): Gate | undefined {
  return gate?.setting && required.includes(gate.setting.name) ? beyondRequired(gate.also) : gate
}

export const lesser = (first: Gate | undefined, second: Gate | undefined): Gate | undefined =>
  rank(second) < rank(first) ? second : first

/** An ability counts as on once its credential is set, since nobody runs an integration without one. */
export const riskIsOn = (gate: Gate | undefined): boolean => rank(beyondRequired(gate)) < SETTING_RANK

/** A control, or telemetry, that waits for any setting is off. */
export const controlIsOn = (gate: Gate | undefined): boolean => rank(beyondRequired(gate)) < CREDENTIAL_RANK
