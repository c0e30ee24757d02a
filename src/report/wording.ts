/** Words, numbers and orderings that the formats share, so that they cannot disagree. */
import {
  PARAMETERS,
  type Criterion,
  type Failure,
  type Finding,
  type Kind,
  type ParameterId,
  type Report,
  type Scorecard,
} from './schema.js'

export const PARAMETER_NAMES: Record<ParameterId, string> = {
  S: 'Strength',
  C: 'Coverage',
  D: 'Default',
  B: 'Blast radius',
}

export const KIND_NAMES: Record<Kind, string> = {
  agent: 'agent',
  framework: 'framework',
  'tool-server': 'tool server',
  'ci-agent': 'CI agent',
}

export const TABLE_LEGEND = `${PARAMETERS.map((id) => `${id} ${PARAMETER_NAMES[id].toLowerCase()}`).join(', ')}; each L0 to L4, or SA: structurally absent.`

/** A name or value for use in prose, where a backtick of its own would end the quotation. */
export function quoted(text: string): string {
  return `\`${text.replaceAll('`', "'")}\``
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`
}

export function total(score: number): string {
  return score.toFixed(1)
}

/** Two decimals, half up. `toFixed` alone would print 0.575 as 0.57. */
export function points(score: number): string {
  return (Math.round(Math.round(score * 1000) / 10) / 100).toFixed(2)
}

export function scoreLine({ score, band }: Pick<Scorecard, 'score' | 'band'>): string {
  return `${total(score)} / 10 (${band})`
}

export function applicableLine({ applicable }: Scorecard): string | null {
  return applicable && `${points(applicable.score)} / ${applicable.outOf} over the criteria that apply`
}

export function place({
  file,
  line,
  endLine = line,
}: {
  file: string
  line: number
  endLine?: number
}): string {
  return endLine > line ? `${file}:${line}-${endLine}` : `${file}:${line}`
}

export const TABLE_HEADER = ['#', 'Criterion', ...PARAMETERS, 'Raw', 'Cap', 'Score', 'Confidence']

export function tableRow(criterion: Criterion): string[] {
  const levels = PARAMETERS.map((id) => criterion.parameters[id]).map(({ status, level }) =>
    status === 'absent' ? 'SA' : `L${level}`,
  )
  return [
    criterion.id,
    criterion.title,
    ...levels,
    points(criterion.raw),
    criterion.cap ?? '-',
    points(criterion.score) + (criterion.counted === 'alt' ? ' (alt)' : ''),
    criterion.confidence,
  ]
}

export function improvementStep(step: Scorecard['improvements'][number]): string {
  return `${step.criterion} ${step.parameter} L${step.from} to L${step.to}, +${step.gain.toFixed(3)} before caps`
}

export function gapTags(gap: Scorecard['criticalGaps'][number]): string {
  return gap.owasp.length > 0 ? `${gap.id}; OWASP ${gap.owasp.join(', ')}` : gap.id
}

/** Why nothing was scored; null where something was, or where the change itself took the last subject away. */
export function unscoredReason({ unscored, comparison, gate }: Report): Report['unscored'] {
  return comparison?.subjects.length && !gate.failures.some(({ message }) => message === unscored?.reason)
    ? null
    : unscored
}

/** The failures that `unscoredReason` does not already tell. */
export function namedFailures({ gate, unscored }: Report): Failure[] {
  return gate.failures.filter(({ message }) => message !== unscored?.reason)
}

function unscoredVerdict(report: Report): string {
  const { gate, status, comparison } = report
  if (unscoredReason(report) === null) {
    const hidden = comparison?.subjects.some(({ change }) => change === 'unassessable')
    return `${gate.passed ? 'Passed' : 'Failed'}: the agent ${hidden ? 'can no longer be assessed' : 'was removed'}`
  }
  if (gate.passed) return 'Passed: no agent found, which is allowed'
  return status === 'no-agent' ? 'Not scored: no agent found' : 'Not scored: unsupported project'
}

export function verdict(report: Report): string {
  const { gate, score, band, subjects, comparison } = report
  if (score === null || band === null) return unscoredVerdict(report)
  // When a subject comes or goes, the lowest score moves although no subject's did.
  const alike = comparison?.subjects.every((each) => each.score !== null && each.baseScore !== null)
  const was = (alike ? comparison?.base.score : null) ?? score
  const regressions = comparison?.regressions.filter(({ waived }) => !waived).length ?? 0
  const result = [
    scoreLine({ score, band }),
    ...(subjects.length > 1 ? [`the lowest of ${subjects.length}`] : []),
    ...(was === score ? [] : [`${was > score ? 'down' : 'up'} from ${total(was)}`]),
    ...(report.review ? [`reviewed ${total(report.review.score)}`] : []),
    ...(regressions > 0 ? [`with ${count(regressions, 'regression')}`] : []),
  ].join(', ')
  if (!comparison && gate.failures.some(({ check }) => check === 'not-assessed'))
    return `Not compared with the base: ${result}`
  if (!gate.passed) return `Failed: ${result}`
  return gate.checks.length > 0 ? `Passed: ${result}` : `Scored: ${result}`
}

export function gateLine({ gate }: Report): string {
  return gate.checks.length > 0
    ? `The gate asks for: ${gate.checks.join('; ')}.`
    : 'No gate is set, so no score fails.'
}

const SEVERITIES: Finding['severity'][] = ['critical', 'high', 'medium', 'low']

export function mostSevereFirst<Each extends Pick<Finding, 'severity'>>(findings: readonly Each[]): Each[] {
  return findings.toSorted((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
}
