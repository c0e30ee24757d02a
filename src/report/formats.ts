import { renderBadge } from './badge.js'
import { renderHtml } from './html/page.js'
import { renderMarkdown } from './markdown/review.js'
import { renderSarif } from './sarif.js'
import type { Report } from './schema.js'
import { renderText } from './text.js'
import { printableJson } from './untrusted.js'

export const FORMATS = ['text', 'json', 'sarif', 'markdown', 'html', 'badge'] as const
export type Format = (typeof FORMATS)[number]

const RENDERERS: Record<Format, (report: Report, colour: boolean) => string> = {
  text: renderText,
  json: printableJson,
  sarif: renderSarif,
  markdown: renderMarkdown,
  html: renderHtml,
  badge: renderBadge,
}

export function render(report: Report, format: Format, colour = false): string {
  return RENDERERS[format](report, colour)
}
