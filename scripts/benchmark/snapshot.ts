/** Each repository's levels as last accepted, so that a change of rule shows what it moved. */
import { readFileSync, writeFileSync } from 'node:fs'
import { CRITERIA } from '../../src/report/schema.js'
import { printRating } from './card.js'
import { zip } from './figures.js'
import type { Result, Run } from './run.js'

/** By repository: the kind and the ten ratings, or why there are none. */
export type Snapshot = Record<string, string>

const FILE = new URL('snapshot.json', import.meta.url)
const COLUMNS = ['kind', ...CRITERIA]

const lineOf = (run: Run): string =>
  run.status === 'scored' ? [run.card.kind, ...run.card.criteria.map(printRating)].join(' ') : run.status

export const readSnapshot = (): Snapshot => JSON.parse(readFileSync(FILE, 'utf8')) as Snapshot

/** Repositories that were not run keep their lines. */
export function updateSnapshot(results: Result[]): void {
  const lines = { ...readSnapshot(), ...Object.fromEntries(results.map((r) => [r.review.id, lineOf(r.run)])) }
  writeFileSync(FILE, `${JSON.stringify(lines, Object.keys(lines).sort(), 2)}\n`)
}

function describeMove(before: string, after: string): string {
  const [old, now] = [before.split(' '), after.split(' ')]
  if (old.length === 1 || now.length === 1) return `${old[0] ?? ''} → ${now[0] ?? ''}`
  return zip(old, now)
    .flatMap(([from, to], at) => (from === to ? [] : `${COLUMNS[at] ?? ''} ${from} → ${to}`))
    .join(', ')
}

export function moves(snapshot: Snapshot, results: Result[]): string[] {
  const changed = results.filter(({ review, run }) => snapshot[review.id] !== lineOf(run))
  const known = changed.filter(({ review }) => review.id in snapshot)
  const aside = known.filter(({ review }) => review.setAside).length
  return [
    ...known
      .filter(({ review }) => !review.setAside)
      .map(({ review, run }) => `${review.id}: ${describeMove(snapshot[review.id] ?? '', lineOf(run))}`),
    ...(aside > 0 ? [`${aside} of those set aside moved`] : []),
    ...(changed.length > known.length ? [`${changed.length - known.length} not in the snapshot`] : []),
  ]
}
