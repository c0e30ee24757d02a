import type { Report, Scorecard } from '../schema.js'
import { scoreLine, verdict } from '../wording.js'
import { criterionDetails, criterionTitle } from './criteria.js'
import { flows, FLOWS_TITLE } from './flows.js'
import { bullets, code, heading, paragraph, serialise, strong, type Block } from './nodes.js'
import type { Page } from './page.js'
import { reviewed } from './reviewed.js'
import { findings, reasons, skipped, targetFields } from './run.js'
import * as part from './scorecard.js'

function section(depth: number, title: string, blocks: Block[]): Block[] {
  return blocks.length === 0 ? [] : [heading(depth, title), ...blocks]
}

function review(page: Page, card: Scorecard, depth: number): Block[] {
  const details = card.criteria.flatMap((criterion) =>
    section(depth + 1, criterionTitle(criterion), criterionDetails(page, criterion)),
  )
  return [
    ...section(depth, `Score: ${scoreLine(card)}`, part.overview(card)),
    ...section(depth, 'Critical gaps', part.criticalGaps(page, card)),
    ...section(depth, 'Criteria', details),
    ...section(depth, FLOWS_TITLE, flows(page, card)),
    ...section(depth, 'Tools', part.tools(page, card)),
    ...section(depth, 'Controls', part.controls(page, card)),
    ...section(depth, 'Rule-of-Two check', part.ruleOfTwo(page, card)),
    ...section(depth, 'Improvements', part.improvements(card)),
    ...section(depth, 'Limitations', part.limitations(page, card)),
  ]
}

/** The whole review, with nothing left out. */
export function renderMarkdown(report: Report): string {
  const page = { report, maxRows: Infinity }
  const several = report.subjects.length > 1
  return serialise([
    heading(1, 'Defense-in-Depth Score: ', code(report.target.name)),
    paragraph(strong(verdict(report))),
    ...reasons(page),
    heading(2, 'Scope'),
    ...bullets([
      ...targetFields(report),
      ...(several ? [] : report.subjects.flatMap((card) => part.subjectFields(page, card))),
    ]),
    ...report.subjects.flatMap((card) =>
      several
        ? [heading(2, code(card.name)), ...bullets(part.subjectFields(page, card)), ...review(page, card, 3)]
        : review(page, card, 2),
    ),
    ...reviewed(page, 2),
    ...section(2, 'Findings', findings(page)),
    ...section(2, 'Skipped files', skipped(page)),
  ])
}
