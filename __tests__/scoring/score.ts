/** Scores one hand-built subject, and reads the result in short forms. */
import type { Subject } from '../../src/model/subject.js'
import { PARAMETERS, type CriterionId, type Mechanism } from '../../src/report/schema.js'
import { scoreSubjects } from '../../src/scoring/index.js'
import { subject, TEXTS } from '../support/subject.js'

const MARKS: Record<string, string> = { absent: 'A', unknown: '?' }

/** S, C, D and B as four characters. */
export const levelsIn = ({ parameters }: Pick<Mechanism, 'parameters'>): string =>
  PARAMETERS.map((id) => MARKS[parameters[id].status] ?? parameters[id].level).join('')

export function score(facts: Partial<Subject>, texts = TEXTS) {
  const { scorecards, findings, rules } = scoreSubjects([subject(facts)], texts)
  const [card] = scorecards
  if (!card) throw new Error('no scorecard')
  const criterion = (id: CriterionId) => {
    const found = card.criteria.find((each) => each.id === id)
    if (!found) throw new Error(`no ${id}`)
    return found
  }
  return {
    card,
    findings,
    rules,
    criterion,
    levels: (id: CriterionId) => levelsIn(criterion(id)),
    caps: card.criteria.flatMap((each) => each.caps),
    gaps: card.criticalGaps.map((gap) => gap.id),
    lines: (rule: string) =>
      findings.filter((finding) => finding.rule === rule).map((finding) => finding.line),
  }
}
