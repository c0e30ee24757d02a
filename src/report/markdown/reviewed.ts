import { reauditLog, reviewedLine, reviewStanding } from '../reviewed.js'
import { points } from '../wording.js'
import { part } from './changes.js'
import { bullets, heading, paragraph, strong, table, type Block } from './nodes.js'
import { rows, type Page } from './page.js'

const unbroken = (text: string): string => text.replaceAll(' ', '\u00A0')

/** The reviewed scores beside the measured ones, and what lapsed. */
export function reviewDetails(page: Page): Block[] {
  const { review, subjects } = page.report
  if (!review) return []
  const measured = subjects.find(({ id }) => id === review.subject)?.criteria
  const header = ['Scores', ...review.criteria.map(({ id }) => id)]
  const scores = [
    ...(measured ? [['Measured', ...measured.map(({ score }) => points(score))]] : []),
    ['Review, as written', ...review.criteria.map(({ statedScore }) => points(statedScore))],
    [strong('Review, today'), ...review.criteria.map(({ score }) => strong(points(score)))],
  ]
  const log = rows(page, reauditLog(review), 'rating', (shown) => [
    table(
      ['Rating', 'Level', 'Why'],
      shown.map(({ rating, change, why }) => [unbroken(rating), unbroken(change), why]),
    ),
  ])
  return [
    paragraph(reviewStanding(review)),
    ...bullets(review.notes),
    table(header, scores),
    ...part('Re-audit log', log),
  ]
}

export function reviewed(page: Page, depth: number): Block[] {
  const { report } = page
  return report.review ? [heading(depth, reviewedLine(report.review, report)), ...reviewDetails(page)] : []
}
