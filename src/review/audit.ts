/** Decides which of a review's ratings still hold, and scores it with the measured level in place of the rest. */
import {
  PARAMETERS,
  type CheckedEvidence,
  type CheckedRating,
  type CriterionId,
  type Mechanism,
  type ParameterId,
  type Review,
  type Scorecard,
} from '../report/schema.js'
import {
  bandOf,
  cappedScore,
  ceilingOf,
  lowestCap,
  points,
  roundTotal,
  sum,
  toLevel,
  type Levels,
} from '../scoring/arithmetic.js'
import { byParameter } from '../scoring/rate.js'
import { loadRubric, OPT_IN_CAP } from '../scoring/rubric.js'
import { checkCitation, type Sides } from './citations.js'
import type { Citation, Search, StatedMechanism, StatedRating, StatedReview } from './scorecard.js'
import { searcher } from './searches.js'

const WORST_CASE = 'C5-WORSTCASE'

interface Scored {
  role: Mechanism['role']
  caps: string[]
  score: number
}

function scored(id: CriterionId, role: Scored['role'], levels: Levels, stated: string[]): Scored {
  const caps = [
    ...stated,
    ...(role === 'alt' ? [OPT_IN_CAP] : []),
    ...(id === 'C5' && role === 'default' && levels.B === 0 ? [WORST_CASE] : []),
  ]
  return { role, caps, score: cappedScore(levels, caps) }
}

/** The alternative counts only where it beats the default. */
const counted = (mechanisms: Scored[]): Scored => mechanisms.reduce((a, b) => (b.score > a.score ? b : a))

/** Nothing may be gone, and something must be shown: for an absence, every search. */
function holds({ absent, evidence }: StatedRating, checked: CheckedEvidence[]): boolean {
  const shown = checked.map(({ status }) => status === 'held' || status === 'moved')
  if (checked.some(({ status }) => status === 'gone')) return false
  return absent ? evidence.every((item, index) => 'file' in item || shown[index]) : shown.includes(true)
}

/** A cap has no evidence of its own, so it stands or falls with the parameter that it bears on. */
function parameterOf(cap: string): ParameterId {
  const caps = loadRubric().criteria.flatMap((criterion) => criterion.caps)
  return (cap.includes('-') ? caps.find(({ id }) => id === cap)?.parameter : undefined) ?? 'D'
}

function today(
  criterion: CriterionId,
  { role, ratings, caps }: StatedMechanism,
  evidence: Record<ParameterId, CheckedEvidence[]>,
  measured: Mechanism | undefined,
): Scored & { ratings: CheckedRating[] } {
  const held = byParameter((id) => holds(ratings[id], evidence[id]))
  const own = byParameter((id) => {
    if (held[id]) return ratings[id]
    const { level = 0, status } = measured?.parameters[id] ?? {}
    return { level, absent: status === 'absent' }
  })
  const levels = byParameter((id) =>
    own[id].absent ? own[id].level : toLevel(Math.min(own[id].level, ceilingOf(id, own.S.level))),
  )
  const applied = [
    ...caps.filter((cap) => held[parameterOf(cap)]),
    ...(measured?.caps ?? []).map(({ id }) => id).filter((cap) => !held[parameterOf(cap)]),
  ]
  return {
    ...scored(criterion, role, levels, applied),
    ratings: PARAMETERS.map((parameter) => ({
      criterion,
      parameter,
      mechanism: role,
      status: held[parameter] ? 'held' : 'lapsed',
      stated: ratings[parameter].level,
      level: levels[parameter],
      evidence: evidence[parameter],
    })),
  }
}

export type Audit = Pick<Review, 'statedScore' | 'score' | 'band' | 'criteria' | 'ratings'>

/** Without a measured card, a lapsed rating earns nothing. */
export async function audit(review: StatedReview, sides: Sides, card: Scorecard | undefined): Promise<Audit> {
  const search = searcher(sides.head)
  const known = new Map<string, CheckedEvidence>()
  async function check(item: Citation | Search): Promise<CheckedEvidence> {
    const key = JSON.stringify(item)
    const result = known.get(key) ?? (await ('search' in item ? search(item) : checkCitation(item, sides)))
    known.set(key, result)
    return result
  }

  const criteria: { id: CriterionId; stated: Scored; now: ReturnType<typeof today>[] }[] = []
  for (const { id, mechanisms } of review.criteria) {
    const measured = card?.criteria.find((each) => each.id === id)?.mechanisms ?? []
    const now = []
    for (const mechanism of mechanisms) {
      const evidence = byParameter((): CheckedEvidence[] => [])
      for (const name of PARAMETERS)
        for (const item of mechanism.ratings[name].evidence) evidence[name].push(await check(item))
      now.push(
        today(
          id,
          mechanism,
          evidence,
          measured.find(({ role }) => role === mechanism.role),
        ),
      )
    }
    const stated = mechanisms.map(({ role, ratings, caps }) =>
      scored(
        id,
        role,
        byParameter((name) => ratings[name].level),
        caps,
      ),
    )
    criteria.push({ id, stated: counted(stated), now })
  }

  const total = roundTotal(sum(criteria.map(({ now }) => counted(now).score)))
  return {
    statedScore: points(roundTotal(sum(criteria.map(({ stated }) => stated.score)))),
    score: points(total),
    band: bandOf(total),
    criteria: criteria.map(({ id, stated, now }) => ({
      id,
      statedScore: points(stated.score),
      score: points(counted(now).score),
      defaultScore: points(now[0]?.score ?? 0),
      counted: counted(now).role,
      cap: lowestCap(counted(now).caps),
    })),
    ratings: criteria.flatMap(({ now }) => now.flatMap(({ ratings }) => ratings)),
  }
}
