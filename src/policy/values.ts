/** Schemas for values as people type them. Flags, inputs and config scalars all arrive as text. */
import { closest, distance } from 'fastest-levenshtein'
import { z } from 'zod'
import { CRITERIA, type CriterionId } from '../report/schema.js'
import { quoted } from '../report/wording.js'

/** The known name that `word` most likely means, as a sentence; or else all of them. */
export function hint(word: string, known: readonly string[]): string {
  const fold = (name: string) => name.toLowerCase().replace(/[-_\s]/g, '')
  const [typed, folded] = [fold(word), known.map(fold)]
  const [part, ...otherParts] = typed.length > 2 ? folded.filter((name) => name.includes(typed)) : []
  const nearest = closest(typed, folded)
  const near = distance(typed, nearest) <= Math.round(nearest.length / 4)
  const meant = near ? nearest : otherParts.length === 0 ? part : undefined
  const guess = known.find((name) => fold(name) === meant)
  return guess === undefined ? `Use one of: ${known.join(', ')}.` : `Did you mean ${quoted(guess)}?`
}

const DECIMAL_COMMA = /\d+,\d+/
const MAX_WILDCARDS = 4

export function refuse(context: z.RefinementCtx, message: string, path: PropertyKey[] = []): never {
  context.addIssue({ code: 'custom', message, path })
  return z.NEVER
}

function commaAdvice(typed: string): string {
  return `write ${quoted(typed)} with a decimal point, as ${quoted(typed.replace(',', '.'))}.`
}

export const text = z
  .string({
    error: ({ input }) =>
      input === undefined ? 'the value is missing.' : 'expected one value, not a list or a mapping.',
  })
  .trim()
  .min(1, 'the value is missing.')

export function oneOf<Name extends string>(names: readonly Name[], noun = 'value') {
  return text.transform(
    (typed, context) =>
      names.find((name) => name.toLowerCase() === typed.toLowerCase()) ??
      refuse(context, `unknown ${noun} ${quoted(typed)}. ${hint(typed, names)}`),
  )
}

export function numberUpTo(maximum: number) {
  return text.transform((typed, context) => {
    if (DECIMAL_COMMA.exec(typed)?.[0] === typed) return refuse(context, commaAdvice(typed))
    const valid = /^\+?(\d+\.?\d*|\.\d+)$/.test(typed) && Number(typed) <= maximum
    return valid ? Number(typed) : refuse(context, `${quoted(typed)} is not a number from 0 to ${maximum}.`)
  })
}

export const yesOrNo = text.pipe(
  z.stringbool({ error: ({ input }) => `${quoted(String(input))} is not \`true\` or \`false\`.` }),
)

/** A YAML list, or one text that `separator` divides. */
export function listOf<Item extends z.ZodType>(item: Item, separator: RegExp) {
  const split = (typed: string) => typed.split(separator).filter((part) => part.trim() !== '')
  return z.preprocess(
    (value) => (typeof value === 'string' ? split(value) : value),
    z.array(item, 'expected a list, not a mapping.'),
  )
}

const isMapping = (given: unknown): given is Record<string, unknown> =>
  typeof given === 'object' && given !== null && !Array.isArray(given)

/** Parses the value under a key, so that a mistake names that key and its line. */
function under<Value>(
  key: string,
  schema: z.ZodType<Value>,
  given: unknown,
  context: z.RefinementCtx,
): Value {
  const parsed = schema.safeParse(given)
  const [issue] = parsed.error?.issues ?? []
  return issue
    ? refuse(context, `${quoted(key)}: ${issue.message}`, [key, ...issue.path])
    : (parsed.data as Value)
}

