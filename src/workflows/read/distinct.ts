import type { Cited } from '../../probes/probe.js'

/** The first of each label, or of each key. */
export function distinct<T extends Cited>(items: readonly T[], key = (item: T): string => item.label): T[] {
  const seen = new Set<string>()
  return items.filter((item) => !seen.has(key(item)) && seen.add(key(item)))
}
