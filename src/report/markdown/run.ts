/** The parts that belong to the whole run, not to one subject. */
import { repositoryUrl } from '../links.js'
import type { Report } from '../schema.js'
import { gateLine, mostSevereFirst, namedFailures, unscoredReason } from '../wording.js'
import { changes, findingsTable, part, waivers } from './changes.js'
import { bullets, code, link, paragraph, type Block, type Inline } from './nodes.js'
import { location, rows, type Page } from './page.js'
import { field } from './scorecard.js'

export function targetFields({ target, policy, toolVersion, rubricVersion }: Report): Inline[] {
  const url = repositoryUrl(target)
  const edits = target.modified ? ', with uncommitted changes' : ''
  return [
    field('Repository', url === null ? code(target.name) : link(url, code(url))),
    ...(target.commit === null ? [] : [field('Commit', [code(target.commit), edits])]),
    ...(target.subpath === '' ? [] : [field('Folder', code(target.subpath))]),
    ...(policy.file === null
      ? []
      : [field('Config', [code(policy.file), policy.source === 'base' ? ', as the base has it' : ''])]),
    field('Scored by', `did-score ${toolVersion}, rubric ${rubricVersion}`),
  ]
}

function unassessed(page: Page): Block[] {
  return rows(page, page.report.unassessed, 'job', (shown) =>
    bullets(
      shown.map((job) => [
        code(job.id),
        ' at ',
        location(page, { ...job, endLine: job.line }),
        ': ',
        job.reason,
      ]),
    ),
  )
}

/** What leads every page: why the verdict is what it is, what changed, and what the verdict leaves out. */
export function reasons(page: Page): Block[] {
  const { report } = page
  const unscored = unscoredReason(report)
  const looked = unscored?.lookedFor.length ? [paragraph('Looked for:'), ...bullets(unscored.lookedFor)] : []
  return [
    ...(unscored ? [paragraph(unscored.reason), ...looked] : [paragraph(gateLine(report))]),
    // Regressions have a list of their own.
    ...rows(
      page,
      namedFailures(report).filter(({ check }) => check !== 'fail-on-regression'),
      'failure',
      (shown) => bullets(shown.map(({ check, message }) => field(check, message))),
    ),
    ...changes(page),
    ...part('Policy', rows(page, report.policy.notes, 'note', bullets)),
    ...part('Waivers', waivers(page)),
    ...part('Not assessed', unassessed(page)),
  ]
}

export function findings(page: Page): Block[] {
  return findingsTable(page, mostSevereFirst(page.report.findings))
}

export function skipped(page: Page): Block[] {
  return rows(page, page.report.skipped, 'file', (shown) =>
    bullets(shown.map(({ file, reason }) => [code(file), ': ', reason])),
  )
}
