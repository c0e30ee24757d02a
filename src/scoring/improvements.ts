/** Ranks the fixes worth making first. */
import type { Questions } from '../probes/index.js'
import { PARAMETERS, type Level, type ParameterId, type Scorecard } from '../report/schema.js'
import { cappedScore, ceilingOf, points, toLevel, weightOf } from './arithmetic.js'
import { fixFor } from './ladder.js'
import { levelsOf, type RatedCriterion } from './rate.js'
import { ladderFor } from './rubric.js'

const MOST_IMPROVEMENTS = 5

interface Candidate {
  rated: RatedCriterion
  parameter: ParameterId
  from: Level
  to: Level
  fix: string
  /** It lifts a cap, or closes a critical gap. */
  critical: boolean
  /** What the criterion's score would really gain, in thousandths. */
  moves: number
}

function raise(
  rated: RatedCriterion,
  parameter: ParameterId,
  to: Level,
  fix: string,
  lifts?: string,
): Candidate {
  const levels = levelsOf(rated.byDefault)
  const from = levels[parameter]
  const caps = rated.byDefault.caps.map((cap) => cap.id).filter((id) => id !== lifts)
  const moves = cappedScore({ ...levels, [parameter]: to }, caps) - rated.counted.score
  const closesGap = rated.rubric.criticalBlastRadius === true && parameter === 'B' && from === 0
  return { rated, parameter, from, to, fix, moves, critical: lifts !== undefined || closesGap }
}

function liftCaps(rated: RatedCriterion): Candidate[] {
  const { caps, ratings } = rated.byDefault
  return caps.map(({ id, parameter, fix }) =>
    raise(rated, parameter, toLevel(ratings[parameter].level + 1), fix, id),
  )
}

function climbLadders(rated: RatedCriterion, inquiry: Questions): Candidate[] {
  const { ratings } = rated.byDefault
  return PARAMETERS.flatMap((parameter) => {
    const { level, blocked, obstacles } = ratings[parameter]
    // Advice needs a known obstacle, and there is no widening a control that does not exist.
    const noControl = ratings.S.level === 0 && (parameter === 'C' || parameter === 'D')
    if (blocked || noControl || obstacles.every(({ outcome }) => outcome === 'not-applicable')) return []
    const ladder = ladderFor(rated.rubric, parameter, inquiry.kind)
    const next = ladder.levels.findIndex((each, index) => index > level && 'when' in each)
    const to = toLevel(Math.max(next, ladder.aim ?? 0))
    const fix = fixFor(ladder, to, inquiry)
    return fix && to <= ceilingOf(parameter, ratings.S.level) ? [raise(rated, parameter, to, fix)] : []
  })
}

function switchOn(rated: RatedCriterion): Candidate[] {
  const { alternative, byDefault, counted } = rated
  if (!alternative) return []
  const { level: from, next: fix } = alternative.ratings.D
  const { ratings, score } = alternative.ifOn
  const critical =
    rated.rubric.criticalBlastRadius === true && byDefault.ratings.B.level === 0 && ratings.B.level > 0
  return fix
    ? [{ rated, parameter: 'D', from, to: ratings.D.level, fix, critical, moves: score - counted.score }]
    : []
}

export function improvementsFor(criteria: RatedCriterion[], inquiry: Questions): Scorecard['improvements'] {
  const liftsCap = ({ rated, fix }: Candidate): number =>
    Number(rated.byDefault.caps.some((cap) => cap.fix === fix))
  const ranked = criteria
    .flatMap((rated) => [...liftCaps(rated), ...switchOn(rated), ...climbLadders(rated, inquiry)])
    .filter(({ from, to, critical, moves }) => to > from && (critical || moves > 0))
    .sort(
      (a, b) =>
        liftsCap(b) - liftsCap(a) ||
        Number(b.critical) - Number(a.critical) ||
        b.moves - a.moves ||
        a.rated.counted.score - b.rated.counted.score,
    )
  const chosen: Candidate[] = []
  for (const candidate of ranked) {
    if (chosen.every(({ rated, fix }) => rated !== candidate.rated && fix !== candidate.fix))
      chosen.push(candidate)
  }
  return chosen.slice(0, MOST_IMPROVEMENTS).map(({ rated, parameter, from, to, fix }) => ({
    criterion: rated.rubric.id,
    parameter,
    from,
    to,
    gain: points(weightOf(parameter) * (to - from)),
    fix,
  }))
}
