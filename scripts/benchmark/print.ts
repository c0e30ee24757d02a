/** The benchmark's output. Nothing here may show how one set-aside repository compares with its review. */
import { CRITERIA, KINDS, SURFACES } from '../../src/report/schema.js'
import { points, sum } from '../../src/scoring/arithmetic.js'
import { printRating, scoreOf, totalOf, typicalCard, type Card } from './card.js'
import { figuresOf, kindAgreement, onlyCriterion, surfaceAgreement, zip, type Pair } from './figures.js'
import type { Review } from './reviews.js'
import type { Result } from './run.js'
import { moves, type Snapshot } from './snapshot.js'

/** Figures over fewer set-aside repositories than this would give away their disagreements. */
const FEWEST_ASIDE = 10

const fixed = (value: number | undefined, digits: number): string =>
  value === undefined || Number.isNaN(value) ? '-' : value.toFixed(digits)
const decimal = (value: number): string => fixed(value, 2)
const percent = (value: number): string => (Number.isNaN(value) ? '-' : `${fixed(value * 100, 0)}%`)

function table(rows: string[][]): string[] {
  const width = (at: number): number => Math.max(...rows.map((row) => row[at]?.length ?? 0))
  return rows.map((row) =>
    row
      .map((cell, at) => cell.padEnd(width(at)))
      .join('  ')
      .trimEnd(),
  )
}

const COLUMNS = [
  ['error', 'error', decimal],
  ['bias', 'bias', decimal],
  ['rank', 'rank', decimal],
  ['same', 'same', percent],
  ['within one', 'withinOne', percent],
  ['cap F1', 'capF1', decimal],
  ['absence F1', 'absenceF1', decimal],
  ['flattered', 'flattered', percent],
] as const

const scoredPairs = (results: Result[]): Pair[] =>
  results.flatMap(({ review, run }): Pair[] => (run.status === 'scored' ? [[run.card, review]] : []))

function figureTable(results: Result[], reviews: Review[]): string[] {
  const typicals = Object.fromEntries(KINDS.map((kind) => [kind, typicalCard(kind, reviews)]))
  const typical = ({ kind }: Review): Card => typicals[kind] as Card
  const row = (name: string, group: Result[], cut = (pairs: Pair[]) => pairs): string[] => {
    const baseline = group.map(({ review }): Pair => [typical(review), review])
    const counted = group.map(({ review, run }): Pair => [
      run.status === 'scored' ? run.card : typical(review),
      review,
    ])
    const [ours, base] = [figuresOf(cut(counted)), figuresOf(cut(baseline))]
    const cells = COLUMNS.map(([, key, print]) => `${print(ours[key])} (${print(base[key])})`)
    return [name, `${scoredPairs(group).length}/${group.length}`, ...cells]
  }
  const tuning = results.filter(({ review }) => !review.setAside)
  const aside = results.filter(({ review }) => review.setAside)
  const groups: [string, Result[]][] = [
    ['all', tuning.length > 0 && aside.length > 0 ? results : []],
    ['tuning', tuning],
    ['set aside', aside],
    ...KINDS.map((kind): [string, Result[]] => [kind, results.filter(({ review }) => review.kind === kind)]),
  ]
  return table([
    ['', 'scored', ...COLUMNS.map(([title]) => title)],
    ...groups
      .filter(([, group]) => group.length > 1 || group.some(({ review }) => !review.setAside))
      .map(([name, group]) => row(name, group)),
    ...CRITERIA.map((id, at) => row(id, results, (pairs) => onlyCriterion(pairs, at))),
  ])
}

function agreement(pairs: Pair[]): string[] {
  if (pairs.length === 0) return []
  return table([
    ['kind', percent(kindAgreement(pairs))],
    ['surface', percent(surfaceAgreement(pairs, SURFACES))],
    ...SURFACES.map((key) => [`  ${key}`, percent(surfaceAgreement(pairs, [key]))]),
  ])
}

function repositoryRow({ review, run }: Result): string[] {
  const cost = [fixed(run.seconds, 0), fixed(run.cpuSeconds, 0), fixed(run.megabytes, 0)]
  if (review.setAside) return [review.id, ...cost, 'set aside']
  const ours = run.status === 'scored' ? decimal(totalOf(run.card)) : run.status
  const note = run.status === 'declined' ? run.reason.slice(0, 100) : ''
  return [review.id, ...cost, ours, decimal(totalOf(review)), note]
}

/** Summed by criterion, so that errors which cancel in the total still count. */
const distance = (ours: Card, review: Card): number =>
  points(sum(zip(ours.criteria, review.criteria).map(([a, b]) => Math.abs(scoreOf(a) - scoreOf(b)))))

function disagreement(ours: Card, review: Review): string[] {
  const kind = ours.kind === review.kind ? ours.kind : `${ours.kind} | ${review.kind}`
  const surface = SURFACES.filter((key) => ours.surface[key] !== review.surface[key]).map(
    (key) => `${key} ${ours.surface[key] ?? ''} | ${review.surface[key] ?? ''}`,
  )
  const ratings = zip(ours.criteria, review.criteria).map(([a, b], at) => [
    `  ${CRITERIA[at] ?? ''}`,
    printRating(a),
    `| ${printRating(b)}`,
    scoreOf(a) === scoreOf(b) ? '' : decimal(points(scoreOf(a) - scoreOf(b))),
  ])
  return [
    `${review.id}: ${decimal(totalOf(ours))} | ${decimal(totalOf(review))}, ${kind}, ${review.daysBehind} days behind`,
    ...(surface.length > 0 ? [`  ${surface.join(', ')}`] : []),
    ...table(ratings),
  ]
}

function worstDisagreements(results: Result[], count: number): string[] {
  return results
    .flatMap(({ review, run }) => (run.status === 'scored' && !review.setAside ? [{ review, ...run }] : []))
    .sort((a, b) => distance(b.card, b.review) - distance(a.card, a.review))
    .slice(0, count)
    .flatMap(({ card, review }) => disagreement(card, review))
}

/** `reviews` is all of them, whichever were run: the typical card does not depend on the selection. */
export function printResults(
  results: Result[],
  reviews: Review[],
  snapshot: Snapshot,
  worst: number,
): string {
  const tuning = results.filter(({ review }) => !review.setAside)
  const counted = results.length - tuning.length >= FEWEST_ASIDE ? results : tuning
  const crashes = results.flatMap(({ review, run }) =>
    run.status === 'crashed' ? `${review.id}: ${run.reason}` : [],
  )
  const sections: [string, string[]][] = [
    ['Repositories', table([['', 'seconds', 'CPU', 'MB', 'ours', 'review'], ...results.map(repositoryRow)])],
    ['Worst disagreements (ours | review)', worstDisagreements(results, worst)],
    ['Moved since the snapshot', moves(snapshot, results)],
    ['Crashes', crashes],
    ['Agreement, where scored', agreement(scoredPairs(counted))],
    ['Figures (typical card in brackets)', counted.length > 0 ? figureTable(counted, reviews) : []],
  ]
  return sections
    .map(([title, lines]) => `## ${title}\n${lines.length > 0 ? lines.join('\n') : 'None'}\n`)
    .join('\n')
}
