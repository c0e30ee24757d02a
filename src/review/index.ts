/** Checks a review by a person or a model against the files that were scanned. */
import type { Options } from '../policy/options.js'
import type { Target } from '../policy/target.js'
import type { Assessment, Review, Scorecard } from '../report/schema.js'
import { quoted } from '../report/wording.js'
import { webAddress } from '../source/remote.js'
import { isUnder } from '../source/tree.js'
import { audit } from './audit.js'
import { findReview, type FoundReview } from './find.js'
import type { StatedReview } from './scorecard.js'
import { Texts } from './texts.js'

/** One package's review must not speak for another. */
function subjectOf({ subpath }: StatedReview, { subjects, target }: Assessment): Scorecard | undefined {
  return subjects.find(
    ({ kind, location }) =>
      kind !== 'ci-agent' &&
      (subpath === target.subpath || (subpath !== '' && isUnder(location.file, subpath))),
  )
}

async function checked(
  { file, review, trusted, notes: own }: FoundReview,
  assessment: Assessment,
  forGate: boolean,
  target: Target,
): Promise<Review> {
  const notes = [...own]
  const { head } = target
  const reviewed =
    head.commit === review.commit && !head.modified ? head : await target.commit?.(review.commit)
  const card = subjectOf(review, assessment)
  const sides = { head: new Texts(head, file), reviewed: reviewed ? new Texts(reviewed, file) : null }

  const [stated, scanned] = [review.url && webAddress(review.url), head.url]
  if (stated && scanned && stated.toLowerCase() !== scanned.toLowerCase())
    notes.push(`The review is of another repository, ${quoted(stated)}.`)
  if (!card)
    notes.push(
      `No code was scored in ${quoted(review.subpath || '.')}, the reviewed folder, so a lapsed rating is L0.`,
    )
  if (!reviewed)
    notes.push(
      `The reviewed commit is not at hand, so citations are checked by their quotes alone. Fetch ${quoted(review.commit)} to check those with none.`,
    )
  if (forGate && !trusted) notes.push('The gate uses the measured score until the base holds this review.')

  return {
    file,
    commit: review.commit,
    subject: card?.id ?? null,
    gated: forGate && trusted && card !== undefined,
    ...(await audit(review, sides, card)),
    notes,
  }
}

/**
 * Reads the review before the scan, so that a mistake in it is told at once, and gives what adds it to an
 * assessment. `given` holds the flags or inputs, and `options` the config too.
 */
export async function prepareReview(
  given: Partial<Options>,
  options: Options,
  target: Target,
): Promise<(assessment: Assessment) => Promise<Assessment>> {
  const isFlag = given.review === options.review
  if (options.review === undefined || (options.subjects === 'workflows' && !isFlag))
    return (assessment) => Promise.resolve(assessment)
  const forGate = options['gate-on-review']
  const found = await findReview(options.review, isFlag, forGate, target)
  return async (assessment) => ({ ...assessment, review: await checked(found, assessment, forGate, target) })
}
