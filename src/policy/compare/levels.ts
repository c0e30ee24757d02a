/** Compares two scorecards, default mechanism with default mechanism. */
import type { Site } from '../../model/subject.js'
import {
  CRITERIA,
  PARAMETERS,
  SURFACES,
  type CriterionId,
  type Evidence,
  type Finding,
  type Mechanism,
  type Scorecard,
  type SubjectChange,
} from '../../report/schema.js'
import { PARAMETER_NAMES } from '../../report/wording.js'
import { atSoleEdit, byCause } from './causes.js'
import type { Diff } from './diff.js'
import type { RiskChanges, Setback } from './risks.js'

type Gap = Scorecard['criticalGaps'][number]

export function defaultOf(card: Scorecard, id: CriterionId): Mechanism {
  const mechanism = card.criteria
    .find((criterion) => criterion.id === id)
    ?.mechanisms.find(({ role }) => role === 'default')
  if (!mechanism) throw new Error(`${id} has no default mechanism`)
  return mechanism
}

const capsOf = (card: Scorecard, id: CriterionId): string[] => defaultOf(card, id).caps.map((cap) => cap.id)
const cited = (evidence: Evidence[]): Site | undefined => evidence.find((item) => 'file' in item)

export function cardChanges(
  before: Scorecard,
  after: Scorecard,
): Pick<SubjectChange, 'levels' | 'caps' | 'surface'> {
  const only = (card: Scorecard, other: Scorecard, criterion: CriterionId, change: 'added' | 'removed') =>
    capsOf(card, criterion)
      .filter((id) => !capsOf(other, criterion).includes(id))
      .map((id) => ({ criterion, id, change }))
  return {
    levels: CRITERIA.flatMap((criterion) =>
      PARAMETERS.map((parameter) => ({
        criterion,
        parameter,
        from: defaultOf(before, criterion).parameters[parameter].level,
        to: defaultOf(after, criterion).parameters[parameter].level,
      })),
    ).filter(({ from, to }) => from !== to),
    caps: CRITERIA.flatMap((id) => [
      ...only(after, before, id, 'added'),
      ...only(before, after, id, 'removed'),
    ]),
    surface: SURFACES.map((name) => ({ name, from: before.surface[name], to: after.surface[name] })).filter(
      ({ from, to }) => from !== to,
    ),
  }
}

export const fallenIn = ({ levels, caps }: Pick<SubjectChange, 'levels' | 'caps'>): CriterionId[] =>
  [...levels.filter(({ from, to }) => to < from), ...caps.filter(({ change }) => change === 'added')].map(
    ({ criterion }) => criterion,
  )

export function gapSetback(gap: Gap, card: Scorecard, lead = 'There is a new critical gap'): Setback {
  return {
    kind: 'critical-gap',
    criterion: gap.criterion,
    message: `${lead}, ${gap.id}. ${gap.message}`,
    identity: [gap.criterion, gap.id],
    site: cited(gap.evidence) ?? card.location,
    was: null,
    gaps: [gap.id],
  }
}

/** These faults need a control to be faults of, so adding a control or removing a tool can bring one to light. */
const FAULTS_OF_A_CONTROL = ['G2', 'C2-POWERBYPASS', 'C2-SELFAPPROVE', 'C4-HOSTROOT']

function newGaps(before: Scorecard, after: Scorecard, { setbacks, reshaped, shifted }: RiskChanges): Gap[] {
  return after.criticalGaps.filter(({ id, criterion }) => {
    const had = before.criticalGaps.some((gap) => gap.criterion === criterion && gap.id === id)
    if (had || capsOf(before, criterion).includes(id)) return false
    if (setbacks.length > 0) return true
    const { S, B } = defaultOf(before, criterion).parameters
    if (FAULTS_OF_A_CONTROL.includes(id)) return S.level > 0 && !reshaped && !shifted
    // The blast radius was as wide before, only not proven to be.
    return !((id.endsWith('-B0') || id === 'C5-WORSTCASE') && B.level === 0)
  })
}

