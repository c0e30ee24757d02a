import { MARKS } from '../catalog/names.js'
import type { Mark } from '../catalog/schema.js'

/** Marks as bits, because they are joined at every step. `counter` is a number that a loop raises. */
export const MARK = Object.fromEntries([...MARKS, 'counter'].map((mark, bit) => [mark, 1 << bit])) as Record<
  Mark | 'counter',
  number
>

/** Values that differ from call to call, and so are never a setting. */
export const RUN_TIME = MARK.model | MARK.result | MARK.stored | MARK.event | MARK.caller

/** What a tool is given. */
export const TOOL_ARGUMENT = MARK.model | MARK.call

export function marksOf(names: readonly Mark[]): number {
  return names.reduce((marks, name) => marks | MARK[name], 0)
}

const ENVELOPES =
  /^(input|arguments?|args|kwargs|params|parameters|function|content|choices|message|tool_?calls?|tool_?input|(raw|tool|call)_?arg(ument)?s|data|req(uest)?|output|\d+)$/i

/** One bit for each of a tool's arguments, so that a check on one is not credited to another. */
export function argumentBit(name: string): number {
  if (ENVELOPES.test(name)) return 0
  let hash = 0
  for (const letter of name) hash = (hash * 31 + letter.charCodeAt(0)) % 1_000_003
  return 1 << (hash % 30)
}

const CALL_FIELDS = /^(input|arguments|args|function|(tool|function)_?calls?|action|command)$/i

const FIELD_MARKS: [RegExp, number][] = [
  [/^(hostname|host|netloc|origin)$/i, MARK.host],
  [/^(authInfo|auth_info|access_?token_info)$/, MARK.caller],
]

/** What reading this field says about the result, whatever it is read from. */
export function fieldMarks(name: string, parent: number): number {
  if (parent & MARK.model && CALL_FIELDS.test(name)) return MARK.call
  if (parent & MARK.caller && /^(token|access_?token)$/i.test(name)) return MARK['client-token']
  if (parent & MARK.event && /^authorization$/i.test(name)) return MARK['client-token']
  return FIELD_MARKS.find(([pattern]) => pattern.test(name))?.[1] ?? 0
}
