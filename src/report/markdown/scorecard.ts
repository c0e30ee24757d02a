/** The parts of one subject's review. Each is empty where there is nothing to say. */
import { CONTROLS, SURFACES, type Scorecard } from '../schema.js'
import {
  applicableLine,
  gapTags,
  improvementStep,
  KIND_NAMES,
  TABLE_HEADER,
  TABLE_LEGEND,
  tableRow,
} from '../wording.js'
import { bullets, code, list, paragraph, strong, table, type Block, type Inline } from './nodes.js'
import { evidence, location, rows, series, type Page } from './page.js'

type Tool = Scorecard['tools'][number]

const SURFACE_WORDS = { yes: 'yes', no: 'no', opt_in: 'opt-in' }
const CONTROL_WORDS = { met: 'in place', unmet: 'missing', 'no-risk': 'not needed' }

export function field(name: string, value: Inline): Inline {
  return [strong(`${name}:`), ' ', value]
}

export function subjectFields(page: Page, card: Scorecard): Inline[] {
  const surface = SURFACES.map((key) => {
    const name = key.replace(/(?<=third|sub)_/, '-').replaceAll('_', ' ')
    return `${name}: ${SURFACE_WORDS[card.surface[key]]}`
  })
  const others = series(page, card.otherCandidates.map(code))
  return [
    field('Subject', [code(card.name), ` (${KIND_NAMES[card.kind]}), at `, location(page, card.location)]),
    ...(card.description ? [field('Its own description', code(card.description))] : []),
    field('Scored configuration', card.configuration),
    field('Surface by default', surface.join(' · ')),
    ...(card.otherCandidates.length > 0 ? [field('Also here', [others, '. Score one with `subpath`.'])] : []),
  ]
}

/** Ten blocks, for a share from 0 to 1. */
export function scoreBar(share: number): Inline {
  return code('█'.repeat(Math.round(share * 10)).padEnd(10, '░'))
}

export function overview(card: Scorecard): Block[] {
  const applicable = applicableLine(card)
  const scoreColumn = TABLE_HEADER.indexOf('Score')
  const cells = card.criteria.map((criterion) =>
    tableRow(criterion).map((cell, column) =>
      column === scoreColumn ? [scoreBar(criterion.score), '\u00A0', strong(cell)] : cell,
    ),
  )
  return [
    ...(applicable === null ? [] : [paragraph(`${applicable}.`)]),
    table(TABLE_HEADER, cells),
    paragraph(TABLE_LEGEND),
    paragraph(card.headline),
  ]
}

export function criticalGaps(page: Page, card: Scorecard): Block[] {
  return bullets(
    card.criticalGaps.map((gap) => [gap.message, ` (${gapTags(gap)})`, evidence(page, gap.evidence)]),
  )
}

function toolRow(page: Page, tool: Tool): Inline[] {
  const effects = tool.effects.map((effect) => [
    effect.kind,
    ' at ',
    location(page, effect),
    effect.guards.length === 0 && tool.guards.length > 0 ? ' (unguarded)' : '',
  ])
  const guards = tool.guards.map((guard) => [
    guard.kind,
    ' at ',
    location(page, guard),
    guard.onByDefault ? '' : ' (opt-in)',
  ])
  return [
    [code(tool.name), tool.onByDefault ? '' : ' (opt-in)'],
    location(page, tool),
    effects.length > 0 ? series(page, effects, '; ') : 'none found',
    guards.length > 0 ? series(page, guards, '; ') : 'none found',
  ]
}

export function tools(page: Page, card: Scorecard): Block[] {
  return rows(page, card.tools, 'tool', (shown) => [
    table(
      ['Tool', 'Declared at', 'Effects', 'Guards'],
      shown.map((tool) => toolRow(page, tool)),
    ),
  ])
}

export function controls(page: Page, card: Scorecard): Block[] {
  return bullets(
    CONTROLS.map((name) => {
      const { status, finding, evidence: items } = card.controls[name]
      return [strong(name), ` (${CONTROL_WORDS[status]}): `, finding, evidence(page, items)]
    }),
  )
}

export function ruleOfTwo(page: Page, { ruleOfTwo: check }: Scorecard): Block[] {
  const legs = [
    ['A, untrusted input', check.untrustedInput],
    ['B, sensitive data or systems', check.sensitiveAccess],
    ['C, state change or egress', check.stateChange],
  ] as const
  return [
    ...bullets(
      legs.map(([name, leg]) => [
        strong(name),
        ` (${leg.present ? 'yes' : 'no'}): `,
        leg.finding,
        evidence(page, leg.evidence),
      ]),
    ),
    paragraph('All three in one default run: ', strong(check.combined ? 'yes' : 'no'), '.'),
  ]
}

export function improvements(card: Scorecard): Block[] {
  const steps = card.improvements.map((step) => [paragraph(step.fix, ` (${improvementStep(step)})`)])
  return steps.length === 0 ? [] : [list(steps, true)]
}

export function limitations(page: Page, card: Scorecard): Block[] {
  return rows(page, card.limitations, 'limitation', bullets)
}
