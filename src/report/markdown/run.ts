/** The parts that belong to the whole run, not to one subject. */
import { repositoryUrl } from '../links.js'
import type { Report } from '../schema.js'
import { gateLine, mostSevereFirst } from '../wording.js'
import { bullets, code, link, paragraph, strong, table, type Block, type Inline } from './nodes.js'
import { location, rows, type Page } from './page.js'
import { field } from './scorecard.js'

export function targetFields({ target, toolVersion, rubricVersion }: Report): Inline[] {
  const url = repositoryUrl(target)
  const changes = target.modified ? ', with uncommitted changes' : ''
  return [
    field('Repository', url === null ? code(target.name) : link(url, code(url))),
    ...(target.commit === null ? [] : [field('Commit', [code(target.commit), changes])]),
    ...(target.subpath === '' ? [] : [field('Folder', code(target.subpath))]),
    field('Scored by', `did-score ${toolVersion}, rubric ${rubricVersion}`),
  ]
}

/** Why the verdict is what it is: the gate's checks and failures, or why nothing was scored. */
export function reasons(page: Page): Block[] {
  const { unscored, gate } = page.report
  if (unscored) {
    const looked =
      unscored.lookedFor.length > 0 ? [paragraph('Looked for:'), ...bullets(unscored.lookedFor)] : []
    return [paragraph(unscored.reason), ...looked]
  }
  return [
    paragraph(gateLine(page.report)),
    ...rows(page, gate.failures, 'failure', (shown) =>
      bullets(shown.map(({ check, message }) => field(check, message))),
    ),
  ]
}

export function findings(page: Page): Block[] {
  return rows(page, mostSevereFirst(page.report.findings), 'finding', (shown) => [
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

export function skipped(page: Page): Block[] {
  return rows(page, page.report.skipped, 'file', (shown) =>
    bullets(shown.map(({ file, reason }) => [code(file), ': ', reason])),
  )
}
