import {
  baseName,
  changeDetails,
  changedSubjects,
  changeTitle,
  isUnchanged,
  newFindings,
  waiverStatus,
  waiverTarget,
} from './changes.js'
import { reauditLog, reviewedLine, reviewStanding } from './reviewed.js'
import type { Failure, Finding, Report, Scorecard } from './schema.js'
import { visible, withoutCommands } from './untrusted.js'
import {
  applicableLine,
  count,
  gapTags,
  gateLine,
  improvementStep,
  KIND_NAMES,
  mostSevereFirst,
  namedFailures,
  place,
  scoreLine,
  TABLE_HEADER,
  TABLE_LEGEND,
  tableRow,
  unscoredReason,
  verdict,
} from './wording.js'

const WIDTH = 100
const MAX_FINDINGS = 20
const MAX_FLOWS = 5
const MAX_SKIPPED = 5

const SGR = { bold: '1', dim: '2', red: '1;31', green: '1;32', yellow: '33' }
type Style = keyof typeof SGR
const SEVERITY_STYLES = { critical: 'red', high: 'red', medium: 'yellow', low: 'dim' } as const

export interface Line {
  text: string
  style?: Style
}

export const BLANK: Line = { text: '' }

/** Wraps at spaces, under a hanging indent. A long path stays whole, so that it can be clicked. */
export function wrap(lead: string, text: string, style?: Style): Line[] {
  const rows: string[] = []
  for (const word of visible(text).split(' ').filter(Boolean)) {
    const last = rows.at(-1)
    if (last === undefined || lead.length + last.length + 1 + word.length > WIDTH) rows.push(word)
    else rows[rows.length - 1] = `${last} ${word}`
  }
  return rows.map((row, index) => ({ text: (index === 0 ? lead : ' '.repeat(lead.length)) + row, style }))
}

export function section(title: string, lines: Line[]): Line[] {
  return lines.length === 0 ? [] : [BLANK, { text: title, style: 'bold' }, ...lines]
}

function andMore(left: number): Line[] {
  return left > 0 ? wrap('  ', `${left} more; --format markdown or json lists them all.`, 'dim') : []
}

function verdictLines(report: Report, failures: Failure[]): Line[] {
  const unscored = unscoredReason(report)
  return [
    ...wrap('', verdict(report), report.gate.passed ? 'green' : 'red'),
    ...(unscored ? wrap('', unscored.reason) : wrap('', gateLine(report), 'dim')),
    ...failures.flatMap(({ check, message }) => wrap('  - ', `${check}: ${message}`)),
    ...report.policy.notes.flatMap((note) => wrap('Note: ', note, 'yellow')),
  ]
}

function targetLine({ target, toolVersion, rubricVersion }: Report): Line[] {
  const name = [target.name, target.subpath].filter(Boolean).join('/')
  const commit = target.commit === null ? '' : ` at ${target.commit.slice(0, 12)}`
  const changes = target.modified ? ' with uncommitted changes' : ''
  return wrap('', `did-score ${toolVersion}, rubric ${rubricVersion}: ${name}${commit}${changes}`, 'dim')
}

function table(card: Scorecard): Line[] {
  const header = TABLE_HEADER.map((title) => (title === 'Confidence' ? 'Conf.' : title))
  const rows = [header, ...card.criteria.map(tableRow)].map((row) => row.map(visible))
  const widths = header.map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)))
  const gap = widths.reduce((sum, width) => sum + width + 2, -2) > WIDTH ? ' ' : '  '
  return rows.map((row, index) => ({
    text: row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join(gap)
      .trimEnd(),
    style: index === 0 ? 'bold' : undefined,
  }))
}

function flows({ inputs, sinks }: Scorecard): Line[] {
  const some = (lead: string, rows: string[]): Line[] => [
    ...rows.slice(0, MAX_FLOWS).flatMap((row) => wrap(lead, row)),
    ...andMore(rows.length - MAX_FLOWS),
  ]
  return [
    ...some(
      '  in   ',
      inputs.map((input) => `${input.name}: ${input.controlledBy} → ${input.goesTo}`),
    ),
    ...some(
      '  out  ',
      sinks.map((sink) => `${sink.name}: ${sink.effect} Guard: ${sink.guard ?? 'None found.'}`),
    ),
  ]
}

function scorecard(card: Scorecard): Line[] {
  const applicable = applicableLine(card)
  const gaps = card.criticalGaps.flatMap((gap) => [
    ...wrap('  - ', `${gap.message} (${gapTags(gap)})`),
    ...wrap('    ', gap.evidence.flatMap((item) => ('file' in item ? [place(item)] : [])).join(', '), 'dim'),
  ])
  return [
    BLANK,
    ...wrap(
      '',
      `${card.name} (${KIND_NAMES[card.kind]}, ${place(card.location)}): ${scoreLine(card)}`,
      'bold',
    ),
    ...(applicable === null ? [] : wrap('', applicable)),
    ...(card.otherCandidates.length === 0
      ? []
      : wrap('', `Also here, for --subpath: ${card.otherCandidates.join(', ')}`, 'dim')),
    BLANK,
    ...table(card),
    ...wrap('', TABLE_LEGEND, 'dim'),
    BLANK,
    ...wrap('', card.headline),
    ...section('Critical gaps', gaps),
    ...section('Inputs and sinks', flows(card)),
  ]
}

