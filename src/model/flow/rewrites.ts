/** Text that the code builds or rewrites, and the two rewrites that are controls: masks and fences. */
import type { Site } from '../subject.js'
import { blend, constantOf, defaultsOf, partsOf, spell, textsOf } from './inspect.js'
import { keyFor } from './keys.js'
import { MARK } from './marks.js'
import { record, type Frame } from './scope.js'
import { configurable } from './settings.js'
import {
  addValue,
  constant,
  mapOptions,
  marked,
  only,
  valueOf,
  withTests,
  type Parts,
  type Value,
} from './values.js'

const MAX_PARTS = 16
const MAX_TEXT = 4000
const MASK = /^.{0,24}(redacted|\*{3}|[[<](masked|hidden|secret|filtered)[\]>]).{0,24}$/i
const FINDS_SECRETS =
  /\bsk-|gh(\[\w+\]|[pousr])_|AKIA|xox|bearer|passw|secret|token(?!s)|api.{0,6}key|PRIVATE KEY/i
const OPENS_FENCE =
  /(<|\[|-{3}|={3})[^\n<>]{0,40}(untrusted|external[ _-]content)[^\n>\]]{0,200}?([>\]]|-{3}|={3}|(?=\n))/i
const CLOSES_FENCE = /<\/|\[\/|<<<|-{3}|={3}|\bend[ _-]/i
/** Words of a note that stands in the content's place. */
export const LEFT_OUT = /omitted|removed|redacted|blocked|withheld|truncated|skipped/i
/** Stands for a value in a text. */
const HOLE = '\0'

/** A value lies under a heading, or between two marks. A note in its place, or a log line's prefix, fences nothing. */
function fencesValue(parts: Parts): boolean {
  const text = parts.map((part) => (typeof part === 'string' ? part : HOLE)).join('')
  const opening = OPENS_FENCE.exec(text)
  if (!opening || LEFT_OUT.test(opening[0])) return false
  const [before = '', ...after] = text.slice(opening.index + opening[0].length).split(HOLE)
  return after.length > 0 && (before.includes('\n') || CLOSES_FENCE.test(after.join('')))
}

export function textOf(parts: Parts, site: Site): Value {
  const merged: (string | Value)[] = []
  for (const part of parts) {
    const last = merged.at(-1)
    if (typeof part === 'string' && typeof last === 'string')
      merged[merged.length - 1] = (last + part).slice(0, MAX_TEXT)
    else if (part !== '') merged.push(part)
  }
  const [first = ''] = merged
  if (merged.length <= 1) return typeof first === 'string' ? constant(first, site) : first
  if (merged.length > MAX_PARTS) {
    merged.push(blend(merged.splice(MAX_PARTS - 1).filter((part) => typeof part !== 'string')))
  }
  const key = keyFor('text')
  for (const part of merged) {
    if (typeof part === 'string') key.add(-1).word(part.slice(0, 80))
    else addValue(key, part)
  }
  return valueOf({ kind: 'text', id: key.id, parts: merged, site })
}

/** Joins values as text. One of them may have alternatives, as a base URL or a module's name does. */
export function concatenate(frame: Frame, values: readonly Value[], site: Site): Value {
  const varied = values.find((value) => defaultsOf(value).length > 1 && value.options.length <= 4)
  const build = (all: readonly Value[]): Value => textOf(all.flatMap(partsOf), site)
  let text = varied
    ? mapOptions(varied, (atom) =>
        build(values.map((value) => (value === varied ? only(value, atom) : value))),
      )
    : build(values)
  const setting = values.map((value) => constantOf(value)?.setting).find(Boolean)
  if (setting && constantOf(text)) text = configurable(text, setting)
  const { marks, argument } = blend(values)
  const wrapsData = textsOf(text).some((parts) => parts.length > 2 && fencesValue(parts))
  if (wrapsData)
    record(frame, { kind: 'fence', site, label: frame.invocation.closure?.definition.name ?? 'a delimiter' })
  const answers = values.flatMap(({ tests }) => tests.filter(({ kind }) => kind === 'answer'))
  return withTests(marked(text, marks | (wrapsData ? MARK.fenced : 0), argument), answers)
}

/** Marks a value that stands in for a secret, where the code puts it in place of something else. */
export function noteMask(frame: Frame, value: Value, pattern = ''): Value {
  const [option] = value.options
  if (!option || (option.atom.kind !== 'constant' && option.atom.kind !== 'text')) return value
  const [parts] = textsOf(value)
  if (!parts || !MASK.test(parts.filter((part) => typeof part === 'string').join(''))) return value
  const label = frame.invocation.closure?.definition.name ?? spell(parts)
  record(frame, { kind: 'redaction', site: option.atom.site, label, ofSecrets: FINDS_SECRETS.test(pattern) })
  return marked(value, MARK.redacted)
}
