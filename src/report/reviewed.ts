/** Words for a review, which the formats share. */
import type { CheckedRating, Report, Review } from './schema.js'
import { count, quoted, scoreLine, total } from './wording.js'

export function reviewedLine(review: Review, { subjects }: Report): string {
  const measured = subjects.find(({ id }) => id === review.subject)
  return `Reviewed: ${scoreLine(review)}${measured ? `, beside a measured ${total(measured.score)}` : ''}`
}

export function reviewStanding({ file, commit, statedScore, ratings, gated }: Review): string {
  const held = ratings.filter(({ status }) => status === 'held')
  const moved = new Set(
    held.flatMap(({ evidence }) =>
      evidence.filter(({ status }) => status === 'moved').map(({ message }) => message),
    ),
  )
  return [
    `${quoted(file)} gave ${total(statedScore)} at ${quoted(commit.slice(0, 12))}.`,
    `${held.length} of its ${ratings.length} ratings hold${moved.size > 0 ? `, with ${count(moved.size, 'citation')} that moved` : ''}.`,
    `The gate uses the ${gated ? 'reviewed' : 'measured'} score.`,
  ].join(' ')
}

function why({ status, evidence }: CheckedRating): string {
  if (status === 'held') return 'It can be at most one level above S, which lapsed.'
  const gone = evidence.filter((each) => each.status === 'gone')
  const reasons = gone.length > 0 ? gone : evidence.filter((each) => each.status === 'unchecked')
  return reasons.map(({ message }) => message).join(' ')
}

/** Each rating that no longer counts as it was written. */
export function reauditLog({ ratings }: Review): { rating: string; change: string; why: string }[] {
  return ratings
    .filter(({ status, stated, level }) => status === 'lapsed' || level !== stated)
    .map((each) => ({
      rating: `${each.criterion} ${each.parameter}${each.mechanism === 'alt' ? ' (alt)' : ''}`,
      change: `L${each.stated} → L${each.level}`,
      why: why(each),
    }))
}
