import {
  CONTROLS,
  CRITERIA,
  type Assessment,
  type ControlName,
  type CriterionId,
  type Failure,
  type Report,
  type Scorecard,
} from '../report/schema.js'
import { place, quoted, total } from '../report/wording.js'
import type { Options } from './options.js'

export type Policy = Pick<
  Options,
  'min-score' | 'min-criteria' | 'require' | 'fail-on-critical' | 'allow-no-agent'
>

interface Check {
  check: Failure['check']
  asks: string
  /** Each way in which the subject fails, as the rest of a sentence that starts with its name. */
  failures(card: Scorecard): string[]
}

function minScore(minimum: number): Check {
  return {
    check: 'min-score',
    asks: `score at least ${minimum}`,
    failures: ({ score }) =>
      Number(total(score)) < minimum ? [`scores ${total(score)}, below ${minimum}.`] : [],
  }
}

function minCriterion(id: CriterionId, minimum: number): Check {
  return {
    check: 'min-criteria',
    asks: `${id} at least ${minimum}`,
    failures(card) {
      const criterion = card.criteria.find((candidate) => candidate.id === id)
      const byDefault = criterion?.mechanisms.find(({ role }) => role === 'default')
      if (!criterion || !byDefault) throw new Error(`${id} has no default mechanism`)
      if (byDefault.score >= minimum) return []
      const note = criterion.counted === 'alt' ? ' The table counts a mechanism that is off by default.' : ''
      return [`scores ${byDefault.score} on ${id} (${criterion.title}) by default, below ${minimum}.${note}`]
    },
  }
}

function requireControl(name: ControlName): Check {
  return {
    check: 'require',
    asks: `${name} in place`,
    failures({ controls }) {
      const { status, finding, evidence } = controls[name]
      const citation = evidence.find((item) => 'file' in item)
      const where = citation ? ` See ${quoted(place(citation))}.` : ''
      return status === 'unmet' ? [`lacks ${name}. ${finding}${where}`] : []
    },
  }
}

const NO_CRITICAL_GAP: Check = {
  check: 'fail-on-critical',
  asks: 'no critical gap',
  failures: (card) => card.criticalGaps.map((gap) => `has the critical gap ${gap.id}. ${gap.message}`),
}

function checksOf(policy: Policy): Check[] {
  return [
    ...(policy['min-score'] === undefined ? [] : [minScore(policy['min-score'])]),
    ...CRITERIA.flatMap((id) => {
      const minimum = policy['min-criteria'][id]
      return minimum === undefined ? [] : [minCriterion(id, minimum)]
    }),
    ...CONTROLS.filter((name) => policy.require.includes(name)).map(requireControl),
    ...(policy['fail-on-critical'] ? [NO_CRITICAL_GAP] : []),
  ]
}

function notAssessed({ status, unscored }: Assessment, policy: Policy): Failure[] {
  if (status === 'scored' || (status === 'no-agent' && policy['allow-no-agent'])) return []
  return [{ check: 'not-assessed', subject: null, message: unscored?.reason ?? 'Nothing could be scored.' }]
}

/** Every check applies to every subject. */
export function applyGate(assessment: Assessment, policy: Policy): Report {
  const checks = checksOf(policy)
  const failures = [
    ...notAssessed(assessment, policy),
    ...assessment.subjects.flatMap((card) =>
      checks.flatMap((rule) =>
        rule
          .failures(card)
          .map((how) => ({ check: rule.check, subject: card.id, message: `${quoted(card.name)} ${how}` })),
      ),
    ),
  ]
  return {
    ...assessment,
    gate: { passed: failures.length === 0, checks: checks.map(({ asks }) => asks), failures },
  }
}
