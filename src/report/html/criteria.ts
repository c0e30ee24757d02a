/** The heat map, and the evidence that its cells lead to. `anchor` tells one subject's from another's. */
import { h } from 'hastscript'
import { criterionTitle } from '../markdown/criteria.js'
import { location, type Page } from '../markdown/page.js'
import { PARAMETERS, type Criterion, type Evidence, type Mechanism, type Parameter } from '../schema.js'
import { visible } from '../untrusted.js'
import { count, PARAMETER_NAMES, points } from '../wording.js'
import { bar, columns, fold, scrolling, words, type Html } from './nodes.js'

function shade({ status, level }: Parameter): { className: string; label: string } {
  if (status === 'absent') return { className: 'none', label: 'SA' }
  // Unknown accuses no one.
  const className = status === 'unknown' && level === 0 ? 'unknown' : `l${level}`
  return { className, label: `L${level}${status === 'unknown' ? '?' : ''}` }
}

function heatRow(criterion: Criterion, anchor: string): Html {
  const { id, title, score, cap, counted } = criterion
  const cells = PARAMETERS.map((name) => {
    const { className, label } = shade(criterion.parameters[name])
    const ariaLabel = `${label}, ${id} ${PARAMETER_NAMES[name]}`
    return h(
      'td.level',
      { className },
      h('a', { href: `#${anchor}-${id}-${counted}-${name}`, ariaLabel }, label),
    )
  })
  return h(
    'tr',
    h('th', { scope: 'row' }, h('b', id), ' ', title),
    cells,
    h('td.score', bar(score), ' ', points(score)),
    h('td.quiet', [cap, counted === 'alt' && 'opt-in'].filter(Boolean).join(', ')),
  )
}

export function heatMap(criteria: Criterion[], anchor: string): Html {
  const table = h(
    'table.heat',
    columns(['Criterion', ...PARAMETERS.map((id) => PARAMETER_NAMES[id]), 'Score', 'Cap']),
    h(
      'tbody',
      criteria.map((criterion) => heatRow(criterion, anchor)),
    ),
  )
  return h(
    null,
    scrolling('Levels', table),
    h(
      'p.quiet',
      'L0 is the weakest level and L4 the strongest. SA: the risk is structurally absent. ?: the code could not be followed. Each level leads to its evidence.',
    ),
  )
}

function evidenceList(page: Page, items: Evidence[]): Html {
  const item = (each: Evidence): Html =>
    'file' in each
      ? h('li', words(location(page, each)), h('pre', visible(each.contains)))
      : h(
          'li',
          words(`Searched ${count(each.files, 'file')} for ${each.searched}: ${count(each.hits, 'hit')}`),
        )
  return items.length === 0 ? null : h('ul.quiet', items.map(item))
}

function ratings(page: Page, { parameters, caps, role }: Mechanism, anchor: string): Html[] {
  const levels = PARAMETERS.map((id) => {
    const { status, finding, next, evidence } = parameters[id]
    const { className, label } = shade(parameters[id])
    return h(
      '.rating',
      { id: `${anchor}-${role}-${id}` },
      h('p', h('b.key', { className }, label), h('b', PARAMETER_NAMES[id]), ` (${status}): `, words(finding)),
      evidenceList(page, evidence),
      next === null ? null : h('p', h('em', 'Next level: '), words(next)),
    )
  })
  const limits = caps.map(({ id, limit, reason, evidence }) =>
    h(
      '.rating',
      h('p', h('b', `Cap ${id}`), ` (${points(limit)}): `, words(reason)),
      evidenceList(page, evidence),
    ),
  )
  return [...levels, ...limits]
}

export function evidenceOf(page: Page, criterion: Criterion, anchor: string): Html {
  const { id, summary, mechanisms, counted } = criterion
  const title = ({ role, name, score }: Mechanism): Html =>
    h(
      'p',
      h('b', role === 'default' ? 'Default: ' : 'Alternative, off by default: '),
      words(name),
      ` (${points(score)}${role === counted ? ', counted' : ''})`,
    )
  return fold(criterionTitle(criterion), [
    h('p', words(summary)),
    ...mechanisms.flatMap((each) => [
      mechanisms.length > 1 ? title(each) : null,
      ...ratings(page, each, `${anchor}-${id}`),
    ]),
  ])
}