function findingLines(findings: Finding[]): Line[] {
  const shown = mostSevereFirst(findings).slice(0, MAX_FINDINGS)
  return [
    ...shown.flatMap(({ severity, file, line, rule, message }) => [
      ...wrap(`  ${severity.padEnd(9)}`, `${place({ file, line })} (${rule})`, SEVERITY_STYLES[severity]),
      ...wrap(' '.repeat(11), message),
    ]),
    ...andMore(findings.length - shown.length),
  ]
}

function changes(report: Report): Line[] {
  const { comparison } = report
  if (!comparison) return []
  if (isUnchanged(comparison))
    return wrap('', `Nothing that is scored has changed since ${baseName(comparison)}.`)
  const regressions = comparison.regressions.flatMap(({ id, message, location, waived }) => [
    ...wrap('  - ', `${waived ? 'Waived: ' : ''}${message}`, waived ? undefined : 'red'),
    ...wrap('    ', `${location ? `${place(location)}, ` : ''}id ${id}`, 'dim'),
  ])
  const subjects = changedSubjects(comparison).flatMap((change) => [
    ...wrap('  - ', changeTitle(change)),
    ...changeDetails(report, change).flatMap((detail) => wrap('    ', detail)),
  ])
  return [
    ...section(`Regressions (${comparison.regressions.length})`, regressions),
    ...section(`Changes since ${baseName(comparison)}`, subjects),
    ...section('New findings', findingLines(newFindings(report))),
    ...section('Fixed findings', findingLines(comparison.fixedFindings)),
  ]
}

function waived({ waivers }: Report): Line[] {
  return section(
    'Waivers',
    waivers.flatMap((each) =>
      wrap('  - ', `${waiverTarget(each)}, ${waiverStatus(each)}. Reason: ${each.reason}`),
    ),
  )
}

function notAssessed({ unassessed }: Report): Line[] {
  return section(`Not assessed (${count(unassessed.length, 'job')})`, [
    ...unassessed
      .slice(0, MAX_SKIPPED)
      .flatMap((job) => wrap('  - ', `${job.id} (${place(job)}): ${job.reason}`)),
    ...andMore(unassessed.length - MAX_SKIPPED),
  ])
}

function reviewed(report: Report): Line[] {
  const { review } = report
  if (!review) return []
  const log = reauditLog(review).flatMap(({ rating, change, why }) =>
    wrap('  - ', `${rating}, ${change}: ${why}`),
  )
  const standing = [reviewStanding(review), ...review.notes].flatMap((line) => wrap('', line))
  return [...section(reviewedLine(review, report), standing), ...section('Re-audit log', log)]
}

function improvements(card: Scorecard, several: boolean): Line[] {
  return section(
    several ? `Improvements to ${visible(card.name)}` : 'Improvements',
    card.improvements.flatMap((step, index) =>
      wrap(`  ${index + 1}. `, `${step.fix} (${improvementStep(step)})`),
    ),
  )
}

function skipped(report: Report): Line[] {
  return section(`Skipped (${count(report.skipped.length, 'file')})`, [
    ...report.skipped.slice(0, MAX_SKIPPED).flatMap(({ file, reason }) => wrap('  - ', `${file}: ${reason}`)),
    ...andMore(report.skipped.length - MAX_SKIPPED),
  ])
}

export function print(lines: Line[], colour: boolean): string {
  return lines
    .map(({ text, style }) => {
      const safe = withoutCommands(text)
      return colour && style ? `\x1b[${SGR[style]}m${safe}\x1b[0m\n` : `${safe}\n`
    })
    .join('')
}

/** The verdict and why, for when the report itself goes to a file or a program. */
export function renderVerdict(report: Report): string {
  return print(verdictLines(report, namedFailures(report)), false)
}

export function renderText(report: Report, colour = false): string {
  return print(
    [
      ...targetLine(report),
      // Regressions have a section of their own.
      ...verdictLines(
        report,
        namedFailures(report).filter(({ check }) => check !== 'fail-on-regression'),
      ),
      ...changes(report),
      ...waived(report),
      ...section('Looked for', unscoredReason(report)?.lookedFor.flatMap((item) => wrap('  - ', item)) ?? []),
      ...report.subjects.flatMap(scorecard),
      ...reviewed(report),
      ...section(`Findings (${report.findings.length})`, findingLines(report.findings)),
      ...report.subjects.flatMap((card) => improvements(card, report.subjects.length > 1)),
      ...notAssessed(report),
      ...skipped(report),
    ],
    colour,
  )
}
