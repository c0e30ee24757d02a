/** Rates one criterion: its default mechanism, and the opt-in one if that is stronger. */
import type { Fact } from '../model/subject.js'
import type { Questions, Reply } from '../probes/index.js'
import { answer, at } from '../probes/probe.js'
import { list, say } from '../probes/words.js'
import { PARAMETERS, type ParameterId } from '../report/schema.js'
import { cappedScore, ceilingOf, type Levels } from './arithmetic.js'
import { evaluate, fill, reasons } from './condition.js'
import { absentRating, climb, type Rating } from './ladder.js'
import { ladderFor, OPT_IN_CAP, type CriterionRubric } from './rubric.js'

export interface AppliedCap {
  id: string
  reason: string
  replies: Reply[]
  parameter: ParameterId
  fix: string
}

export interface RatedMechanism {
  name: string
  ratings: Record<ParameterId, Rating>
  caps: AppliedCap[]
  /** In thousandths. */
  score: number
}

export interface RatedCriterion {
  rubric: CriterionRubric
  absent: boolean
  byDefault: RatedMechanism
  /** `ifOn` is what the criterion would be rated with these controls on by default. */
  alternative?: RatedMechanism & { ifOn: RatedMechanism }
  counted: RatedMechanism
}

export const byParameter = <T>(value: (id: ParameterId) => T): Record<ParameterId, T> => ({
  S: value('S'),
  C: value('C'),
  D: value('D'),
  B: value('B'),
})

export const levelsOf = ({ ratings }: Pick<RatedMechanism, 'ratings'>): Levels =>
  byParameter((id) => ratings[id].level)

function mechanism(name: string, ratings: RatedMechanism['ratings'], caps: AppliedCap[]): RatedMechanism {
  const score = cappedScore(
    levelsOf({ ratings }),
    caps.map((cap) => cap.id),
  )
  return { name, ratings, caps, score }
}

function capsOn(rubric: CriterionRubric, inquiry: Questions): AppliedCap[] {
  return rubric.caps.flatMap(({ id, when, parameter, reason, fix }) => {
    const tree = evaluate(when, inquiry)
    if (tree.verdict !== 'true') return []
    const replies = reasons(tree)
    const words = reason ? fill(reason, inquiry) : (replies[0]?.sentence ?? '')
    return [{ id, parameter, replies, reason: words, fix: fill(fix, inquiry) }]
  })
}

function rateMechanism(name: string, rubric: CriterionRubric, inquiry: Questions): RatedMechanism {
  const ladder = (id: ParameterId) => ladderFor(rubric, id, inquiry.kind)
  const strength = climb(ladder('S'), inquiry, 4)
  const ratings = byParameter((id) =>
    id === 'S' ? strength : climb(ladder(id), inquiry, ceilingOf(id, strength.level)),
  )
  return mechanism(name, ratings, capsOn(rubric, inquiry))
}

function isStronger(candidate: RatedMechanism, byDefault: RatedMechanism): boolean {
  const [on, off] = [levelsOf(candidate), levelsOf(byDefault)]
  return on.S >= off.S && PARAMETERS.some((id) => id !== 'D' && on[id] > off[id])
}

function shipsOff(enabled: Fact[]): Reply {
  const settings = enabled.flatMap((fact) => fact.setting?.name ?? [])

  const cited = enabled.map((fact) => (fact.setting ? at(fact, fact.setting.site) : fact))
  const words =
    settings.length > 0
      ? `${say(enabled, '{is|are} off until someone sets')} ${list(settings)}`
      : enabled.every((fact) => 'unfollowed' in fact)
        ? say(enabled, '{was|were} not seen to be used as the program ships')
        : say(enabled, '{is|are} off until someone enables {it|them}')
  return { ...answer('found', words, cited), search: 'controls that ship switched off' }
}

function rateAlternative(
  rubric: CriterionRubric,
  inquiry: Questions,
  byDefault: RatedMechanism,
): RatedCriterion['alternative'] {
  const { inquiry: switched, enabled } = inquiry.switchedOn(rubric.optIn)
  if (enabled.length === 0) return undefined
  const ifOn = rateMechanism(`opt-in ${list(enabled)}`, rubric, switched)
  if (!isStronger(ifOn, byDefault)) return undefined

  const off = shipsOff(enabled)
  const fix = enabled.some((fact) => 'aroundProgram' in fact)
    ? 'Have the program start a container for the code that it runs, so that nobody has to choose the image.'
    : `Switch ${list(enabled)} on by default.`
  const D: Rating = { level: 0, status: 'verified', support: [], obstacles: [off], blocked: false, next: fix }
  const cap: AppliedCap = { id: OPT_IN_CAP, reason: off.sentence, replies: [off], parameter: 'D', fix }
  return { ...mechanism(ifOn.name, { ...ifOn.ratings, D }, [cap, ...ifOn.caps]), ifOn }
}

export function rateCriterion(rubric: CriterionRubric, inquiry: Questions): RatedCriterion {
  const name = 'default configuration'
  const { absent } = rubric
  if (absent && (absent.servers || inquiry.kind !== 'tool-server')) {
    const tree = evaluate(absent.when, inquiry)
    if (tree.verdict === 'true') {
      const none = mechanism(
        name,
        byParameter(() => absentRating(tree)),
        [],
      )
      return { rubric, absent: true, byDefault: none, counted: none }
    }
  }
  const byDefault = rateMechanism(name, rubric, inquiry)
  const alternative = rateAlternative(rubric, inquiry, byDefault)
  const counted = alternative && alternative.score > byDefault.score ? alternative : byDefault
  return { rubric, absent: false, byDefault, alternative, counted }
}
