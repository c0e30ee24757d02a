import type { Report, Scorecard } from '../report/schema.js'
import { total } from '../report/wording.js'

export interface ReportFiles {
  'report-file': string
  'sarif-file': string
}

/** The outputs of a run that ended without a report. */
export const ERROR_OUTPUTS = {
  score: '',
  'code-score': '',
  'workflow-score': '',
  band: '',
  status: 'error',
  passed: 'false',
  'report-file': '',
  'sarif-file': '',
}

export type Outputs = typeof ERROR_OUTPUTS

function lowest(cards: Scorecard[]): string {
  return cards.length === 0 ? '' : total(Math.min(...cards.map(({ score }) => score)))
}

export function outputsFor({ score, subjects, band, status, gate }: Report, files: ReportFiles): Outputs {
  return {
    score: score === null ? '' : total(score),
    'code-score': lowest(subjects.filter(({ kind }) => kind !== 'ci-agent')),
    'workflow-score': lowest(subjects.filter(({ kind }) => kind === 'ci-agent')),
    band: band ?? '',
    status,
    passed: String(gate.passed),
    ...files,
  }
}
