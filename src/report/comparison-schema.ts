/** The parts of a report that compare a head with its base, and that say which policy applied. */
import { z } from 'zod'
import { CRITERIA, finding, PARAMETERS, prose, SURFACES } from './scorecard-schema.js'

const criterion = z.enum(CRITERIA)
const location = finding.pick({ file: true, line: true, endLine: true })
const addedAndRemoved = z.object({ added: z.array(z.string()), removed: z.array(z.string()) })
const presence = z.enum(['yes', 'no', 'opt_in'])

const regression = z.object({
  /** What a waiver names. It holds no line number, and changes when the regression does. */
  id: z.string(),
  kind: z.enum([
    'control-lost',
    'control-off',
    'control-weakened',
    'widened',
    'new-risk',
    'critical-gap',
    'unassessable',
  ]),
  subject: z.string(),
  criterion: criterion.nullable(),
  message: prose,
  /** In the head. Null where the file is gone. */
  location: location.nullable(),
  /** In the base: what was there. */
  baseLocation: location.nullable(),
  /** The critical gaps that it opens. */
  criticalGaps: z.array(z.string()),
  waived: z.boolean(),
})

const subjectChange = z.object({
  /** The head's id, or the base's where the head has no such subject. */
  id: z.string(),
  baseId: z.string().nullable(),
  name: z.string(),
  change: z.enum(['added', 'removed', 'unassessable', 'changed', 'unchanged']),
  baseScore: z.number().nullable(),
  score: z.number().nullable(),
  /** Levels and caps are those of the default mechanisms. */
  levels: z.array(z.object({ criterion, parameter: z.enum(PARAMETERS), from: z.int(), to: z.int() })),
  caps: z.array(z.object({ criterion, id: z.string(), change: z.enum(['added', 'removed']) })),
  tools: addedAndRemoved,
  surface: z.array(z.object({ name: z.enum(SURFACES), from: presence, to: presence })),
})

export const comparison = z.object({
  base: z.object({ commit: z.string().nullable(), score: z.number().nullable() }),
  subjects: z.array(subjectChange),
  regressions: z.array(regression),
  /** The fingerprints of the report's findings that the base lacks. */
  newFindings: z.array(z.string()),
  /** As the base had them. */
  fixedFindings: z.array(finding),
})

export const policy = z.object({
  /** Where the config was read: at the base, among the scanned files, or in a file that was named. */
  source: z.enum(['base', 'head', 'named', 'none']),
  file: z.string().nullable(),
  changedByHead: z.boolean(),
  /** What was not applied, and why. */
  notes: z.array(prose),
})

export const WAIVER_KINDS = ['finding', 'critical-gap', 'regression'] as const

export const waiver = z.object({
  kind: z.enum(WAIVER_KINDS),
  id: z.string(),
  subject: z.string().nullable(),
  file: z.string().nullable(),
  reason: z.string(),
  /** The last day on which it holds, in UTC. */
  expires: z.string(),
  /** `pending` waits for its regression; `stale` names a finding or gap that is not there. */
  status: z.enum(['active', 'pending', 'stale', 'expired']),
  /** The fingerprints of the findings that it covers. */
  findings: z.array(z.string()),
})

export type Comparison = z.infer<typeof comparison>
export type Regression = z.infer<typeof regression>
export type SubjectChange = z.infer<typeof subjectChange>
export type PolicyOrigin = z.infer<typeof policy>
export type WaiverState = z.infer<typeof waiver>
