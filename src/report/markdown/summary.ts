import type { Report, Scorecard } from '../schema.js'
import { scoreLine, verdict } from '../wording.js'
import { criterionDetails, criterionTitle } from './criteria.js'
import { bullets, code, folded, heading, paragraph, serialise, type Block } from './nodes.js'
import { rows, type Page } from './page.js'
import { findings, reasons, skipped, targetFields } from './run.js'
import * as part from './scorecard.js'

/** GitHub drops a summary over 1,048,576 bytes whole. The margin is for masked secrets, which can grow. */
const MAX_BYTES = 1_000_000
const MAX_ROWS = 1000
/** A scorecard takes about as much room as this many rows. */
const ROWS_PER_SCORECARD = 50

function open(title: string, blocks: Block[]): Block[] {
  return blocks.length === 0 ? [] : [heading(4, title), ...blocks]
}

function closed(title: string, blocks: Block[]): Block[] {
  return blocks.length === 0 ? [] : folded(title, blocks)
}

function scorecard(page: Page, card: Scorecard): Block[] {
  const details = card.criteria.flatMap((criterion) =>
    open(criterionTitle(criterion), criterionDetails(page, criterion)),
  )
  return [
    heading(3, code(card.name), `: ${scoreLine(card)}`),
    ...part.overview(card),
    ...open('Critical gaps', part.criticalGaps(page, card)),
    ...open('Improvements', part.improvements(card)),
    ...closed('What was scored', bullets([...targetFields(page.report), ...part.subjectFields(page, card)])),
    ...closed('Criteria, with evidence', details),
    ...closed(`Tools (${card.tools.length})`, part.tools(page, card)),
    ...closed('Controls', part.controls(page, card)),
    ...closed('Rule-of-Two check', part.ruleOfTwo(page, card)),
    ...closed('Limitations', part.limitations(page, card)),
  ]
}

function summary(page: Page): string {
  const { report } = page
  const lowestFirst = report.subjects.toSorted((a, b) => a.score - b.score)
  const cards = { report, maxRows: Math.ceil(page.maxRows / ROWS_PER_SCORECARD) }
  return serialise([
    heading(2, `${report.gate.passed ? '✅' : '❌'} ${verdict(report)}`),
    ...reasons(page),
    ...rows(cards, lowestFirst, 'subject', (shown) => shown.flatMap((card) => scorecard(page, card))),
    ...closed(`Findings (${report.findings.length})`, findings(page)),
    ...closed(`Skipped files (${report.skipped.length})`, skipped(page)),
  ])
}

/** The job summary. Its longest lists are shortened until it fits; with no rows at all it always does. */
export function renderSummary(report: Report): string {
  for (let maxRows = MAX_ROWS; ; maxRows = Math.floor(maxRows / 2)) {
    const text = summary({ report, maxRows })
    if (Buffer.byteLength(text) <= MAX_BYTES || maxRows === 0) return text
  }
}

/** The job summary of a run that ended without a report. */
export function renderErrorSummary(message: string): string {
  return serialise([heading(2, '❌ did-score could not finish'), paragraph(message)])
}
