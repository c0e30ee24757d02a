import type { Data, Span } from '../facts.js'
import { Unreadable } from '../unreadable.js'

export type Mapping = Extract<Data, { kind: 'mapping' }>
export type MappingEntry = Mapping['entries'][number]

export const MAX_DATA_DEPTH = 100

export function checkDepth(depth: number, line: number): void {
  if (depth > MAX_DATA_DEPTH) throw new Unreadable(`nested more than ${MAX_DATA_DEPTH} levels deep`, line)
}

/** What JSON cannot hold, such as a date or infinity, stays as it was written. */
export function scalar(span: Span, value: unknown, written: string): Data {
  const fits =
    value === null ||
    typeof value === 'string' ||
    typeof value === 'boolean' ||
    (typeof value === 'number' && Number.isFinite(value))
  return { kind: 'scalar', value: fits ? value : written, ...span }
}

/** Of entries with the same key, the last one counts. */
export function mapping(span: Span, entries: MappingEntry[]): Mapping {
  return {
    kind: 'mapping',
    entries: [...new Map(entries.map((entry) => [entry.key, entry])).values()],
    ...span,
  }
}
