/** The part of a report that says how much of a review still holds. */
import { z } from 'zod'
import { band, CRITERIA, finding, PARAMETERS, prose } from './scorecard-schema.js'

const level = z.literal([0, 1, 2, 3, 4])
const role = z.enum(['default', 'alt'])

const checkedEvidence = z.object({
  status: z.enum(['held', 'moved', 'gone', 'unchecked']),
  message: prose,
  /** Where a citation stands today. */
  location: finding.pick({ file: true, line: true, endLine: true }).nullable(),
})

const checkedRating = z.object({
  criterion: z.enum(CRITERIA),
  parameter: z.enum(PARAMETERS),
  mechanism: role,
  status: z.enum(['held', 'lapsed']),
  /** The level as the review gives it. */
  stated: level,
  /** The level that counts today. */
  level,
  evidence: z.array(checkedEvidence),
})

export const review = z.object({
  file: z.string(),
  /** The commit that was reviewed. */
  commit: z.string(),
  /** The id of the subject that it rates, where one was scored. */
  subject: z.string().nullable(),
  /** Whether `min-score` and `min-criteria` test these scores for that subject. */
  gated: z.boolean(),
  /** The total of the review as it was written. */
  statedScore: z.number(),
  score: z.number(),
  band,
  criteria: z.array(
    z.object({
      id: z.enum(CRITERIA),
      statedScore: z.number(),
      score: z.number(),
      defaultScore: z.number(),
      counted: role,
      cap: z.string().nullable(),
    }),
  ),
  ratings: z.array(checkedRating),
  notes: z.array(prose),
})

export type Review = z.infer<typeof review>
export type CheckedRating = z.infer<typeof checkedRating>
export type CheckedEvidence = z.infer<typeof checkedEvidence>
