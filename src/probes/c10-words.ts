/** How a limit and its number are worded. */
import type { Limit } from '../model/subject.js'
import { code, counted, join, unique } from './words.js'

const duration = (seconds: number): string =>
  seconds >= 120 && seconds % 60 === 0 ? counted(seconds / 60, 'minute') : counted(seconds, 'second')

/** A limit that has no name of its own goes by what it uses. */
const UNNAMED: [RegExp, string][] = [
  [/^AbortController$/, 'a timer that aborts them'],
  [/^(Date|performance|time|datetime)$/, 'a check of the clock'],
  [/^(range|counter|[ijn_])$/, 'a count of the loop’s rounds'],
]

const nameOf = (label: string): string => UNNAMED.find(([name]) => name.test(label))?.[1] ?? code(label)

const isPipeline = ({ kind, value, setting, inferred, via }: Limit): boolean =>
  kind === 'steps' && value === 1 && inferred === true && !setting && !via

function withValue(limit: Limit): string {
  const { label, kind, value, implicit } = limit
  if (value === null) return nameOf(label)
  if (isPipeline(limit))
    return `the program’s own sequence, which asks the model through ${code(label)} and was not seen to offer it tools or an open-ended loop`
  const name = implicit ? `the library’s default for ${code(label)}` : nameOf(label)
  const timed = kind === 'timeout' || kind === 'run-time'
  const unit = /^(messages|history)$/.test(label) ? 'message' : 'step'
  return `${name} (${timed ? duration(value) : kind === 'steps' ? counted(value, unit) : value})`
}

export const values = (limits: Limit[]): string => join(unique(limits.map(withValue)).slice(0, 3))
