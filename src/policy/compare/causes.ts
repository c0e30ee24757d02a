/** One edit often takes several controls with it. It is said once. */
import { siteKey } from '../../probes/probe.js'
import { clause, join } from '../../probes/words.js'
import type { Diff } from './diff.js'
import { groupBy } from './pairs.js'
import type { Setback } from './risks.js'

/**
 * Joins the setbacks that point at one edited line. With `isJob`, where only one line is pointed at, those that
 * point at none are put down to it too: a job's settings are few, and most of its controls are implied by them.
 */
export function byCause(setbacks: Setback[], diff: Diff, isJob: boolean): Setback[] {
  const editOf = ({ site, was }: Setback): string | undefined => {
    if (was && diff.isOnlyIn('before', { ...was, endLine: was.line })) return `was ${siteKey({ site: was })}`
    return site && diff.isOnlyIn('after', { ...site, endLine: site.line }) ? siteKey({ site }) : undefined
  }
  const [only, ...others] = new Set(setbacks.flatMap((each) => editOf(each) ?? []))
  const implied = isJob && others.length === 0 ? only : undefined
  const editedFirst = setbacks.toSorted((a, b) => Number(!editOf(a)) - Number(!editOf(b)))
  return groupBy(editedFirst, (each) => [editOf(each) ?? implied ?? setbacks.indexOf(each)]).map(
    ([first, ...rest]) =>
      rest.length === 0
        ? first
        : {
            ...first,
            message: `${first.message} Also, ${join(rest.map(({ message }) => clause(message)))}.`,
            identity: [first, ...rest].map(({ identity }) => JSON.stringify(identity)).sort(),
          },
  )
}
