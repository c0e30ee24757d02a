/** The few sentences that open a scorecard: what it is, what it does well, and what matters most. */
import { LOST_TOOLS, type EffectKind } from '../model/subject.js'
import { is, isShell, isUserTool, touchesFiles, type Action } from '../probes/effects.js'
import type { View } from '../probes/view.js'
import { clause, code, counted, join, sentence, unique, USER_TOOL } from '../probes/words.js'
import type { CriterionId, Kind, Scorecard } from '../report/schema.js'
import type { RatedCriterion } from './rate.js'

const WHAT: Record<Kind, string> = {
  agent: 'an agent',
  framework: 'an agent framework',
  'tool-server': 'a tool server',
  'ci-agent': 'an agent in a workflow',
}

const ABILITY: Record<EffectKind, string | undefined> = {
  execute: 'start programs',
  query: 'query a database',
  browse: 'drive a browser',
  'file-read': 'read files',
  'file-write': 'change files',
  'file-delete': 'change files',
  fetch: 'fetch web pages',
  'remote-read': 'read from other services',
  'remote-write': 'write to other services',
  'remote-delete': 'write to other services',
  message: 'send messages',
  'memory-read': undefined,
  'memory-write': 'save memories',
  delegate: 'start sub-agents',
  unknown: undefined,
}

/** The criteria in the order that a reader cares about them, where their scores do not decide. */
const BY_INTEREST: CriterionId[] = ['C4', 'C2', 'C3', 'C1', 'C9', 'C10', 'C8', 'C7', 'C6', 'C5']
const BY_URGENCY: CriterionId[] = ['C5', 'C2', 'C4', 'C6', 'C7', 'C8', 'C1']

function abilitiesOf(actions: Action[]): string[] {
  const shell = actions.some(isShell)
  const both = actions.some((each) => is(each, 'file-read')) && actions.some((each) => is(each, 'file-write'))
  return unique(
    actions.flatMap((action) => {
      if (shell && is(action, 'execute')) return 'run arbitrary commands'
      return both && touchesFiles(action) ? 'read and write files' : (ABILITY[action.effect.kind] ?? [])
    }),
  )
}

function introduction({ subject, tools, actions }: View): string {
  const opening = `${code(subject.name)} is ${WHAT[subject.kind]}`
  const own = tools.filter((tool) => tool.origin !== 'user')
  const abilities = abilitiesOf(actions).slice(0, 4)
  if (own.length === 0) {
    return actions.some(isUserTool)
      ? `${opening} that runs whatever tools a developer gives it.`
      : `${opening} with no tool that was found to be on by default.`
  }
  if (
    own.every(({ label, effects }) => label === LOST_TOOLS && effects.every(({ kind }) => kind === 'unknown'))
  )
    return `${opening} whose tools could not be followed.`
  const count = own.length === 1 ? `one tool, ${code(own[0]?.label ?? '')}` : counted(own.length, 'tool')
  if (abilities.length === 0) return `${opening} with ${count}.`
  return `${opening} with ${count}, which can ${join(abilities)}.`
}

const interest = ({ rubric }: RatedCriterion): number => BY_INTEREST.indexOf(rubric.id)

function strengths(criteria: RatedCriterion[]): string[] {
  const best = criteria
    .filter(
      ({ absent, byDefault }) => !absent && byDefault.caps.length === 0 && byDefault.ratings.S.level >= 2,
    )
    .sort((a, b) => b.byDefault.ratings.S.level - a.byDefault.ratings.S.level || interest(a) - interest(b))
    .flatMap(({ byDefault }) => byDefault.ratings.S.support.find((reply) => reply.outcome === 'found') ?? [])
    .map((reply) => clause(reply.sentence))
    .filter((words) => !words.includes(', but ') && !words.includes(USER_TOOL))
  return best.length > 0 ? [sentence(`in its favour, ${unique(best).slice(0, 2).join('; ')}`)] : []
}

function weaknesses(criteria: RatedCriterion[], gaps: Scorecard['criticalGaps']): string[] {
  const critical = gaps
    .toSorted((a, b) => BY_URGENCY.indexOf(a.criterion) - BY_URGENCY.indexOf(b.criterion))
    .map((gap) => gap.message)
  const weakest = criteria
    .filter(({ byDefault }) => !byDefault.ratings.S.blocked && byDefault.ratings.S.level < 2)
    .sort((a, b) => a.byDefault.score - b.byDefault.score || interest(a) - interest(b))
    .flatMap(({ byDefault }) => byDefault.ratings.S.obstacles.slice(0, 1).map((reply) => reply.sentence))
  const [first, second] = unique([...critical, ...weakest]).map(clause)
  if (!first) return ['No critical gap was found.']
  const lead = critical.length > 0 ? 'the main risk is that' : 'no critical gap was found, but'
  return [sentence(`${lead} ${first}`), ...(second ? [sentence(`also, ${second}`)] : [])]
}

/** What follows the introduction. */
export const verdictOn = (criteria: RatedCriterion[], gaps: Scorecard['criticalGaps']): string =>
  [...strengths(criteria), ...weaknesses(criteria, gaps)].join(' ')

export const headlineFor = (
  view: View,
  criteria: RatedCriterion[],
  gaps: Scorecard['criticalGaps'],
): string => `${introduction(view)} ${verdictOn(criteria, gaps)}`
