/** One edit often takes several controls with it. It is said once. */
import { siteKey } from '../../probes/probe.js'
import { clause, join } from '../../probes/words.js'
import type { Diff } from './diff.js'
import { groupBy } from './pairs.js'
import type { Setback } from './risks.js'

/** Where nothing that it cites was touched, the one line that was written is what a person would change back. */
export function atSoleEdit(setback: Setback, diff: Diff): Setback {
  const { site, was } = setback
  const edit = [site, was].some((each) => each && diff.touches(each)) ? undefined : diff.soleEdit()
  return edit ? { ...setback, site: edit, was: was ?? site } : setback
}

/**
 * Joins the setbacks that point at one edited line. Where only one such line is pointed at, those of its criterion
 * that point at none are put down to it too. In a job all are, since most of its controls are implied by a setting.
 */
export function byCause(found: Setback[], diff: Diff, isJob: boolean): Setback[] {
  const editOf = ({ site, was }: Setback): string | undefined => {
    if (was && diff.isOnlyIn('before', { ...was, endLine: was.line })) return `was ${siteKey({ site: was })}`
    return site && diff.isOnlyIn('after', { ...site, endLine: site.line }) ? siteKey({ site }) : undefined
  }
  const setbacks =
    isJob && !found.some(editOf)
      ? found.map((each) => ({
          ...each,
          site: each.site && (diff.onlyAddedLine(each.site.file) ?? each.site),
        }))
      : found.map((each) => atSoleEdit(each, diff))
  const [only, ...others] = new Set(setbacks.flatMap((each) => editOf(each) ?? []))
  const implied = ({ criterion }: Setback): string | undefined =>
    others.length === 0 && setbacks.some((each) => editOf(each) && (isJob || each.criterion === criterion))
      ? only
      : undefined
  const editedFirst = setbacks.toSorted((a, b) => Number(!editOf(a)) - Number(!editOf(b)))
  return groupBy(editedFirst, (each) => [editOf(each) ?? implied(each) ?? setbacks.indexOf(each)]).map(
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
