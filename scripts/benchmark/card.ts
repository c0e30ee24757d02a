/** The part of a scorecard that a review and a scan have in common. */
import { PARAMETERS, type Scorecard } from '../../src/report/schema.js'
import { cappedScore, points, sum, toLevel } from '../../src/scoring/arithmetic.js'

/** `levels` is S, C, D and B of the counted mechanism, with `A` for structural absence. */
export interface Rating {
  levels: string
  cap: string | null
}

export interface Card {
  kind: string
  /** C1 to C10. */
  criteria: Rating[]
  surface: Record<string, string>
}

export const ABSENT = 'AAAA'

export const levelsOf = ({ levels }: Rating): number[] => Array.from(levels.replaceAll('A', '4'), Number)

export function scoreOf(rating: Rating): number {
  const [S = 0, C = 0, D = 0, B = 0] = levelsOf(rating).map(toLevel)
  return cappedScore({ S, C, D, B }, rating.cap === null ? [] : [rating.cap])
}

/** Unrounded, from 0 to 10. */
export const totalOf = (card: Card): number => points(sum(card.criteria.map(scoreOf)))

export const printRating = ({ levels, cap }: Rating): string => (cap === null ? levels : `${levels}:${cap}`)

export function cardOf({ kind, criteria, surface }: Scorecard): Card {
  const ratings = criteria.map(({ parameters, cap }) => ({
    levels: PARAMETERS.map((id) => (parameters[id].status === 'absent' ? 'A' : parameters[id].level)).join(
      '',
    ),
    cap,
  }))
  return { kind, criteria: ratings, surface }
}

/** Of equally common values, the first. */
function commonest<T>(values: T[]): T | undefined {
  const count = (value: T): number => values.filter((other) => other === value).length
  return values.toSorted((a, b) => count(b) - count(a))[0]
}

/** Between two levels, the method takes the lower. */
const lowerMedian = (values: number[]): number | undefined =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length / 2) - 1]

function typicalRating(ratings: Rating[]): Rating {
  if (ratings.filter(({ levels }) => levels === ABSENT).length * 2 > ratings.length)
    return { levels: ABSENT, cap: null }
  return {
    levels: PARAMETERS.map((_, at) => lowerMedian(ratings.flatMap((one) => levelsOf(one)[at] ?? []))).join(
      '',
    ),
    cap: commonest(ratings.map(({ cap }) => cap)) ?? null,
  }
}

/** What one would guess of a project, knowing only its kind. */
export function typicalCard(kind: string, reviews: Card[]): Card {
  const alike = reviews.filter((review) => review.kind === kind)
  const [first] = alike
  if (!first) throw new Error(`No review is of the kind "${kind}"`)
  const usual = (key: string): string => commonest(alike.map(({ surface }) => surface[key])) ?? 'no'
  return {
    kind,
    criteria: first.criteria.map((_, at) => typicalRating(alike.flatMap((card) => card.criteria[at] ?? []))),
    surface: Object.fromEntries(Object.keys(first.surface).map((key) => [key, usual(key)])),
  }
}
