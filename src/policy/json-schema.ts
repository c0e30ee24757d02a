/** The config's JSON Schema, for editors. It describes the usual spelling; `parseConfig` also takes looser ones. */
import { z } from 'zod'
import { FORMATS } from '../report/formats.js'
import { CONTROLS, CRITERIA, SUBJECT_SETS, WAIVER_KINDS } from '../report/schema.js'
import { GUARD_KINDS, NETWORKS, SANDBOX_KINDS } from './in-house.js'

const yesOrNo = (description: string) => z.boolean().describe(description)
const text = (description: string) => z.string().min(1).describe(description)
const list = (item: z.ZodType, description: string) =>
  z.union([z.array(item), z.string()]).describe(description)

const thresholds = {
  'min-score': z.number().min(0).max(10).describe('Fail below this score.'),
  'min-criteria': z
    .union([z.partialRecord(z.enum(CRITERIA), z.number().min(0).max(1)), z.string()])
    .describe('Fail below these criterion scores, as the subject ships.'),
  require: list(z.enum(CONTROLS), 'Fail where one of these controls is needed, and is not on by default.'),
  'fail-on-critical': yesOrNo('Fail on any critical gap.'),
}

const waiver = z
  .strictObject({
    finding: text('A rule’s id, or a finding’s fingerprint.').optional(),
    'critical-gap': text('A critical gap’s id, such as C5-WORSTCASE.').optional(),
    regression: text('A regression’s id, as the failed run shows it.').optional(),
    subject: text('Only for this subject: its id, or its workflow file.').optional(),
    file: text('Only for findings in this path or glob.').optional(),
    reason: text('Why it is accepted.'),
    expires: z.iso.date().describe('The last day on which it holds, in UTC.'),
  })
  .meta({ oneOf: WAIVER_KINDS.map((kind) => ({ required: [kind] })) })

const call = text('A dotted name from its package down, such as acme_safety.confirm.')
const guard = z.strictObject({
  call,
  kind: z.enum(GUARD_KINDS),
  throws: yesOrNo('It refuses by throwing. Otherwise the code must test its answer.').optional(),
})
const sandbox = z.strictObject({ call, kind: z.enum(SANDBOX_KINDS), network: z.enum(NETWORKS).optional() })

const config = z.strictObject({
  ...thresholds,
  'fail-on-regression': yesOrNo('Fail when a safeguard is weaker than in the base.'),
  'allow-no-agent': yesOrNo('Pass when no agent is found.'),
  'per-subject': z
    .record(z.string(), z.strictObject(thresholds).partial())
    .describe('Other thresholds for a subject, by its id or its workflow file.'),
  waivers: z.array(waiver).describe('What the gate lets pass, why, and until when. No score changes.'),
  subjects: z.enum(SUBJECT_SETS).describe('What to score.'),
  subpath: text('The folder that holds the agent. Imports may lead outside it.'),
  kind: z.enum(['agent', 'framework', 'tool-server']).describe('The kind of the code subject.'),
  entry: text('Where the agent starts: a file, or file:function.'),
  paths: list(z.string(), 'More files or folders that belong to the agent.'),
  exclude: list(z.string(), 'Paths or globs to leave out, unless the agent imports them.'),
  catalog: z
    .strictObject({ guards: z.array(guard), sandboxes: z.array(sandbox) })
    .partial()
    .describe('Guards and sandboxes that live in your own packages.'),
  review: text('A scorecard.json to check against the code.'),
  'gate-on-review': yesOrNo('Hold the reviewed score against the thresholds.'),
  format: z.enum(FORMATS).describe('The report’s format.'),
})

/** Draft 7 is the one that YAML editors read best. */
export const configJsonSchema = (): object => ({
  ...z.toJSONSchema(config.partial(), { target: 'draft-7' }),
  title: 'did-score config',
})
