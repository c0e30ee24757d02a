/** Reads SafetyCard's `scorecard.json`. Only what bears on a level is checked. */
import { parse as parseLoosely, printParseErrorCode, type ParseError } from 'jsonc-parser'
import { z } from 'zod'
import { UsageError } from '../errors.js'
import { checkPlainText } from '../policy/files.js'
import { hint, oneOf, refuse } from '../policy/values.js'
import { CRITERIA, PARAMETERS, type CriterionId, type Level, type ParameterId } from '../report/schema.js'
import { clip } from '../report/untrusted.js'
import { quoted } from '../report/wording.js'
import { ceilingOf, toLevel } from '../scoring/arithmetic.js'
import { byParameter } from '../scoring/rate.js'
import { loadRubric } from '../scoring/rubric.js'

const MAX_EVIDENCE = 50
const MAX_TEXT = 2000
const MAX_PROBLEMS = 10
const MAX_TOKEN = 40

export interface Citation {
  file: string
  line: number
  endLine: number
  contains: string | undefined
}

export interface Search {
  search: string
  scope: string
  hits: number
}

export interface StatedRating {
  level: Level
  absent: boolean
  evidence: (Citation | Search)[]
}

export interface StatedMechanism {
  role: 'default' | 'alt'
  ratings: Record<ParameterId, StatedRating>
  caps: string[]
}

export interface StatedReview {
  commit: string
  url: string | undefined
  subpath: string
  criteria: { id: CriterionId; mechanisms: StatedMechanism[] }[]
}

/** A misspelt key would drop a quote or a cap unnoticed. `ignored` keys hold words for people. */
function only<Shape extends z.ZodRawShape>(shape: Shape, ...ignored: string[]) {
  const known = [...Object.keys(shape), ...ignored]
  return z.looseObject(shape).superRefine((value, context) => {
    for (const key of Object.keys(value))
      if (!known.includes(key)) refuse(context, `unknown field. ${hint(key, known)}`, [key])
  })
}

const text = z.string().regex(/\S/, 'it is empty.').max(MAX_TEXT, `longer than ${MAX_TEXT} characters.`)

const path = z.string().transform((typed, context) => {
  const clean = typed.replaceAll('\\', '/').replace(/^\.(\/|$)|\/$/g, '')
  return /^(\/|[a-z]:\/)/i.test(clean) || clean.split('/').includes('..')
    ? refuse(context, `${quoted(typed)} is not a path from the repository’s root.`)
    : clean
})

const lines = z.unknown().transform((typed, context) => {
  const written = typeof typed === 'string' || typeof typed === 'number' ? String(typed) : ''
  const [, first, last = first] = /^\s*L?(\d+)(?:\s*[-–]\s*L?(\d+))?\s*$/.exec(written) ?? []
  const [line, endLine] = [Number(first), Number(last)]
  return line >= 1 && endLine >= line
    ? { line, endLine }
    : refuse(context, 'expected a line or a range, such as "42" or "130-153".')
})

const citation = only({ file: text.pipe(path), lines, contains: text.optional() }, 'note').transform(
  ({ file, lines: range, contains }): Citation => ({ file, ...range, contains }),
)
const search = only({ search: text, scope: text, hits: z.int().min(0, 'it is negative.') }, 'note')

/** Parses with the schema that the value's own shape asks for, so that a mistake names a field. */
function either<Value>(choose: (given: Record<string, unknown>) => z.ZodType<Value>) {
  return z.looseObject({}).transform((given, context): Value => {
    const parsed = choose(given).safeParse(given, { error: wording })
    for (const issue of parsed.error?.issues ?? []) refuse(context, issue.message, issue.path)
    return parsed.success ? parsed.data : z.NEVER
  })
}

const evidence = z
  .array(either<Citation | Search>((given) => ('search' in given ? search : citation)))
  .min(1, 'a rating needs evidence.')
  .max(MAX_EVIDENCE, `more than ${MAX_EVIDENCE} items.`)

const hasSearch = (items: StatedRating['evidence']): boolean => items.some((item) => 'search' in item)
const NEEDS_SEARCH = 'structural absence needs a recorded search.'

const level = z.unknown().transform((typed, context) => {
  const written = typeof typed === 'string' || typeof typed === 'number' ? String(typed).toUpperCase() : ''
  if (written === 'SA') return written
  return /^L?[0-4]$/.test(written)
    ? toLevel(Number(written.at(-1)))
    : refuse(context, 'expected 0 to 4, or "SA".')
})

const rating = only(
  { level, status: oneOf(['verified', 'inferred']), evidence, structural_absence: z.boolean().optional() },
  'finding',
  'gap',
).transform((given, context): StatedRating => {
  const absent = given.level === 'SA' || given.structural_absence === true
  const rated = given.level === 'SA' ? 4 : given.level
  const { inferredCeiling } = loadRubric().method
  if (absent && rated !== 4) refuse(context, 'structural absence is level 4.', ['level'])
  if (absent && !hasSearch(given.evidence)) refuse(context, NEEDS_SEARCH, ['evidence'])
  if (given.status === 'inferred' && rated > inferredCeiling)
    refuse(context, `an inferred rating stops at ${inferredCeiling}.`, ['level'])
  return { level: rated, absent, evidence: given.evidence }
})

