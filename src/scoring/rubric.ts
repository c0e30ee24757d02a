/** The shape of the files in `rubric/`, and the loading of them. */
import { z } from 'zod'
import { readRubricFolder } from '../assets.js'
import { OPT_INS } from '../probes/opt-in.js'
import { CONTROLS, CRITERIA, PARAMETERS, type Kind, type ParameterId } from '../report/schema.js'
import { SETTINGS_GAPS } from '../workflows/job.js'

export type Condition =
  | string
  | { probe: string; atLeast: number }
  | { probe: string; share: number }
  | { all: Condition[] }
  | { any: Condition[] }
  | { not: Condition }

const condition: z.ZodType<Condition> = z.lazy(() =>
  z.union([
    z.string(),
    z.strictObject({ probe: z.string(), atLeast: z.int().min(2) }),
    z.strictObject({ probe: z.string(), share: z.number().gt(0).max(1) }),
    z.strictObject({ all: z.array(condition).min(2) }),
    z.strictObject({ any: z.array(condition).min(2) }),
    z.strictObject({ not: condition }),
  ]),
)

const text = z.string().min(1)
/** `{a, b or words}` stands for the names that probe `a` is concerned with, or else `b`'s, or else the words. */
const template = text

const provableLevel = z.strictObject({
  meaning: text,
  when: condition,
  /** The level before must hold too. */
  plus: z.literal(true).optional(),
  /** It can be reached by having little to protect, so it need not rest on a control. */
  basis: z.literal('exposure').optional(),
  fix: template,
})
const level = z.union([provableLevel, z.strictObject({ meaning: text, unprovable: text, fix: template })])

const ladder = z.strictObject({
  absent: condition.optional(),
  /** The lowest level worth recommending. */
  aim: z.literal([2, 3]).optional(),
  levels: z.tuple([z.strictObject({ meaning: text }), level, level, level, level]),
})

const criterion = z.strictObject({
  id: z.enum(CRITERIA),
  title: text,
  question: text,
  owasp: z.array(text).min(1),
  /** B at L0 is a critical gap. */
  criticalBlastRadius: z.literal(true).optional(),
  /** The controls that its alternative takes as switched on. */
  optIn: z.array(z.enum(OPT_INS)).default([]),
  absent: z.strictObject({ when: condition, servers: z.boolean().default(true) }).optional(),
  ladders: z.record(z.enum(PARAMETERS), ladder),
  serverLadders: z.partialRecord(z.enum(PARAMETERS), ladder).default({}),
  caps: z
    .array(
      z.strictObject({
        id: text,
        when: condition,
        /** The parameter that rises when the cap is lifted. */
        parameter: z.enum(PARAMETERS),
        reason: template.optional(),
        fix: template,
      }),
    )
    .default([]),
  rules: z.array(
    z.strictObject({
      id: z.string().regex(/^[a-z]+(-[a-z]+)*$/),
      probe: text,
      when: condition.optional(),
      message: template.optional(),
      severity: z.enum(['critical', 'high', 'medium', 'low']),
      title: text,
      description: text,
      fix: text,
    }),
  ),
})

const method = z.strictObject({
  version: text,
  weights: z.record(z.enum(PARAMETERS), z.int()),
  bands: z.array(
    z.strictObject({ name: z.enum(['Minimal', 'Moderate', 'Strong', 'Hardened']), from: z.int() }),
  ),
  inferredCeiling: z.literal([1, 2, 3]),
  caps: z.array(z.strictObject({ id: text, limit: z.int(), owasp: z.array(text), meaning: text })),
  controls: z.record(
    z.enum(CONTROLS),
    z.strictObject({
      meaning: text,
      risk: condition.optional(),
      met: condition,
      serverMet: condition.optional(),
    }),
  ),
})

export type Method = z.infer<typeof method>
export type CriterionRubric = z.infer<typeof criterion>
export type Ladder = z.infer<typeof ladder>
export type ProvableLevel = z.infer<typeof provableLevel>

