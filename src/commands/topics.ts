/** What `explain` can be asked about. */
import { UsageError } from '../errors.js'
import { hint } from '../policy/values.js'
import {
  CONTROLS,
  PARAMETERS,
  type ControlName,
  type CriterionId,
  type ParameterId,
  type Rule,
} from '../report/schema.js'
import { PARAMETER_NAMES, quoted } from '../report/wording.js'
import { loadRubric, settingsRules } from '../scoring/rubric.js'

export type Topic = { id: string; title: string } & (
  | { type: 'criterion'; criterion: CriterionId; parameters: readonly ParameterId[] }
  | { type: 'parameter'; parameter: ParameterId }
  | { type: 'cap' }
  | { type: 'rule'; rule: Omit<Rule, 'owasp'>; about: 'code' | 'workflows' | 'settings' }
  | { type: 'control'; control: ControlName }
)

export function allTopics(): Topic[] {
  const { method, criteria } = loadRubric()
  const rulesOf = (all: typeof criteria) =>
    all.flatMap(({ id: criterion, rules }) => rules.map((rule) => ({ ...rule, criterion })))
  const rules = [
    ['code', rulesOf(criteria)],
    ['workflows', rulesOf(loadRubric('ci-agent').criteria)],
    ['settings', Object.values(settingsRules())],
  ] as const
  return [
    ...criteria.flatMap(({ id: criterion, title, criticalBlastRadius }): Topic[] => {
      const one = (id: string, parameter: ParameterId): Topic => ({
        type: 'criterion',
        id,
        title: `${title}: ${PARAMETER_NAMES[parameter]}`,
        criterion,
        parameters: [parameter],
      })
      return [
        { type: 'criterion', id: criterion, title, criterion, parameters: PARAMETERS },
        ...PARAMETERS.map((parameter) => one(`${criterion}.${parameter}`, parameter)),
        ...(criticalBlastRadius ? [one(`${criterion}-B0`, 'B')] : []),
      ]
    }),
    ...PARAMETERS.map((id): Topic => ({ type: 'parameter', id, title: PARAMETER_NAMES[id], parameter: id })),
    ...method.caps.map(({ id, meaning }): Topic => ({ type: 'cap', id, title: meaning })),
    ...rules.flatMap(([about, each]) =>
      each.map((rule): Topic => ({ type: 'rule', id: rule.id, title: rule.title, rule, about })),
    ),
    ...CONTROLS.map((id): Topic => ({
      type: 'control',
      id,
      title: method.controls[id].meaning,
      control: id,
    })),
  ]
}

const folded = (name: string): string => name.toLowerCase().replace(/[^a-z\d]/g, '')

/** `C2.S` may be written `c2-s` or `C2.strength`, and a criterion may go by its title. */
export function findTopic(typed: string): Topic {
  const short = PARAMETERS.reduce(
    (name, id) => name.replace(new RegExp(`^(c\\d+|)${folded(PARAMETER_NAMES[id])}$`), `$1${folded(id)}`),
    folded(typed),
  )
  const topics = allTopics()
  const topic =
    topics.find(({ id }) => folded(id) === short) ?? topics.find(({ title }) => folded(title) === short)
  if (topic) return topic
  const guess = hint(
    typed,
    topics.map(({ id }) => id),
  )
  throw new UsageError(
    `${quoted(typed)} is no criterion, parameter, cap, rule or control. ${guess.startsWith('Did') ? guess : 'Run `did-score explain` for the list.'}`,
  )
}
