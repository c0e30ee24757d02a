import type { Report, Scorecard } from '../report/schema.js'
import { total } from '../report/wording.js'

export interface ReportFiles {
  'report-file': string
  'sarif-file': string
  'html-file': string
  'badge-file': string
}

/** The outputs of a run that ended without a report. */
export const ERROR_OUTPUTS = {
  score: '',
  'code-score': '',
  'workflow-score': '',
  band: '',
  status: 'error',
  passed: 'false',
  'base-score': '',
  regressions: '',
  'report-file': '',
  'sarif-file': '',
  'html-file': '',
  'badge-file': '',
}

export type Outputs = typeof ERROR_OUTPUTS

function lowest(cards: Scorecard[]): string {
  return cards.length === 0 ? '' : total(Math.min(...cards.map(({ score }) => score)))
}

export function outputsFor(report: Report, files: ReportFiles): Outputs {
  const { score, subjects, band, status, gate, comparison } = report
  const baseScore = comparison?.base.score ?? null
  return {
    score: score === null ? '' : total(score),
    'code-score': lowest(subjects.filter(({ kind }) => kind !== 'ci-agent')),
    'workflow-score': lowest(subjects.filter(({ kind }) => kind === 'ci-agent')),
    band: band ?? '',
    status,
    passed: String(gate.passed),
    'base-score': baseScore === null ? '' : total(baseScore),
    regressions: comparison ? String(comparison.regressions.filter(({ waived }) => !waived).length) : '',
    ...files,
  }
}
