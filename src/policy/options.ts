import { z } from 'zod'
import { UsageError } from '../errors.js'
import { FORMATS } from '../report/formats.js'
import { CONTROLS, SUBJECT_SETS } from '../report/schema.js'
import { quoted } from '../report/wording.js'
import { inHouse } from './in-house.js'
import {
  BETWEEN_NAMES,
  criterionMinimums,
  entriesOf,
  fields,
  hint,
  itemsOf,
  listOf,
  numberUpTo,
  oneOf,
  pathPattern,
  refuse,
  text,
  yesOrNo,
} from './values.js'
import { waiver } from './waivers.js'

const controls = listOf(oneOf(CONTROLS, 'control'), BETWEEN_NAMES)
const LINES = /[\r\n]+/

const repositoryName = text.transform((typed, context) =>
  /^[\w-]+\/(?!\.\.?$)[\w.-]+$/.test(typed)
    ? typed
    : refuse(context, `${quoted(typed)} is not of the form \`owner/name\`.`),
)

const thresholds = fields({
  'min-score': numberUpTo(10).optional(),
  'min-criteria': criterionMinimums.optional(),
  require: controls.optional(),
  'fail-on-critical': yesOrNo.optional(),
})

/** Every option and its default, whether it comes from a flag, an Action input or the config file. */
export const optionsSchema = z.object({
  // Not trimmed: a folder's name may end in a space.
  path: z.string().min(1, 'the value is missing.').default('.'),
  repository: repositoryName.optional(),
  ref: text.optional(),
  subpath: text.optional(),
  subjects: oneOf(SUBJECT_SETS).default('all'),
  config: text.optional(),
  format: oneOf(FORMATS).default('text'),
  output: text.transform((typed) => (typed === '-' ? undefined : typed)).optional(),
  'min-score': numberUpTo(10).optional(),
  'min-criteria': criterionMinimums.default({}),
  require: controls.default([]),
  'fail-on-critical': yesOrNo.default(false),
  base: text.optional(),
  'fail-on-regression': yesOrNo.default(false),
  'allow-no-agent': yesOrNo.default(false),
  review: text.optional(),
  'upload-sarif': yesOrNo.default(false),
  comment: yesOrNo.default(false),
  kind: oneOf(['agent', 'framework', 'tool-server']).optional(),
  entry: text.optional(),
  paths: listOf(text, LINES).optional(),
  exclude: listOf(pathPattern, LINES).default([]),
  'per-subject': entriesOf(thresholds, 'my-agent: { min-score: 5 }').default([]),
  waivers: itemsOf(waiver).default([]),
  catalog: inHouse.optional(),
  'gate-on-review': yesOrNo.default(false),
})

export type Options = z.infer<typeof optionsSchema>
export type OptionName = keyof Options

const NAMES = optionsSchema.keyof().options
const CONFIG_ONLY: OptionName[] = [
  'kind',
  'entry',
  'paths',
  'exclude',
  'per-subject',
  'waivers',
  'catalog',
  'gate-on-review',
]
const ACTION_ONLY: OptionName[] = ['repository', 'upload-sarif', 'comment']
// A scanned project must not choose what is read in its place, which file is overwritten, or what the token does.
const NEVER_IN_CONFIG: OptionName[] = ['path', 'ref', 'base', 'config', 'output', ...ACTION_ONLY]

export const INPUT_NAMES = NAMES.filter((name) => !CONFIG_ONLY.includes(name))
export const FLAG_NAMES = INPUT_NAMES.filter((name) => !ACTION_ONLY.includes(name))
export const CONFIG_KEYS = NAMES.filter((name) => !NEVER_IN_CONFIG.includes(name))

/** Values from one place, as they were typed. */
export interface OptionSource {
  values: Record<string, unknown>
  noun: 'flag' | 'input' | 'key'
  /** Names a value for a message, such as `--min-score` or `did-score.yml:3: min-score`. */
  label(name: string, path: PropertyKey[]): string
}

function unknownName(name: string, { noun }: OptionSource): string {
  if (!NAMES.some((known) => known === name)) {
    return `unknown ${noun}. ${hint(name, noun === 'key' ? CONFIG_KEYS : INPUT_NAMES)}`
  }
  if (noun !== 'key') return 'this can only be set in the config file.'
  return `this can only be set as a flag or an input.${name === 'path' ? ` Did you mean ${quoted('subpath')}?` : ''}`
}

/** The options that the source sets, without defaults. Reports all of its mistakes at once. */
export function parseOptions(source: OptionSource): Partial<Options> {
  const allowed = source.noun === 'key' ? CONFIG_KEYS : INPUT_NAMES
  const options: Record<string, unknown> = {}
  const problems: string[] = []
  for (const [typed, value] of Object.entries(source.values)) {
    const name = allowed.find((known) => known === typed)
    if (name === undefined) {
      problems.push(`${source.label(typed, [])}: ${unknownName(typed, source)}`)
      continue
    }
    const parsed = optionsSchema.shape[name].safeParse(value)
    const [issue] = parsed.error?.issues ?? []
    if (issue) problems.push(`${source.label(name, issue.path)}: ${issue.message}`)
    options[name] = parsed.data
  }
  if (problems.length > 0) throw new UsageError(problems.join('\n'))
  return options
}

export function withDefaults(options: Partial<Options>): Options {
  // A review's quotes can outlive the wiring of a control, which only a comparison sees.
  return {
    ...optionsSchema.parse({}),
    ...options,
    ...(options['gate-on-review'] && { 'fail-on-regression': true }),
  }
}