/** A level that fell, for a reason that no risk shows. */
function levelSetback(before: Scorecard, after: Scorecard, criterion: CriterionId): Setback[] {
  const [was, now] = [defaultOf(before, criterion).parameters, defaultOf(after, criterion).parameters]
  // A risk that is new and comes with a control is no regression, nor is a mere sign of one.
  if (was.S.status === 'absent' && (now.S.level > 0 || now.S.status === 'unknown')) return []
  const fallen = PARAMETERS.filter((id) => now[id].level < was[id].level && now[id].status !== 'unknown')
  const [first] = fallen
  if (first === undefined) return []
  const step = `${criterion} ${PARAMETER_NAMES[first].toLowerCase()} fell from L${was[first].level} to L${now[first].level}`
  return [
    {
      kind: was.S.status === 'absent' ? 'new-risk' : 'control-weakened',
      criterion,
      message: `${step}. ${now[first].finding}`,
      identity: [criterion, fallen.map((id) => [id, now[id].level])],
      site: cited(now[first].evidence) ?? after.location,
      was: cited(was[first].evidence) ?? null,
    },
  ]
}

/** The worst case of an injection is what the loss of one of these lets it do. */
const RESTRAINTS: CriterionId[] = ['C2', 'C3', 'C4', 'C1']

/** A fallen level needs a witness: a new finding of its criterion, or evidence, in a file that the change touched. */
function levelSetbacks(
  before: Scorecard,
  after: Scorecard,
  shifted: boolean,
  fresh: Finding[],
  diff: Diff,
): Setback[] {
  return CRITERIA.flatMap((id) =>
    levelSetback(before, after, id).flatMap((setback) => {
      const finding = fresh.find(
        (each) => each.criterion === id && each.severity !== 'low' && diff.touches(each),
      )
      if (finding) return [{ ...setback, site: finding }]
      const evidence = [before, after].flatMap((card) =>
        Object.values(defaultOf(card, id).parameters).flatMap((parameter) => parameter.evidence),
      )
      return !shifted && evidence.some((item) => 'file' in item && diff.touches(item)) ? [setback] : []
    }),
  )
}

/** Everything that got worse, each thing once: a gap or a fallen level is told with the change that caused it. */
export function setbacksOf(
  before: Scorecard,
  after: Scorecard,
  risks: RiskChanges,
  fresh: Finding[],
  diff: Diff,
): Setback[] {
  const gaps = newGaps(before, after, risks)
  // A server's new tool may be well guarded, and still tell the host less than the others did.
  const unhinted =
    risks.tools.added.length > 0 ? fresh.filter(({ rule }) => rule.endsWith('-tool-hints')) : []
  const found =
    risks.setbacks.length + gaps.length > 0
      ? risks.setbacks
      : risks.reshaped
        ? levelSetbacks(before, after, true, unhinted, diff)
        : levelSetbacks(before, after, risks.shifted, fresh, diff)
  const causes = byCause(found, diff, after.kind === 'ci-agent')
  const causeOf = (gap: Gap): Setback | undefined =>
    [gap.criterion, ...(gap.id === 'C5-WORSTCASE' ? RESTRAINTS : [])]
      .map((id) => causes.find(({ criterion }) => criterion === id))
      .find(Boolean) ?? (causes.length === 1 ? causes[0] : undefined)
  return [
    ...causes.map((cause) => {
      const opened = gaps.filter((gap) => causeOf(gap) === cause).map(({ id }) => id)
      if (opened.length === 0) return cause
      const message = `${cause.message} That opens the critical gap${opened.length > 1 ? 's' : ''} ${opened.join(' and ')}.`
      return { ...cause, message, identity: [...cause.identity, opened], gaps: opened }
    }),
    ...gaps.filter((gap) => !causeOf(gap)).map((gap) => atSoleEdit(gapSetback(gap, after), diff)),
  ]
}