const ratings = only(byParameter(() => rating)).superRefine((given, context) => {
  for (const id of PARAMETERS)
    if (!given[id].absent && given[id].level > ceilingOf(id, given.S.level))
      refuse(context, 'it can be at most one level above S.', [id, 'level'])
})

/** The global caps, and the criterion's own. */
function capsOf(criterion: unknown) {
  const ids = loadRubric().method.caps.map(({ id }) => id)
  const own = ids.filter((id) => !id.includes('-') || id.startsWith(`${String(criterion).toUpperCase()}-`))
  return z
    .array(z.looseObject({ id: oneOf(own, 'cap') }))
    .nullish()
    .transform((caps) => caps?.map(({ id }) => id) ?? [])
}

type StatedCriterion = StatedReview['criteria'][number]
const id = oneOf(CRITERIA, 'criterion')

const absentCriterion = z
  .looseObject({ id, absence_evidence: evidence.refine(hasSearch, NEEDS_SEARCH) })
  .transform((given): StatedCriterion => {
    const none = byParameter((): StatedRating => ({
      level: 4,
      absent: true,
      evidence: given.absence_evidence,
    }))
    return { id: given.id, mechanisms: [{ role: 'default', ratings: none, caps: [] }] }
  })

function ratedCriterion(name: unknown) {
  const mechanism = { parameters: ratings, caps: capsOf(name) }
  const shape = { id, ...mechanism, alt: only(mechanism, 'label').nullish() }
  return only(shape, 'summary', 'notes', 'structural_absence', 'absence_evidence').transform(
    ({ id, parameters, caps, alt }): StatedCriterion => ({
      id,
      mechanisms: [
        { role: 'default', ratings: parameters, caps },
        ...(alt ? [{ role: 'alt' as const, ratings: alt.parameters, caps: alt.caps }] : []),
      ],
    }),
  )
}

const scorecard = z.object({
  pinned_commit: z.string().regex(/^[\da-f]{40}$/i, 'expected a commit’s full id, of 40 digits.'),
  repo_url: z.string().optional(),
  subpath: path.nullish(),
  criteria: z
    .array(
      either((given) => (given.structural_absence === true ? absentCriterion : ratedCriterion(given.id))),
    )
    .transform((all, context) =>
      CRITERIA.map((name) => {
        const [first, second] = all.filter((each) => each.id === name)
        return first && !second ? first : refuse(context, `${name} is ${first ? 'there twice' : 'missing'}.`)
      }),
    ),
})

const TYPES: Partial<Record<string, string>> = {
  array: 'a list',
  object: 'an object',
  string: 'text',
  boolean: 'true or false',
}

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== 'invalid_type') return undefined
  return issue.input === undefined
    ? 'it is missing.'
    : `expected ${TYPES[issue.expected] ?? 'a whole number'}.`
}

function parseJson(json: string, file: string): unknown {
  checkPlainText(json, file)
  if (json.trim() === '') throw new UsageError(`${file}: it is empty.`)
  const errors: ParseError[] = []
  let value: unknown
  try {
    value = parseLoosely(json, errors, { allowTrailingComma: true })
  } catch (cause) {
    throw new UsageError(`${file}: it is nested too deeply.`, { cause })
  }
  const [first] = errors
  if (!first) return value
  const line = json.slice(0, first.offset).split('\n').length
  const reason = printParseErrorCode(first.error).replace(/\B[A-Z]/g, ' $&')
  const token = json.slice(first.offset, first.offset + first.length).trim()
  const at = token && ` at ${quoted(clip(token, MAX_TOKEN))}`
  throw new UsageError(`${file}:${line}: invalid JSON: ${reason.toLowerCase()}${at}.`)
}

/** `file` only names the text in messages. */
export function parseScorecard(json: string, file: string): StatedReview {
  const parsed = scorecard.safeParse(parseJson(json, file), { error: wording })
  if (!parsed.success) {
    const problems = parsed.error.issues.map(({ path: field, message }) =>
      [file, field.length > 0 && quoted(z.core.toDotPath(field)), message].filter(Boolean).join(': '),
    )
    const left = problems.length - MAX_PROBLEMS
    throw new UsageError(
      [...problems.slice(0, MAX_PROBLEMS), ...(left > 0 ? [`${left} more.`] : [])].join('\n'),
    )
  }
  const { pinned_commit: commit, repo_url: url, subpath, criteria } = parsed.data
  return { commit: commit.toLowerCase(), url, subpath: subpath ?? '', criteria }
}
