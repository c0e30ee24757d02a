/** The report of a whole run. */
import { z } from 'zod'
import { comparison, policy, waiver } from './comparison-schema.js'
import { review } from './review-schema.js'
import { band, finding, prose, rule, subject } from './scorecard-schema.js'

export * from './comparison-schema.js'
export * from './review-schema.js'
export * from './scorecard-schema.js'

export const SUBJECT_SETS = ['code', 'workflows', 'all'] as const

const failure = z.object({
  check: z.enum([
    'min-score',
    'min-criteria',
    'require',
    'fail-on-critical',
    'fail-on-regression',
    'config',
    'not-assessed',
  ]),
  subject: z.string().nullable(),
  message: prose,
})

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  rubricVersion: z.string(),
  toolVersion: z.string(),
  target: z.object({
    name: z.string(),
    url: z.string().nullable(),
    commit: z.string().nullable(),
    modified: z.boolean(),
    subpath: z.string(),
    /** Which subjects were asked for; all of them where it is missing. */
    subjects: z.enum(SUBJECT_SETS).optional(),
  }),
  status: z.enum(['scored', 'no-agent', 'unsupported']),
  /** Why there is no score, and what was looked for. */
  unscored: z.object({ reason: prose, lookedFor: z.array(prose) }).nullable(),
  score: z.number().nullable(),
  band: band.nullable(),
  subjects: z.array(subject),
  findings: z.array(finding),
  /** The rules that the findings name. */
  rules: z.array(rule),
  skipped: z.array(z.object({ file: z.string(), reason: z.string() })),
  /** Jobs that seem to run an agent, where what they run could not be read. */
  unassessed: z
    .array(z.object({ id: z.string(), file: z.string(), line: z.int().min(1), reason: prose }))
    .default([]),
  /** How much of a review still holds, where one was given. */
  review: review.optional(),
  /** What changed since the base, where one was given and could be read. */
  comparison: comparison.nullable().default(null),
  policy: policy.default({ source: 'none', file: null, changedByHead: false, notes: [] }),
  waivers: z.array(waiver).default([]),
  /** `checks` says in words what was asked for; none means that nothing could fail. */
  gate: z.object({ passed: z.boolean(), checks: z.array(prose), failures: z.array(failure) }),
})

export type Report = z.infer<typeof reportSchema>
/** A report before any policy is applied to it. */
export type Assessment = Omit<Report, 'comparison' | 'policy' | 'waivers' | 'gate'>
export type Failure = z.infer<typeof failure>
