/** What a head changed, and what is waived. */
import {
  baseName,
  changeDetails,
  changedSubjects,
  changeTitle,
  isUnchanged,
  newFindings,
  waiverStatus,
  waiverTarget,
} from '../changes.js'
import type { Comparison, Finding, Regression } from '../schema.js'
import { bullets, code, heading, list, paragraph, strong, table, type Block, type Inline } from './nodes.js'
import { location, rows, type Page } from './page.js'

export const part = (title: Inline, blocks: Block[]): Block[] =>
  blocks.length === 0 ? [] : [paragraph(strong(title)), ...blocks]

/** The same page, linking to the base's lines. */
function atBase(page: Page, { base }: Comparison): Page {
  const target = { ...page.report.target, commit: base.commit, modified: false }
  return { ...page, report: { ...page.report, target } }
}

export function findingsTable(page: Page, findings: Finding[]): Block[] {
  return rows(page, findings, 'finding', (shown) => [
    table(
      ['Severity', 'Rule', 'Where', 'Finding'],
      shown.map((finding) => [
        finding.severity === 'critical' ? strong(finding.severity) : finding.severity,
        code(finding.rule),
        location(page, finding),
        finding.message,
      ]),
    ),
  ])
}

function regressionRow(page: Page, base: Page, regression: Regression): Inline[] {
  const { id, message, waived, location: now, baseLocation: was } = regression
  return [
    [waived ? [strong('Waived.'), ' '] : [], message],
    now ? location(page, now) : '-',
    was ? location(base, was) : '-',
    code(id),
  ]
}

export function changes(page: Page): Block[] {
  const { comparison, gate } = page.report
  if (!comparison) return []
  if (isUnchanged(comparison))
    return [paragraph(`Nothing that is scored has changed since ${baseName(comparison)}.`)]
  const base = atBase(page, comparison)
  const regressions = rows(page, comparison.regressions, 'regression', (shown) => [
    table(
      ['Regression', 'Now', 'Before', 'Id'],
      shown.map((each) => regressionRow(page, base, each)),
    ),
  ])
  const advice =
    'If one is deliberate, first merge a waiver with its id into the base: `waivers: [{ regression: ID, reason: WHY, expires: YYYY-MM-DD }]`.'
  return [
    heading(3, `Changes since ${baseName(comparison)}`),
    ...regressions,
    ...(gate.failures.some(({ check }) => check === 'fail-on-regression') ? [paragraph(advice)] : []),
    ...rows(page, changedSubjects(comparison), 'subject', (shown) => [
      list(shown.map((change) => [paragraph(changeTitle(change)), ...bullets(changeDetails(change))])),
    ]),
    ...part('New findings', findingsTable(page, newFindings(page.report))),
    ...part('Fixed findings', findingsTable(base, comparison.fixedFindings)),
  ]
}

export function waivers(page: Page): Block[] {
  return rows(page, page.report.waivers, 'waiver', (shown) => [
    table(
      ['Waiver', 'Status', 'Reason'],
      shown.map((each) => [waiverTarget(each), waiverStatus(each), code(each.reason)]),
    ),
  ])
}
