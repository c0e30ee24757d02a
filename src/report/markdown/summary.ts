import type { Report, Scorecard } from '../schema.js'
import { scoreLine, verdict } from '../wording.js'
import { criterionDetails, criterionTitle } from './criteria.js'
import { flows, FLOWS_TITLE } from './flows.js'
import { bullets, code, folded, heading, link, paragraph, serialise, type Block } from './nodes.js'
import { rows, type Page } from './page.js'
import { reviewed } from './reviewed.js'
import { findings, reasons, skipped, targetFields } from './run.js'
import * as part from './scorecard.js'

/** GitHub drops a summary over 1,048,576 bytes whole. The margin is for masked secrets, which can grow. */
const MAX_BYTES = 1_000_000
/** A comment holds 65,536 characters, its hidden marker included. */
const MAX_COMMENT_BYTES = 60_000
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
    heading(3, code(card.name), `: ${scoreLine(card)} `, part.scoreBar(card.score / 10)),
    ...part.overview(card),
    ...open('Critical gaps', part.criticalGaps(page, card)),
    ...open('Improvements', part.improvements(card)),
    ...closed('What was scored', bullets([...targetFields(page.report), ...part.subjectFields(page, card)])),
    ...closed('Criteria, with evidence', details),
    ...closed(FLOWS_TITLE, flows(page, card)),
    ...closed(`Tools (${card.tools.length})`, part.tools(page, card)),
    ...closed('Controls', part.controls(page, card)),
    ...closed('Rule-of-Two check', part.ruleOfTwo(page, card)),
    ...closed('Limitations', part.limitations(page, card)),
  ]
}

function lead(page: Page): Block[] {
  const { report } = page
  return [heading(2, `${report.gate.passed ? '✅' : '❌'} ${verdict(report)}`), ...reasons(page)]
}

function summary(page: Page, notes: string[]): Block[] {
  const { report } = page
  const lowestFirst = report.subjects.toSorted((a, b) => a.score - b.score)
  const cards = { report, maxRows: Math.ceil(page.maxRows / ROWS_PER_SCORECARD) }
  return [
    ...lead(page),
    ...notes.map((note) => paragraph(`⚠️ ${note}`)),
    ...rows(cards, lowestFirst, 'subject', (shown) => shown.flatMap((card) => scorecard(page, card))),
    ...reviewed(page, 3),
    ...closed(`Findings (${report.findings.length})`, findings(page)),
    ...closed(`Skipped files (${report.skipped.length})`, skipped(page)),
  ]
}

/** The longest lists are shortened until the page fits; with no rows at all it always does. */
function fitted(report: Report, maxBytes: number, blocks: (page: Page) => Block[]): string {
  for (let maxRows = MAX_ROWS; ; maxRows = Math.floor(maxRows / 2)) {
    const text = serialise(blocks({ report, maxRows }))
    if (Buffer.byteLength(text) <= maxBytes || maxRows === 0) return text
  }
}

/** The job summary. `notes` say what could not be published elsewhere. */
export function renderSummary(report: Report, notes: string[] = []): string {
  return fitted(report, MAX_BYTES, (page) => summary(page, notes))
}

/** The comment on a pull request: the summary's lead, and a link to the rest. */
export function renderComment(report: Report, runUrl: string): string {
  const scored = report.target.commit === null ? [] : [' for ', code(report.target.commit.slice(0, 12))]
  return fitted(report, MAX_COMMENT_BYTES, (page) => [
    ...lead(page),
    paragraph(link(runUrl, 'The full did-score report'), scored),
  ])
}

/** The job summary of a run that ended without a report. */
export function renderErrorSummary(message: string): string {
  return serialise([heading(2, '❌ did-score could not finish'), paragraph(message)])
}
