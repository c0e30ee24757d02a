/** Words for a comparison and for waivers, which the formats share. */
import type { Comparison, Finding, Report, SubjectChange, WaiverState } from './schema.js'
import { count, mostSevereFirst, PARAMETER_NAMES, quoted, total } from './wording.js'

const MAX_NAMES = 10
const PRESENCE = { yes: 'yes', no: 'no', opt_in: 'opt-in' }

function names(items: string[]): string {
  const shown = items.slice(0, MAX_NAMES).map(quoted)
  return [...shown, ...(items.length > MAX_NAMES ? [`${items.length - MAX_NAMES} more`] : [])].join(', ')
}

export function baseName({ base }: Comparison): string {
  return base.commit === null ? 'the base' : quoted(base.commit.slice(0, 12))
}

export const changedSubjects = ({ subjects }: Comparison): SubjectChange[] =>
  subjects.filter(({ change }) => change !== 'unchanged')

export function isUnchanged(comparison: Comparison): boolean {
  return (
    changedSubjects(comparison).length + comparison.newFindings.length + comparison.fixedFindings.length === 0
  )
}

export function changeTitle({ name, change, baseScore, score }: SubjectChange): string {
  if (score === null)
    return `${quoted(name)} ${change === 'removed' ? 'was removed' : 'can no longer be assessed'}`
  if (baseScore === null) return `${quoted(name)} is new, and scores ${total(score)}`
  return `${quoted(name)}: ${baseScore === score ? `still ${total(score)}` : `${total(baseScore)} → ${total(score)}`}`
}

export function changeDetails(
  { subjects }: Report,
  { id, levels, caps, tools, surface }: SubjectChange,
): string[] {
  const criteria = subjects.find((card) => card.id === id)?.criteria ?? []
  const stepsOf = (criterionId: string): string =>
    levels
      .filter(({ criterion }) => criterion === criterionId)
      .map(({ parameter, from, to }) => `${PARAMETER_NAMES[parameter].toLowerCase()} L${from} → L${to}`)
      .join(', ')
  const capsThat = (change: string): string =>
    caps
      .filter((cap) => cap.change === change)
      .map(({ id, criterion }) => (id.startsWith(criterion) ? id : `${id} on ${criterion}`))
      .join(', ')
  const parts = {
    ...Object.fromEntries(criteria.map((each) => [`${each.id} ${each.title}`, stepsOf(each.id)])),
    'New caps': capsThat('added'),
    'Lifted caps': capsThat('removed'),
    'New tools': names(tools.added),
    'Removed tools': names(tools.removed),
    Surface: surface
      .map(({ name, from, to }) => `${name.replaceAll('_', ' ')} ${PRESENCE[from]} → ${PRESENCE[to]}`)
      .join(', '),
  }
  return Object.entries(parts).flatMap(([title, text]) => (text === '' ? [] : [`${title}: ${text}`]))
}

/** The findings that no waiver covers, the most severe first. */
export function openFindings({ findings, waivers }: Report): Finding[] {
  const waived = new Set(waivers.flatMap((waiver) => waiver.findings))
  return mostSevereFirst(findings.filter(({ fingerprint }) => !waived.has(fingerprint)))
}

export function newFindings(report: Report): Finding[] {
  const fresh = new Set(report.comparison?.newFindings)
  return openFindings(report).filter(({ fingerprint }) => fresh.has(fingerprint))
}

export function waiverTarget({ kind, id, subject, file }: WaiverState): string {
  return [`${kind} ${quoted(id)}`, subject && `of ${quoted(subject)}`, file && `in ${quoted(file)}`]
    .filter(Boolean)
    .join(' ')
}

export function waiverStatus({ status, expires, findings }: WaiverState): string {
  const covers = findings.length > 0 ? `, covers ${count(findings.length, 'finding')}` : ''
  return {
    active: `active until ${expires}${covers}`,
    pending: `pending until ${expires}: its change has not come`,
    stale: 'stale: it matches nothing, and can be deleted',
    expired: `expired on ${expires}, and no longer applies`,
  }[status]
}
