import { permalink } from '../links.js'
import type { Evidence, Report } from '../schema.js'
import { count, place } from '../wording.js'
import { code, emphasis, joined, link, paragraph, type Block, type Inline } from './nodes.js'

/** What differs between the full review and the job summary. */
export interface Page {
  report: Report
  /** The most rows that any one list or table shows. */
  maxRows: number
}

export function location(page: Page, at: { file: string; line: number; endLine: number }): Inline {
  const url = permalink(page.report.target, at)
  return url === null ? code(place(at)) : link(url, code(place(at)))
}

/** Items within one line or cell, cut to the page's limit. */
export function series(page: Page, items: Inline[], separator = ', '): Inline {
  const left = items.length - page.maxRows
  return joined(left > 0 ? [...items.slice(0, page.maxRows), `${left} more`] : items, separator)
}

/** The blocks for as many items as the page allows, and a note of how many were left out. */
export function rows<T>(page: Page, items: T[], noun: string, render: (shown: T[]) => Block[]): Block[] {
  if (items.length === 0) return []
  const left = items.length - page.maxRows
  if (left <= 0) return render(items)
  const note = `${count(left, `more ${noun}`)} left out. The JSON report has them all.`
  return [...render(items.slice(0, page.maxRows)), paragraph(emphasis(note))]
}

/** Follows a sentence: where to look, and what was searched for. */
export function evidence(page: Page, items: Evidence[]): Inline {
  const parts = items.map((item) =>
    'file' in item
      ? location(page, item)
      : `searched ${count(item.files, 'file')} for ${item.searched}: ${count(item.hits, 'hit')}`,
  )
  return parts.length === 0 ? [] : [' — ', series(page, parts, '; ')]
}
