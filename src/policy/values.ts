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

function refuse(context: z.RefinementCtx, message: string, path: PropertyKey[] = []): never {
  context.addIssue({ code: 'custom', message, path })
  return z.NEVER
}

function commaAdvice(typed: string): string {
  return `write ${quoted(typed)} with a decimal point, as ${quoted(typed.replace(',', '.'))}.`
}

export const text = z
  .string('expected one value, not a list or a mapping.')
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