/** A mapping with these keys and no others. */
export function fields<Shape extends Record<string, z.ZodType>>(shape: Shape) {
  const known = Object.keys(shape)
  return z.unknown().transform((given, context) => {
    if (!isMapping(given)) return refuse(context, `expected \`key: value\` lines, of: ${known.join(', ')}.`)
    const unknown = Object.keys(given).find((key) => !known.includes(key))
    if (unknown !== undefined)
      return refuse(context, `unknown key ${quoted(unknown)}. ${hint(unknown, known)}`, [unknown])
    const values = Object.entries(shape).map(([key, schema]) => [
      key,
      under(key, schema, given[key], context),
    ])
    return Object.fromEntries(values.filter(([, value]) => value !== undefined)) as z.infer<
      z.ZodObject<Shape>
    >
  })
}

/** A mapping whose keys the user chooses, in their order. */
export function entriesOf<Value>(schema: z.ZodType<Value>, example: string) {
  return z.unknown().transform((given, context): [string, Value][] => {
    if (given === '') return []
    if (!isMapping(given)) return refuse(context, `expected a mapping, such as ${quoted(example)}.`)
    return Object.entries(given).map(([key, value]) => [key, under(key, schema, value, context)])
  })
}

/** A YAML list of mappings. A key with nothing after it is an empty one. */
export function itemsOf<Item extends z.ZodType>(item: Item) {
  return z.preprocess(
    (value) => (value === '' ? [] : value),
    z.array(item, 'expected a list, with a dash before each item.'),
  )
}

/** A path or glob from the repository's root, in any of the ways that people write one. */
export const pathPattern = text.transform((typed, context) => {
  const clean = typed.replaceAll('\\', '/').replace(/^(\.?\/)+|\/+$/g, '')
  if (clean.startsWith('!')) return refuse(context, `${quoted(typed)}: patterns cannot be negated.`)
  if (clean === '' || clean === '.' || clean.split('/').includes('..'))
    return refuse(context, `${quoted(typed)} is not a path inside the repository.`)
  // Matching takes time that grows with the power of their number.
  return (clean.match(/\*+/g) ?? []).length > MAX_WILDCARDS
    ? refuse(context, `${quoted(typed)} has more than ${MAX_WILDCARDS} wildcards.`)
    : clean
})

/** Spaces, commas and line ends all divide names, as does the dash of a list pasted into a text input. */
export const BETWEEN_NAMES = /(?:^|[\s,;]+)-\s+|[\s,;]+/

interface Pair {
  name: string
  value: unknown
  path: PropertyKey[]
}

/** From `C2=0.5,C4=0.5`, a mapping, or a list of either. */
function pairs(given: unknown, path: PropertyKey[], context: z.RefinementCtx): Pair[] {
  if (Array.isArray(given)) return given.flatMap((item, index) => pairs(item, [...path, index], context))
  if (typeof given !== 'string') {
    return Object.entries((given ?? {}) as Record<string, unknown>).map(([name, value]) => ({
      name,
      value,
      path: [...path, name],
    }))
  }
  const comma = DECIMAL_COMMA.exec(given)?.[0]
  if (comma !== undefined) refuse(context, commaAdvice(comma), path)
  const words = given.replace(/[ \t]*(>=|=|:)[ \t]*/g, '=').split(BETWEEN_NAMES)
  return words.filter(Boolean).map((word) => {
    const [name = '', ...value] = word.split('=')
    return { name, value: value.join('='), path }
  })
}

export const criterionMinimums = z.unknown().transform((given, context) => {
  const minimums: Partial<Record<CriterionId, number>> = {}
  for (const { name, value, path } of pairs(given, [], context)) {
    const id = CRITERIA.find((known) => known === name.trim().toUpperCase())
    const minimum = numberUpTo(1).safeParse(value ?? '')
    if (id === undefined) {
      const advice = /^\d+$/.test(name)
        ? 'Write pairs such as `C2=0.5`, with a decimal point.'
        : 'Use C1 to C10.'
      refuse(context, `unknown criterion ${quoted(name)}. ${advice}`, path)
    } else if (!minimum.success) {
      refuse(context, `${id}: ${minimum.error.issues[0]?.message ?? ''} For example, \`${id}=0.5\`.`, path)
    } else if ((minimums[id] ??= minimum.data) !== minimum.data) {
      refuse(context, `${id} is given two different minimums.`, path)
    }
  }
  return minimums
})
