import {
  code,
  heading,
  link,
  paragraph,
  serialise,
  strong,
  table,
  type Block,
  type Inline,
} from '../report/markdown/nodes.js'
import { scoreBar } from '../report/markdown/scorecard.js'
import { CRITERIA } from '../report/schema.js'
import { KIND_NAMES, points, total } from '../report/wording.js'
import { versionWarning, type Fleet, type NotAssessed, type Ranked } from './merge.js'

export const MAX_GAPS = 10
export const LEGEND =
  'A repository has the scores of its lowest subject. SA: the risk is structurally absent, which counts as 1.'
const STATUS_NAMES = { 'no-agent': 'No agent', unsupported: 'Unsupported', error: 'Failed' }

export const named = ({ repository, url }: Pick<Ranked, 'repository' | 'url'>): Inline =>
  url === null ? code(repository) : link(url, code(repository))

export const kindOf = ({ kind, subjects }: Ranked): string =>
  `${KIND_NAMES[kind]}${subjects > 1 ? `, lowest of ${subjects}` : ''}`

export const cellOf = (score: number | null): string => (score === null ? 'SA' : points(score))

export function tally({ repositories, notAssessed, bands }: Fleet): string {
  const spread = bands
    .filter((each) => each.repositories > 0)
    .map((each) => `${each.repositories} ${each.band}`)
  const all = repositories.length + notAssessed.length
  return `${repositories.length} of ${all} scored${spread.length > 0 ? `: ${spread.join(', ')}` : ''}.`
}

const notAssessedRow = (each: NotAssessed): Inline[] => [named(each), STATUS_NAMES[each.status], each.reason]

export function notAssessedTable({ notAssessed }: Fleet): Block[] {
  return notAssessed.length === 0
    ? []
    : [table(['Repository', 'Status', 'Why'], notAssessed.map(notAssessedRow))]
}

const rankedRow = (row: Ranked): Inline[] => [
  String(row.rank),
  named(row),
  strong(total(row.score)),
  row.band,
  kindOf(row),
  ...CRITERIA.map((id) => cellOf(row.criteria[id])),
  String(row.criticalGaps),
]

export function fleetMarkdown(fleet: Fleet): string {
  const { median, criteria, gaps, repositories, notAssessed } = fleet
  const warning = versionWarning(fleet)
  const section = (title: string, header: string[], rows: Inline[][]): Block[] =>
    rows.length === 0 ? [] : [heading(2, title), table(header, rows)]
  return serialise([
    heading(1, 'Defense-in-Depth Scores'),
    paragraph(tally(fleet), median === null ? '' : ` The median is ${total(median)} / 10.`),
    ...(warning === null ? [] : [paragraph(strong(warning))]),
    ...section(
      'Weakest criteria',
      ['Criterion', 'Mean', 'Applies to'],
      criteria.map((each) => [
        `${each.id} ${each.title}`,
        [scoreBar(each.mean), ` ${points(each.mean)}`],
        String(each.repositories),
      ]),
    ),
    ...section(
      'Most common gaps',
      ['Repositories', 'Severity', 'Rule', 'Gap', 'Fix'],
      gaps
        .slice(0, MAX_GAPS)
        .map((gap) => [String(gap.repositories), gap.severity, code(gap.id), gap.title, gap.fix]),
    ),
    ...section(
      'Ranking',
      ['#', 'Repository', 'Score', 'Band', 'Kind', ...CRITERIA, 'Critical gaps'],
      repositories.map(rankedRow),
    ),
    ...(repositories.length === 0 ? [] : [paragraph(LEGEND)]),
    ...(notAssessed.length === 0 ? [] : [heading(2, 'Not assessed')]),
    ...notAssessedTable(fleet),
  ])
}
