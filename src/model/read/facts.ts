/** Small pieces that every reader needs to state a fact. */
import { beyondRequired, controlIsOn, riskIsOn, type Gate } from '../flow/gates.js'
import type { LibraryCall } from '../flow/trace.js'
import type { Fact, Memory, Setting, Site } from '../subject.js'

export const siteKey = ({ file, line }: Site): string => `${file}:${line}`

export const isOn = ({ onByDefault }: { onByDefault: boolean }): boolean => onByDefault

export const isStore = ({ kind }: Memory): boolean => kind === 'store' || kind === 'conversation'

export const firstLine = (site: Site): Site => ({ ...site, endLine: site.line })

/** A call's name as its reader would write it: `subprocess.run`, not the whole way there. */
export function callLabel({ path }: LibraryCall): string {
  const [head = '', ...rest] = path
    .replace(/^(builtins|globalThis|\?)\./, '')
    .replace(/\.import:/, '/')
    .split('.')
  const last = rest.at(-1)
  if (last === undefined) return head
  if (/^[A-Z]/.test(last) && rest.length > 1) return last
  return path.startsWith('?') ? last : `${head}.${last}`
}

/** Something that adds risk. */
export function risk(site: Site, label: string, given: Gate | undefined): Fact {
  const gate = beyondRequired(given)
  return {
    site,
    label,
    onByDefault: riskIsOn(gate),
    ...(gate?.setting && !riskIsOn(gate) && { setting: gate.setting }),
  }
}

/** Something that guards. `skippedBy` is the setting that turns it off. */
export function control(site: Site, label: string, gate: Gate | undefined, skippedBy?: Setting): Fact {
  const setting = beyondRequired(gate)?.setting ?? skippedBy
  return { site, label, onByDefault: controlIsOn(gate), ...(setting && { setting }) }
}

/** One of each, preferring what is on by default. */
export function distinct<T extends Fact>(
  facts: readonly T[],
  keyOf: (fact: T) => string = (fact) => `${siteKey(fact.site)}:${fact.label}`,
): T[] {
  const kept = new Map<string, T>()
  for (const fact of facts) {
    const key = keyOf(fact)
    const known = kept.get(key)
    if (!known || (fact.onByDefault && !known.onByDefault)) kept.set(key, fact)
  }
  return [...kept.values()]
}

/** Remembers an answer for as long as its subject lives. */
export function remembered<K extends object, V, R extends unknown[]>(
  work: (key: K, ...rest: R) => V,
): (key: K, ...rest: R) => V {
  const answers = new WeakMap<K, { answer: V }>()
  return (key, ...rest) => {
    let known = answers.get(key)
    if (!known) answers.set(key, (known = { answer: work(key, ...rest) }))
    return known.answer
  }
}

export function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): Map<string, [T, ...T[]]> {
  const groups = new Map<string, [T, ...T[]]>()
  for (const item of items) {
    const key = keyOf(item)
    const group = groups.get(key)
    if (group) group.push(item)
    else groups.set(key, [item])
  }
  return groups
}
