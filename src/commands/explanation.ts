/** What `explain` says: the rubric's words, where a subject stands, and an example of the fix. */
import { languageOf } from '../extract/index.js'
import {
  type Criterion,
  type Evidence,
  type Finding,
  type Kind,
  type Mechanism,
  type ParameterId,
  type Scorecard,
} from '../report/schema.js'
import { BLANK, section, wrap, type Line } from '../report/text.js'
import { count, KIND_NAMES, PARAMETER_NAMES, place, points } from '../report/wording.js'
import { FULL_MARKS } from '../scoring/arithmetic.js'
import { PLACEHOLDER } from '../scoring/condition.js'
import { capOf, ladderFor, loadRubric, type CriterionRubric } from '../scoring/rubric.js'
import { DIALECTS, exampleFor, sideOf, type Dialect } from './fixes.js'
import type { Topic } from './topics.js'

const MAX_EVIDENCE = 3
const MAX_FINDINGS = 10
export const LANGUAGES: Dialect[] = ['python', 'typescript', 'go', 'rust']
export const CI_AGENTS = ['gh-aw', 'claude', 'codex', 'gemini'] as const

const QUESTIONS: Record<ParameterId, string> = {
  S: 'How strong is the control when it runs?',
  C: 'How much of the risk passes through it? At most one level above Strength.',
  D: 'Is it on as shipped, and who can switch it off? At most one level above Strength.',
  B: 'If the control fails, how much harm is still possible?',
}

/** One subject with its findings, or only a kind where nothing was scanned. */
export interface Reader {
  kind: Kind
  card?: Scorecard
  findings?: Finding[]
  /** The language or agent of the example, where it is not the subject's own. */
  dialect?: Dialect | undefined
}

interface Explained {
  lines: Line[]
  /** The topics whose example would help, the best first. */
  examples: string[]
}

const generic = (template: string): string => template.replace(PLACEHOLDER, '$2')
const byDefault = ({ mechanisms }: Criterion): Mechanism | undefined =>
  mechanisms.find(({ role }) => role === 'default')

function evidence(lead: string, items: Evidence[]): Line[] {
  const words = (item: Evidence): string =>
    'file' in item
      ? place(item)
      : `searched ${count(item.files, 'file')} for ${item.searched}: ${count(item.hits, 'hit')}`
  return items.slice(0, MAX_EVIDENCE).flatMap((item) => wrap(lead, words(item), 'dim'))
}

function ladder(rubric: CriterionRubric, id: ParameterId, kind: Kind, rated: Criterion | undefined): Line[] {
  const here = rated && byDefault(rated)?.parameters[id]
  const rungs = ladderFor(rubric, id, kind).levels.flatMap((level, index) => {
    const isHere = here?.level === index && here.status !== 'absent'
    const note = 'unprovable' in level ? ' (Only a review can award this.)' : ''
    return wrap(`${isHere ? '>' : ' '} L${index}  `, level.meaning + note, isHere ? 'yellow' : undefined)
  })
  const standing = here && [
    BLANK,
    ...wrap('  Why:  ', `${here.finding} (${here.status})`),
    ...evidence('        ', here.evidence),
    ...wrap('  Next: ', here.next ?? ''),
  ]
  return section(`${rubric.id}.${id} ${PARAMETER_NAMES[id]}`, [...rungs, ...(standing ?? [])])
}

function criterion(
  topic: Extract<Topic, { type: 'criterion' }>,
  { kind, card, findings }: Reader,
): Explained {
  const { criterion: id, parameters } = topic
  const rubric = loadRubric(kind).criteria.find((each) => each.id === id)
  if (!rubric) throw new Error(`The rubric has no ${id}`)
  const rated = card?.criteria.find((each) => each.id === id)
  const shipped = rated && byDefault(rated)
  const alternative = rated?.mechanisms.find(({ role }) => role === 'alt')
  const caps = (shipped?.caps ?? []).flatMap((cap) =>
    wrap('  ', `${cap.id} (${points(cap.limit)}): ${cap.reason}`),
  )
  const lines = [
    ...wrap('', `${rubric.question} OWASP: ${rubric.owasp.join(', ')}.`),
    ...(shipped ? wrap('', `As shipped, it scores ${points(shipped.score)} of 1.`) : []),
    ...(alternative ? wrap('', `With ${alternative.name}, it scores ${points(alternative.score)}.`) : []),
    ...parameters.flatMap((parameter) => ladder(rubric, parameter, kind, rated)),
    ...section('Caps', caps),
  ]
  if (parameters.every((parameter) => shipped?.parameters[parameter].level === 4))
    return { lines, examples: [] }
  const own = [
    ...(shipped?.caps ?? []).map((cap) => cap.id),
    ...(findings ?? []).filter((finding) => finding.criterion === id).map(({ rule }) => rule),
  ]
  const asked = parameters.length === 1 ? [`${id}.${parameters.join()}`] : []
  return { lines, examples: [...asked, ...own, id] }
}

