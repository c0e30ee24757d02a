import type { Report } from './schema.js'
import { renderText } from './text.js'
import { printableJson } from './untrusted.js'

export const FORMATS = ['text', 'json', 'sarif', 'markdown', 'html', 'badge'] as const
export type Format = (typeof FORMATS)[number]

/** The larger ones are loaded when they are asked for. */
const RENDERERS: Record<Format, (report: Report, colour: boolean) => string | Promise<string>> = {
  text: renderText,
  json: printableJson,
  sarif: async (report) => (await import('./sarif.js')).renderSarif(report),
  markdown: async (report) => (await import('./markdown/review.js')).renderMarkdown(report),
  html: async (report) => (await import('./html/page.js')).renderHtml(report),
  badge: async (report) => (await import('./badge.js')).renderBadge(report),
}

export async function render(report: Report, format: Format, colour = false): Promise<string> {
  return RENDERERS[format](report, colour)
}
