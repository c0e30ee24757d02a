import { micromark } from 'micromark'
import { gfm, gfmHtml } from 'micromark-extension-gfm'

/** Markdown as a GFM renderer shows it, with no sanitiser to hide a mistake. */
export function toHtml(markdown: string): string {
  return micromark(markdown, {
    allowDangerousHtml: true,
    allowDangerousProtocol: true,
    extensions: [gfm()],
    htmlExtensions: [gfmHtml()],
  })
}

/** The words that a reader sees. */
export function toWords(markdown: string): string {
  return toHtml(markdown)
    .replace(/<[^>]*>/g, '')
    .replaceAll('&amp;', '&')
}
