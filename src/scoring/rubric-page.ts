/** The rubric as a Markdown reference page. */
import { PARAMETERS, type ParameterId, type Rule } from '../report/schema.js'
import { FULL_MARKS } from './arithmetic.js'
import { PLACEHOLDER } from './condition.js'
import type { ProbeHeading } from './rubric-check.js'
import type { Condition, CriterionRubric, Ladder, Method, Rubric } from './rubric.js'

const PARAMETER_NAMES: Record<ParameterId, string> = {
  S: 'Strength',
  C: 'Coverage',
  D: 'Default and tamper-resistance',
  B: 'Blast radius',
}

const table = (head: string[], rows: string[][]): string =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n')

const generic = (template: string): string => template.replace(PLACEHOLDER, '$2')
const inPoints = (thousandths: number, digits: number): string => (thousandths / FULL_MARKS).toFixed(digits)

function spell(condition: Condition, nested = false): string {
  if (typeof condition === 'string') return `\`${condition}\``
  if ('share' in condition)
    return `\`${condition.probe}\` ${condition.share < 1 ? '≥' : '='} ${condition.share * 100}%`
  if ('atLeast' in condition) return `\`${condition.probe}\` ≥ ${condition.atLeast}`
  if ('not' in condition) return `not ${spell(condition.not, true)}`
  const [children, word] = 'all' in condition ? [condition.all, ' and '] : [condition.any, ' or ']
  const words = children.map((child) => spell(child, true)).join(word)
  return nested ? `(${words})` : words
}

function laddersOf({ ladders, serverLadders }: CriterionRubric): { title: string; ladder: Ladder }[] {
  return PARAMETERS.flatMap((id) => {
    const server = serverLadders[id]
    return [
      { title: PARAMETER_NAMES[id], ladder: ladders[id] },
      ...(server ? [{ title: `${PARAMETER_NAMES[id]}, tool servers`, ladder: server }] : []),
    ]
  })
}

function ladderTable({ levels }: Ladder): string {
  const rows = levels.map((level, index) => {
    if (!('fix' in level)) return [`L${index}`, level.meaning, '', '']
    const when =
      'when' in level
        ? `${level.plus ? `L${index - 1} and ` : ''}${spell(level.when, level.plus)}${level.basis ? ' †' : ''}`
        : 'Never awarded'
    return [`L${index}`, level.meaning, when, generic(level.fix)]
  })
  return table(['Level', 'Meaning', 'Condition', 'How to reach it'], rows)
}

function criterionSection(criterion: CriterionRubric): string[] {
  const { id, title, question, owasp, absent, optIn, caps, criticalBlastRadius } = criterion
  const notes = [
    `OWASP: ${owasp.join(', ')}.`,
    absent && `Absent when ${spell(absent.when)}${absent.servers ? '' : ', except in a tool server'}.`,
    optIn.length > 0 && `Its alternative takes these as switched on: ${optIn.join(', ')}.`,
    criticalBlastRadius && 'A blast radius known to be L0 is a critical gap.',
    ...caps.map((cap) => `Cap ${cap.id} applies when ${spell(cap.when)}.`),
  ]
  return [
    `## ${id} ${title}`,
    question,
    notes.flatMap((note) => (note ? [`- ${note}`] : [])).join('\n'),
    ...laddersOf(criterion).flatMap(({ title, ladder }) => [
      `### ${id} ${title}`,
      ...(ladder.absent ? [`Absent when ${spell(ladder.absent)}.`] : []),
      ladderTable(ladder),
    ]),
  ]
}

