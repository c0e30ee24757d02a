import { h } from 'hastscript'
import {
  bar,
  blocks,
  columns,
  scrolling,
  section,
  wholePage,
  words,
  type Html,
} from '../report/html/nodes.js'
import { code } from '../report/markdown/nodes.js'
import { CRITERIA } from '../report/schema.js'
import { points, total } from '../report/wording.js'
import { loadRubric } from '../scoring/rubric.js'
import { cellOf, kindOf, LEGEND, MAX_GAPS, named, notAssessedTable, tally } from './markdown.js'
import { medianBand, versionWarning, type Fleet, type Ranked } from './merge.js'

const STYLE = `
header p{font-size:1.05rem}.number{white-space:nowrap}
#ranking{font-size:.87rem}#ranking :is(th,td){padding:.28rem .35rem;vertical-align:middle}
#ranking tbody th{font-weight:400;min-width:13rem}#ranking :is(th,td):nth-child(n+5){text-align:center}
#ranking td[class^=l],#ranking .none{border:2px solid var(--card)}
#ranking button{all:unset;cursor:pointer}#ranking button:focus-visible{outline:3px solid var(--link)}
[aria-sort=ascending] button::after{content:" ▲"}[aria-sort=descending] button::after{content:" ▼"}
input{font:inherit;margin:0 0 .5rem .5rem;padding:.25rem .5rem;border:1px solid var(--quiet);border-radius:6px}
@media screen and (min-width:70rem){.scroll{overflow:visible}#ranking thead th{position:sticky;top:0;background:var(--card)}}
@media print{label{display:none}#ranking{font-size:9px}#ranking .bar{display:none}}
`

/** Adds sorting and a filter. The page reads the same without it. */
const SCRIPT = `
const table = document.getElementById('ranking')
const body = table.tBodies[0]
const rows = [...body.rows]
const collator = new Intl.Collator('en', { numeric: true })
for (const head of table.tHead.rows[0].cells) {
  const button = document.createElement('button')
  button.append(...head.childNodes)
  head.append(button)
  button.addEventListener('click', () => {
    const sign = head.ariaSort === 'ascending' ? -1 : 1
    for (const other of head.parentNode.cells) other.removeAttribute('aria-sort')
    head.ariaSort = sign > 0 ? 'ascending' : 'descending'
    const key = (row) => row.cells[head.cellIndex].textContent.trim()
    body.append(...rows.toSorted((a, b) => sign * collator.compare(key(a), key(b))))
  })
}
const filter = document.getElementById('filter')
filter.parentNode.hidden = false
filter.addEventListener('input', () => {
  const sought = filter.value.trim().toLowerCase()
  for (const row of rows) row.hidden = !(row.cells[1].textContent + ' ' + row.cells[3].textContent).toLowerCase().includes(sought)
})
`

function tableOf(titles: Html[], rows: Html[][]): Html {
  if (rows.length === 0) return null
  return h(
    'table',
    columns(titles),
    h(
      'tbody',
      rows.map((cells) => h('tr', cells)),
    ),
  )
}

function rankedRow(row: Ranked): Html {
  const cell = (score: number | null): Html =>
    h('td', { className: score === null ? 'none' : `l${Math.min(4, Math.floor(score * 5))}` }, cellOf(score))
  return h(
    'tr',
    h('td', row.rank),
    h('th', { scope: 'row' }, words(named(row))),
    h('td.number', { className: row.band }, h('span.tone', total(row.score)), ' ', bar(row.score / 10)),
    h('td', kindOf(row)),
    CRITERIA.map((id) => cell(row.criteria[id])),
    h('td', row.criticalGaps),
  )
}

function ranking({ repositories }: Fleet): Html[] | null {
  if (repositories.length === 0) return null
  const criteria = loadRubric().criteria.map(({ id, title }) => h('abbr', { title }, id))
  const head = columns(['#', 'Repository', 'Score', 'Kind', ...criteria, 'Critical gaps'])
  return [
    h('label', { hidden: true }, 'Filter by name or kind', h('input#filter', { type: 'search' })),
    scrolling('Ranking', h('table#ranking', head, h('tbody', repositories.map(rankedRow)))),
    h('p.quiet', LEGEND),
  ]
}

export function fleetHtml(fleet: Fleet): string {
  const { median, criteria, gaps, repositories, notAssessed } = fleet
  const weakest = criteria.map(({ id, title, mean, repositories: applies }) => [
    h('td', h('b', id), ' ', title),
    h('td.number', bar(mean), ' ', points(mean)),
    h('td', applies),
  ])
  const common = gaps
    .slice(0, MAX_GAPS)
    .map((gap) => [
      h('td', words(gap.title), h('.quiet', words(code(gap.id), `, ${gap.criterion}, ${gap.severity}`))),
      h('td.number', bar(gap.repositories / repositories.length), ' ', gap.repositories),
    ])
  const warning = versionWarning(fleet)
  const failures = blocks(notAssessedTable(fleet))
  return wholePage({
    title: `Defense-in-Depth Scores: ${tally(fleet)}`,
    style: STYLE,
    ...(repositories.length > 0 && { script: SCRIPT }),
    body: [
      h(
        'header',
        h('h1', 'Defense-in-Depth Scores'),
        h(
          'p',
          tally(fleet),
          median === null
            ? null
            : [
                ' The median is ',
                h('span.tone', { className: medianBand(median) }, `${total(median)} / 10`),
                '.',
              ],
        ),
        warning === null ? null : h('p.tone.failed', words(warning)),
      ),
      h(
        '.pair',
        section(2, 'Weakest criteria', tableOf(['Criterion', 'Mean, of 1', 'Applies to'], weakest)),
        section(2, 'Most common gaps', tableOf(['Gap', 'Repositories'], common)),
      ),
      section(2, 'Ranking', ranking(fleet)),
      section(2, `Not assessed (${notAssessed.length})`, failures && scrolling('Not assessed', failures)),
    ],
  })
}