function parameter(id: ParameterId, { card }: Reader): Explained {
  const weight = loadRubric().method.weights[id] / FULL_MARKS
  const levels = (card?.criteria ?? []).flatMap((each) => {
    const { level, finding } = (byDefault(each) ?? each).parameters[id]
    return wrap(`  ${each.id.padEnd(4)}L${level}  `, finding)
  })
  const lines = [
    ...wrap('', `${QUESTIONS[id]} Each level adds ${weight} to a criterion.`),
    ...wrap('', `Each criterion has its own ladder; ask for one, such as C4.${id}.`),
    ...section('As shipped', levels),
  ]
  const steps = (card?.improvements ?? []).filter((step) => step.parameter === id)
  return { lines, examples: steps.map((step) => `${step.criterion}.${id}`) }
}

function cap(id: string, { kind, card }: Reader): Explained {
  const { limit, owasp } = capOf(id)
  const applied = (card?.criteria ?? []).flatMap((each) =>
    each.mechanisms
      .flatMap(({ caps }) => caps.filter((one) => one.id === id))
      .flatMap((one) => [...wrap(`  ${each.id.padEnd(4)}`, one.reason), ...evidence('      ', one.evidence)]),
  )
  const fixes = loadRubric(kind).criteria.flatMap(({ id: on, caps }) =>
    caps.filter((one) => one.id === id).flatMap(({ fix }) => wrap(`  ${on.padEnd(4)}`, generic(fix))),
  )
  const tags = owasp.length > 0 ? ` OWASP: ${owasp.join(', ')}.` : ''
  const lines = [
    ...wrap(
      '',
      `A criterion with this cap scores at most ${points(limit / FULL_MARKS)}, whatever its levels.${tags}`,
    ),
    ...(card ? section('Here', applied.length > 0 ? applied : wrap('  ', 'It does not apply.')) : []),
    ...section('To lift it', fixes),
  ]
  return { lines, examples: [id] }
}

function rule({ id, rule: known }: Extract<Topic, { type: 'rule' }>, { findings }: Reader): Explained {
  const found = (findings ?? []).filter((finding) => finding.rule === id)
  const here = found.slice(0, MAX_FINDINGS).flatMap((each) => wrap('  - ', `${place(each)}: ${each.message}`))
  const lines = [
    ...wrap('', `${known.description} (${known.criterion}, ${known.severity})`),
    ...wrap('Fix: ', known.fix),
    ...(findings
      ? section(
          `Here (${count(found.length, 'finding')})`,
          here.length > 0 ? here : wrap('  ', 'It was not found.'),
        )
      : []),
  ]
  return { lines, examples: [id, known.criterion] }
}

function control({ id, control: name }: Extract<Topic, { type: 'control' }>, { card }: Reader): Explained {
  const state = card?.controls[name]
  const lines = [
    ...wrap('', `\`require: ${id}\` fails a subject that has the risk and lacks this control.`),
    ...(state
      ? section(`Here (${state.status})`, [...wrap('  ', state.finding), ...evidence('  ', state.evidence)])
      : []),
  ]
  return { lines, examples: [id] }
}

function dialectsOf({ kind, card, dialect }: Reader): Dialect[] {
  if (dialect ? LANGUAGES.includes(dialect) : kind !== 'ci-agent')
    return [dialect ?? languageOf(card?.location.file ?? '') ?? 'python']
  const own = CI_AGENTS.filter((agent) => card?.configuration.toLowerCase().includes(agent))
  return [...(dialect ? [dialect] : own), 'workflow', 'claude', 'settings']
}

function example(topics: string[], reader: Reader): Line[] {
  const found = exampleFor(topics, dialectsOf(reader), reader.kind)
  if (!found) return []
  const side = (name: 'before' | 'after', style: 'red' | 'green'): Line[] =>
    sideOf(found.lines, name).map(({ text, changed }) => ({
      text: `    ${text}`.trimEnd(),
      style: changed ? style : undefined,
    }))
  return section(`Example (${found.file || DIALECTS[found.dialect]}): ${found.title}`, [
    { text: '  Before:' },
    ...side('before', 'red'),
    BLANK,
    { text: '  After:' },
    ...side('after', 'green'),
  ])
}

function explained(topic: Topic, reader: Reader): Explained {
  switch (topic.type) {
    case 'criterion':
      return criterion(topic, reader)
    case 'parameter':
      return parameter(topic.parameter, reader)
    case 'cap':
      return cap(topic.id, reader)
    case 'rule':
      return rule(topic, reader)
    case 'control':
      return control(topic, reader)
  }
}

export function explanation(topic: Topic, reader: Reader): Line[] {
  const { card } = reader
  const { lines, examples } = explained(topic, reader)
  return [
    ...wrap('', `${topic.id}: ${topic.title}`, 'bold'),
    ...(card ? wrap('', `For ${card.name} (${KIND_NAMES[card.kind]}, ${place(card.location)})`, 'dim') : []),
    ...lines,
    ...example(examples, reader),
  ]
}
