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
import {
  bullets,
  code,
  folded,
  heading,
  list,
  paragraph,
  strong,
  table,
  type Block,
  type Inline,
} from './nodes.js'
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

function regressionItem(page: Page, base: Page, regression: Regression): Inline {
  const { id, message, waived, location: now, baseLocation: was } = regression
  return [
    waived ? [strong('Waived.'), ' '] : [],
    now ? [location(page, now), ': '] : [],
    message,
    ' (',
    was ? ['before: ', location(base, was), '; '] : [],
    'id ',
    code(id),
    ')',
  ]
}

/** An id is a kind and a hash, and so holds no scanned text. */
function advice({ maxRows }: Page, { regressions }: Comparison): Block[] {
  const entries = regressions
    .filter(({ waived }) => !waived)
    .slice(0, maxRows)
    .map(({ id }) => `  - regression: ${id}\n    reason: Why this is acceptable\n    expires: YYYY-MM-DD`)
  return folded('If this is deliberate', [
    paragraph(
      'To accept a regression, merge a waiver into the base’s `.github/did-score.yml` in a change of its own, and then update this branch. A waiver in this change has no effect.',
    ),
    { type: 'code', lang: 'yaml', value: ['waivers:', ...entries].join('\n') },
  ])
}

export function changes(page: Page): Block[] {
  const { comparison, gate } = page.report
  if (!comparison) return []
  if (isUnchanged(comparison))
    return [paragraph(`Nothing that is scored has changed since ${baseName(comparison)}.`)]
  const base = atBase(page, comparison)
  const regressions = rows(page, comparison.regressions, 'regression', (shown) =>
    bullets(shown.map((each) => regressionItem(page, base, each))),
  )
  const subjects = rows(page, changedSubjects(comparison), 'subject', (shown) => [
    list(
      shown.map((change) => [paragraph(changeTitle(change)), ...bullets(changeDetails(page.report, change))]),
    ),
  ])
  return [
    heading(3, `Changes since ${baseName(comparison)}`),
    ...part('Regressions', regressions),
    ...(gate.failures.some(({ check }) => check === 'fail-on-regression') ? advice(page, comparison) : []),
    ...part('Scores, levels and tools', subjects),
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
