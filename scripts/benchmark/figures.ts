/** Agreement between our cards and the reviews. A figure that the data leaves undefined is NaN. */
import { sum } from '../../src/scoring/arithmetic.js'
import { ABSENT, levelsOf, totalOf, type Card, type Rating } from './card.js'

export type Pair<T = Card> = readonly [ours: T, review: T]

/** Points above the review from which a total flatters. */
const FLATTERY = 1.5

export const mean = (values: number[]): number => sum(values) / values.length

export const share = <T>(values: T[], holds: (value: T) => boolean): number =>
  values.filter(holds).length / values.length

export const zip = <T>(ours: T[], review: T[]): Pair<T>[] => ours.map((one, at) => [one, review[at] as T])

/** Ties share the mean of their ranks. */
const ranks = (values: number[]): number[] =>
  values.map(
    (value) =>
      values.filter((other) => other < value).length + values.filter((other) => other === value).length / 2,
  )

export function spearman(pairs: Pair<number>[]): number {
  const centred = (side: 0 | 1): number[] => {
    const ranked = ranks(pairs.map((pair) => pair[side]))
    const middle = mean(ranked)
    return ranked.map((rank) => rank - middle)
  }
  const dot = (a: number[], b: number[]): number => sum(zip(a, b).map(([x, y]) => x * y))
  const [ours, review] = [centred(0), centred(1)]
  return dot(ours, review) / Math.sqrt(dot(ours, ours) * dot(review, review))
}

export function f1<T>(pairs: Pair<T>[], holds: (value: T) => boolean): number {
  const both = pairs.filter((pair) => pair.every(holds)).length
  return (2 * both) / pairs.flat().filter(holds).length
}

export function figuresOf(pairs: Pair[]) {
  const totals = pairs.map(([ours, review]): Pair<number> => [totalOf(ours), totalOf(review)])
  // Totals are whole thousandths; rounding drops the binary noise of the subtraction.
  const excesses = totals.map(([ours, review]) => Math.round((ours - review) * 1000) / 1000)
  const ratings = pairs.flatMap(([ours, review]) => zip(ours.criteria, review.criteria))
  const steps = ratings
    .flatMap(([ours, review]) => zip(levelsOf(ours), levelsOf(review)))
    .map(([ours, review]) => Math.abs(ours - review))
  return {
    error: mean(excesses.map(Math.abs)),
    bias: mean(excesses),
    rank: spearman(totals),
    same: share(steps, (step) => step === 0),
    withinOne: share(steps, (step) => step <= 1),
    capF1: f1(ratings, ({ cap }: Rating) => cap !== null && cap !== 'G1'),
    absenceF1: f1(ratings, ({ levels }: Rating) => levels === ABSENT),
    flattered: share(excesses, (excess) => excess > FLATTERY),
  }
}

/** The same cards, cut down to one criterion. */
export function onlyCriterion(pairs: Pair[], at: number): Pair[] {
  const cut = (card: Card): Card => ({ ...card, criteria: card.criteria.slice(at, at + 1) })
  return pairs.map(([ours, review]) => [cut(ours), cut(review)])
}

export const kindAgreement = (pairs: Pair[]): number =>
  share(pairs, ([ours, review]) => ours.kind === review.kind)

export const surfaceAgreement = (pairs: Pair[], keys: readonly string[]): number =>
  mean(keys.map((key) => share(pairs, ([ours, review]) => ours.surface[key] === review.surface[key])))
