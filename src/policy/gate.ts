import {
  CONTROLS,
  CRITERIA,
  type Assessment,
  type Comparison,
  type ControlName,
  type CriterionId,
  type Failure,
  type Report,
  type Review,
  type Scorecard,
} from '../report/schema.js'
import { place, quoted, total } from '../report/wording.js'
import { isNamed } from './names.js'
import type { Options } from './options.js'
import type { Policy } from './policy.js'
import { applyWaivers, type Gap } from './waivers.js'

interface Check {
  check: Failure['check']
  asks: string
  /** Each way in which the subject fails, as the rest of a sentence that starts with its name. */
  failures(card: Scorecard, review: Review | undefined): string[]
}

function minScore(minimum: number): Check {
  return {
    check: 'min-score',
    asks: `score at least ${minimum}`,
    failures(card, review) {
      const score = total((review ?? card).score)
      return Number(score) < minimum
        ? [`scores ${score}${review ? ' as reviewed' : ''}, below ${minimum}.`]
        : []
    },
  }
}

function minCriterion(id: CriterionId, minimum: number): Check {
  return {
    check: 'min-criteria',
    asks: `${id} at least ${minimum}`,
    failures(card, review) {
      const reviewed = review?.criteria.find((candidate) => candidate.id === id)?.defaultScore
      if (reviewed !== undefined)
        return reviewed < minimum
          ? [`scores ${reviewed} on ${id} by default, as reviewed, below ${minimum}.`]
          : []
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

function noCriticalGap(waived: ReadonlySet<Gap>): Check {
  return {
    check: 'fail-on-critical',
    asks: 'no critical gap',
    failures: ({ criticalGaps }) =>
      criticalGaps
        .filter((gap) => !waived.has(gap))
        .map((gap) => `has the critical gap ${gap.id}. ${gap.message}`),
  }
}

function checksOf(options: Options, waived: ReadonlySet<Gap>): Check[] {
  return [
    ...(options['min-score'] === undefined ? [] : [minScore(options['min-score'])]),
    ...CRITERIA.flatMap((id) => {
      const minimum = options['min-criteria'][id]
      return minimum === undefined ? [] : [minCriterion(id, minimum)]
    }),
    ...CONTROLS.filter((name) => options.require.includes(name)).map(requireControl),
    ...(options['fail-on-critical'] ? [noCriticalGap(waived)] : []),
  ]
}

/** Base against head; or why the base could not be read; or null where there is no base. */
export type Change = Comparison | { unavailable: string } | null

function notAssessed(
  { status, unscored }: Assessment,
  options: Options,
  comparison: Comparison | null,
  hasChecks: boolean,
): Failure[] {
  if (status === 'scored' || (status === 'no-agent' && options['allow-no-agent'])) return []
  // The last subject was deleted, or its loss fails a check, which is then the one thing said.
  const accounted = comparison?.subjects.every(({ change }) => change === 'removed' || hasChecks)
  if (comparison?.subjects.length && accounted) return []
  return [{ check: 'not-assessed', subject: null, message: unscored?.reason ?? 'Nothing could be scored.' }]
}

function regressionFailures(change: Change): Failure[] {
  if (change === null) return []
  if ('unavailable' in change)
    return [
      { check: 'not-assessed', subject: null, message: `The base could not be read. ${change.unavailable}` },
    ]
  return change.regressions
    .filter(({ waived }) => !waived)
    .map(({ id, subject, message, location }) => ({
      check: 'fail-on-regression',
      subject,
      message: `${message} (${location ? `${quoted(place(location))}, ` : ''}${quoted(id)})`,
    }))
}

/**
 * A subject that went out of sight has not met its thresholds, though others remain or none is allowed. Where only a
 * part did, that part earns nothing, but it cannot show a critical gap either.
 */
function outOfSight(comparison: Comparison | null, evenInPart: boolean): Failure[] {
  const hidden = comparison?.subjects.filter(({ change }) => change === 'unassessable') ?? []
  return (comparison?.regressions ?? [])
    .filter(({ kind, waived }) => kind === 'unassessable' && !waived)
    .filter(({ subject }) => evenInPart || hidden.some(({ id }) => id === subject))
    .map(({ subject, message }) => ({ check: 'not-assessed', subject, message }))
}

function notesOn(
  change: Change,
  { options, perSubject }: Policy,
  isUsed: (name: string) => boolean,
): string[] {
  const guarding = options['fail-on-regression']
  return [
    ...(guarding && change === null
      ? ['There is no base to compare with, so nothing can be a regression.']
      : []),
    ...(!guarding && change && 'unavailable' in change
      ? [`Nothing was compared. ${change.unavailable}`]
      : []),
    ...perSubject
      .filter(([name]) => !isUsed(name))
      .map(([name]) => `\`per-subject\` names ${quoted(name)}, which is no subject’s id.`),
  ]
}

/** `today` is a day in UTC, for the waivers. */
export function applyGate(
  assessment: Assessment,
  policy: Policy,
  change: Change = null,
  today = new Date().toISOString().slice(0, 10),
): Report {
  const { options, perSubject, origin, headError } = policy
  const compared = change && 'base' in change ? change : null
  const waived = applyWaivers(options.waivers, assessment, compared, today)
  const comparison = compared && {
    ...compared,
    regressions: compared.regressions.map((each) => ({ ...each, waived: waived.regressions.has(each) })),
  }
  const named = (name: string): Scorecard[] =>
    assessment.subjects.filter((card) => isNamed(card, name, compared))
  const asks = (each: Options): string[] => checksOf(each, waived.gaps).map((check) => check.asks)
  const thresholdFailures = (card: Scorecard): Failure[] => {
    const own = perSubject.find(([name]) => named(name).includes(card))?.[1] ?? options
    const { review } = assessment
    return checksOf(own, waived.gaps).flatMap((rule) =>
      rule
        .failures(card, review?.gated && review.subject === card.id ? review : undefined)
        .map((how) => ({ check: rule.check, subject: card.id, message: `${quoted(card.name)} ${how}` })),
    )
  }

  const guarding = options['fail-on-regression'] && change !== null
  const hasThresholds = asks(options).length + perSubject.length > 0
  const failures: Failure[] = [
    ...notAssessed(assessment, options, compared, guarding || hasThresholds),
    ...(hasThresholds && !guarding ? outOfSight(comparison, options['fail-on-critical']) : []),
    ...(guarding ? regressionFailures(comparison ?? change) : []),
    ...assessment.subjects.flatMap(thresholdFailures),
    ...(headError === undefined ? [] : [{ check: 'config' as const, subject: null, message: headError }]),
  ]
  const checks = [
    ...(guarding ? ['no regression'] : []),
    ...asks(options),
    ...perSubject.map(([name, own]) => `for ${quoted(name)}: ${asks(own).join(', ') || 'no threshold'}`),
  ]
  return {
    ...assessment,
    comparison,
    policy: {
      ...origin,
      notes: [...origin.notes, ...notesOn(change, policy, (name) => named(name).length > 0)],
    },
    waivers: waived.states,
    gate: { passed: failures.length === 0, checks, failures },
  }
}
