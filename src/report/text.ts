import type { Report, Scorecard } from './schema.js'
import { visible, withoutCommands } from './untrusted.js'
import {
  applicableLine,
  count,
  gapTags,
  gateLine,
  improvementStep,
  KIND_NAMES,
  mostSevereFirst,
  place,
  scoreLine,
  TABLE_HEADER,
  TABLE_LEGEND,
  tableRow,
  verdict,
} from './wording.js'

const WIDTH = 100
const MAX_FINDINGS = 20
const MAX_SKIPPED = 5

const SGR = { bold: '1', dim: '2', red: '1;31', green: '1;32', yellow: '33' }
type Style = keyof typeof SGR
const SEVERITY_STYLES = { critical: 'red', high: 'red', medium: 'yellow', low: 'dim' } as const

interface Line {
  text: string
  style?: Style
}

const BLANK: Line = { text: '' }

/** Wraps at spaces, under a hanging indent. A long path stays whole, so that it can be clicked. */
function wrap(lead: string, text: string, style?: Style): Line[] {
  const rows: string[] = []
  for (const word of visible(text).split(' ').filter(Boolean)) {
    const last = rows.at(-1)
    if (last === undefined || lead.length + last.length + 1 + word.length > WIDTH) rows.push(word)
    else rows[rows.length - 1] = `${last} ${word}`
  }
  return rows.map((row, index) => ({ text: (index === 0 ? lead : ' '.repeat(lead.length)) + row, style }))
}

function section(title: string, lines: Line[]): Line[] {
  return lines.length === 0 ? [] : [BLANK, { text: title, style: 'bold' }, ...lines]
}

function andMore(left: number): Line[] {
  return left > 0 ? wrap('  ', `${left} more; --format markdown or json lists them all.`, 'dim') : []
}

function verdictLines(report: Report): Line[] {
  return [
    ...wrap('', verdict(report), report.gate.passed ? 'green' : 'red'),
    ...(report.unscored ? wrap('', report.unscored.reason) : wrap('', gateLine(report), 'dim')),
    ...report.gate.failures
      .filter(({ check }) => check !== 'not-assessed')
      .flatMap(({ check, message }) => wrap('  - ', `${check}: ${message}`)),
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
  ]
}

function findings(report: Report): Line[] {
  const shown = mostSevereFirst(report.findings).slice(0, MAX_FINDINGS)
  return section(`Findings (${report.findings.length})`, [
    ...shown.flatMap(({ severity, file, line, rule, message }) => [
      ...wrap(`  ${severity.padEnd(9)}`, `${place({ file, line })} (${rule})`, SEVERITY_STYLES[severity]),
      ...wrap(' '.repeat(11), message),
    ]),
    ...andMore(report.findings.length - shown.length),
  ])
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

function print(lines: Line[], colour: boolean): string {
  return lines
    .map(({ text, style }) => {
      const safe = withoutCommands(text)
      return colour && style ? `\x1b[${SGR[style]}m${safe}\x1b[0m\n` : `${safe}\n`
    })
    .join('')
}

/** The verdict and why, for when the report itself goes to a file or a program. */
export function renderVerdict(report: Report): string {
  return print(verdictLines(report), false)
}

export function renderText(report: Report, colour = false): string {
  return print(
    [
      ...targetLine(report),
      ...verdictLines(report),
      ...section('Looked for', report.unscored?.lookedFor.flatMap((item) => wrap('  - ', item)) ?? []),
      ...report.subjects.flatMap(scorecard),
      ...findings(report),
      ...report.subjects.flatMap((card) => improvements(card, report.subjects.length > 1)),
      ...skipped(report),
    ],
    colour,
  )
}
