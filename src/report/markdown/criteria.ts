import { PARAMETERS, type Criterion, type Mechanism } from '../schema.js'
import { PARAMETER_NAMES, points } from '../wording.js'
import { bullets, emphasis, list, paragraph, strong, type Block } from './nodes.js'
import { evidence, type Page } from './page.js'

export function criterionTitle({ id, title, score, confidence, absent }: Criterion): string {
  return `${id} ${title}: ${points(score)} (${absent ? 'structurally absent' : `${confidence} confidence`})`
}

function ratings(page: Page, mechanism: Mechanism): Block {
  const parameters = PARAMETERS.map((id) => {
    const { level, status, finding, next, evidence: items } = mechanism.parameters[id]
    return [
      paragraph(strong(`${PARAMETER_NAMES[id]} L${level}`), ` (${status}): `, finding, evidence(page, items)),
      ...bullets(next === null ? [] : [[emphasis('Next level:'), ' ', next]]),
    ]
  })
  const caps = mechanism.caps.map((cap) => [
    paragraph(strong(`Cap ${cap.id}`), ` (${points(cap.limit)}): `, cap.reason, evidence(page, cap.evidence)),
  ])
  return list([...parameters, ...caps])
}

function mechanismTitle({ role, name, raw, score }: Mechanism, counted: boolean): Block {
  return paragraph(
    strong(role === 'default' ? 'Default:' : 'Alternative, off by default:'),
    ' ',
    name,
    ` (raw ${points(raw)}, score ${points(score)}${counted ? ', counted' : ''})`,
  )
}

export function criterionDetails(page: Page, { summary, mechanisms, counted }: Criterion): Block[] {
  return [
    paragraph(summary),
    ...mechanisms.flatMap((mechanism) => [
      ...(mechanisms.length > 1 ? [mechanismTitle(mechanism, mechanism.role === counted)] : []),
      ratings(page, mechanism),
    ]),
  ]
}