function methodSection({ version, weights, bands, inferredCeiling, caps }: Method): string[] {
  const formula = PARAMETERS.map((id) => `${inPoints(weights[id], 3)}·${id}`).join(' + ')
  return [
    '# Rubric',
    `Version ${version}. This page is generated from \`rubric/\` by \`npx tsx scripts/rubric-docs.ts\`. The criteria, ladders and arithmetic follow SafetyCard’s Defense-in-Depth Score 0.9 (github.com/safetycard/safetycard, MIT), with which did-score is not affiliated. The wording and conditions are did-score’s own.`,
    'The conditions on this page are for agents, frameworks and tool servers in code. [The rubric for workflows](rubric-workflows.md) has those for agents that run in a workflow.',
    '## How a score is made',
    [
      `- Each criterion has four parameters, rated L0 to L4: ${PARAMETERS.map((id) => `${PARAMETER_NAMES[id]} (${id})`).join(', ')}. A parameter gets the highest level whose condition holds.`,
      `- A criterion scores ${formula}, or its lowest cap if that is less. The total is the sum, rounded half up to one decimal.`,
      `- Bands: ${bands.map(({ name, from }) => `${name} from ${inPoints(from, 1)}`).join(', ')}.`,
      `- C and D are at most one level above S. A level that rests on a role read from a name is inferred, and stops at L${inferredCeiling}.`,
      '- A condition is true, false or unknown. Unknown earns no level, and raises no cap, critical gap or finding.',
      '- Where a risk is shown not to exist, the parameter or criterion is absent and counts as L4.',
      '- A stronger control that ships switched off is rated as an alternative, with D at L0 and cap G1. It is counted only if it then scores higher.',
      '- A level marked † can be reached by having little to protect. Every other level of S, C and D needs a control that was found.',
    ].join('\n'),
    '## Caps',
    table(
      ['Cap', 'Limit', 'Meaning', 'OWASP'],
      caps.map(({ id, limit, meaning, owasp }) => [id, inPoints(limit, 2), meaning, owasp.join(', ')]),
    ),
  ]
}

const controlsSection = ({ controls }: Method): string[] => [
  '## Controls that a gate can require',
  table(
    ['Name', 'Meaning', 'Needed unless this is false', 'Met when'],
    Object.entries(controls).map(([name, { meaning, risk, met, serverMet }]) => [
      `\`${name}\``,
      meaning,
      risk === undefined ? 'Always needed' : spell(risk),
      `${spell(met)}${serverMet === undefined ? '' : `; in a tool server, ${spell(serverMet)}`}`,
    ]),
  ),
]

type OwnRule = Pick<Rule, 'id' | 'criterion' | 'severity' | 'description' | 'fix'>

function page(
  opening: string[],
  { method, criteria }: Rubric,
  probes: readonly ProbeHeading[],
  more: OwnRule[] = [],
): string {
  const unprovable = criteria.flatMap((criterion) =>
    laddersOf(criterion).flatMap(({ title, ladder }) =>
      ladder.levels.flatMap((level, index) =>
        'unprovable' in level ? [[criterion.id, title, `L${index}`, level.unprovable]] : [],
      ),
    ),
  )
  const rules = [
    ...criteria.flatMap(({ id, rules }) => rules.map((rule) => ({ ...rule, criterion: id }))),
    ...more,
  ].map((rule) => [`\`${rule.id}\``, rule.criterion, rule.severity, rule.description, rule.fix])
  const blocks = [
    ...opening,
    ...controlsSection(method),
    ...criteria.flatMap(criterionSection),
    '## Levels that are never awarded',
    'No probe can establish these, so a project that meets one gets the highest level below it that can be shown.',
    table(['Criterion', 'Parameter', 'Level', 'Why'], unprovable),
    '## Finding rules',
    table(['Rule', 'Criterion', 'Severity', 'Meaning', 'Fix'], rules),
    '## Probes',
    table(
      ['Probe', 'Seeks', 'Question'],
      probes.map(({ id, seeks, question }) => [`\`${id}\``, seeks, question]),
    ),
  ]
  return `${blocks.join('\n\n')}\n`
}

export const rubricPage = (rubric: Rubric, probes: readonly ProbeHeading[]): string =>
  page(methodSection(rubric.method), rubric, probes)

export function workflowRubricPage(
  rubric: Rubric,
  probes: readonly ProbeHeading[],
  settings: OwnRule[],
): string {
  const opening = [
    '# Rubric for workflows',
    'The conditions for `ci-agent` subjects, generated from `rubric/ci-criteria/` by `npx tsx scripts/rubric-docs.ts`. The arithmetic, the caps and the meaning of each level are those of [the rubric](rubric.md). A level marked † can be reached by having little to protect. [Agents in workflows](workflows.md) says how a job is read.',
  ]
  return page(opening, rubric, probes, settings)
}