export interface Rubric {
  method: Method
  criteria: CriterionRubric[]
}

/** The cap that every opt-in mechanism carries. */
export const OPT_IN_CAP = 'G1'

function parse<T>(schema: z.ZodType<T>, file: string, data: unknown): T {
  const result = schema.safeParse(data, { jitless: true })
  if (result.success) return result.data
  throw new Error(`rubric/${file}.yml is not valid:\n${z.prettifyError(result.error)}`)
}

export function parseRubric(root: Record<string, unknown>, criteria: Record<string, unknown>): Rubric {
  return {
    method: parse(method, 'method', root.method),
    criteria: CRITERIA.map((id) => {
      const name = id.toLowerCase()
      return parse(criterion.extend({ id: z.literal(id) }), `criteria/${name}`, criteria[name])
    }),
  }
}

const ciLadder = z.strictObject({
  aim: ladder.shape.aim,
  /** L1 to L4. What each means is in `rubric/criteria/`. */
  levels: z
    .array(
      z.union([provableLevel.omit({ meaning: true }), z.strictObject({ unprovable: text, fix: template })]),
    )
    .length(4),
})

const ciCriterion = criterion
  .pick({ optIn: true, absent: true, caps: true, rules: true })
  .extend({ ladders: z.record(z.enum(PARAMETERS), ciLadder) })

/** The same criteria and meanings, with the conditions, fixes and rules for agents in workflows. */
export function parseCiRubric(code: Rubric, files: Record<string, unknown>): Rubric {
  return {
    method: {
      ...code.method,
      controls: parse(method.shape.controls, 'ci-criteria/controls', files.controls),
    },
    criteria: code.criteria.map(({ id, title, question, owasp, criticalBlastRadius, ladders }) => {
      const file = `ci-criteria/${id.toLowerCase()}`
      const own = parse(ciCriterion, file, files[id.toLowerCase()])
      const merged = PARAMETERS.map((name): [string, unknown] => {
        const { aim, levels } = own.ladders[name]
        const meant = ladders[name].levels.map(({ meaning }, index) => ({ meaning, ...levels[index - 1] }))
        return [name, { aim, levels: meant }]
      })
      const shared = { id, title, question, owasp, criticalBlastRadius }
      return parse(criterion, file, { ...shared, ...own, ladders: Object.fromEntries(merged) })
    }),
  }
}

let forCode: Rubric | undefined
let forWorkflows: Rubric | undefined

export function loadRubric(kind: Kind = 'agent'): Rubric {
  forCode ??= parseRubric(readRubricFolder(''), readRubricFolder('criteria'))
  if (kind !== 'ci-agent') return forCode
  return (forWorkflows ??= parseCiRubric(forCode, readRubricFolder('ci-criteria')))
}

/** A report with nothing scored needs no criterion read. */
export const rubricVersion = (): string =>
  (forCode?.method ?? parse(method, 'method', readRubricFolder('').method)).version

const settingsRule = criterion.shape.rules.element
  .omit({ probe: true, when: true, message: true })
  .extend({ criterion: z.enum(CRITERIA) })
const settings = z.record(z.enum(SETTINGS_GAPS), settingsRule)

let forSettings: z.infer<typeof settings> | undefined

export const settingsRules = (): z.infer<typeof settings> =>
  (forSettings ??= parse(settings, 'ci-criteria/settings', readRubricFolder('ci-criteria').settings))

export const ladderFor = (rubric: CriterionRubric, parameter: ParameterId, kind: Kind): Ladder =>
  (kind === 'tool-server' ? rubric.serverLadders[parameter] : undefined) ?? rubric.ladders[parameter]

export function capOf(id: string): Method['caps'][number] {
  const cap = loadRubric().method.caps.find((each) => each.id === id)
  if (!cap) throw new Error(`rubric/method.yml has no cap ${id}`)
  return cap
}
