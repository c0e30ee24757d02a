import { toHtml } from 'hast-util-to-html'
import { s } from 'hastscript'
import type { Report } from './schema.js'
import { total } from './wording.js'

const LABEL = 'defense in depth'
const COLOURS = { Minimal: '#b0231b', Moderate: '#8a6100', Strong: '#2c7a2c', Hardened: '#0f6b54' }
const GREY = '#5f6975'
const HEIGHT = 20
const PADDING = 7
/** The text is fitted to this width, so the badge looks alike whichever font a viewer has. */
const CHARACTER_WIDTH = 6

const widthOf = (text: string): number => text.length * CHARACTER_WIDTH + 2 * PADDING

function half(text: string, x: number, fill: string) {
  const width = widthOf(text)
  const fit = { textLength: width - 2 * PADDING, lengthAdjust: 'spacingAndGlyphs' }
  return [s('rect', { x, width, height: HEIGHT, fill }), s('text', { x: x + PADDING, y: 14, ...fit }, text)]
}

/** The measured score of the lowest subject. It holds no text from the scanned project. */
export function renderBadge({ score, band }: Report): string {
  const value = score === null || band === null ? 'not scored' : `${total(score)}/10 ${band.toLowerCase()}`
  const size = { width: widthOf(LABEL) + widthOf(value), height: HEIGHT }
  const badge = s(
    'svg',
    { xmlns: 'http://www.w3.org/2000/svg', ...size, role: 'img' },
    s('title', `${LABEL}: ${value}`),
    s('clipPath', { id: 'corners' }, s('rect', { ...size, rx: 3 })),
    s(
      'g',
      { clipPath: 'url(#corners)', fill: '#fff', fontFamily: 'Verdana,DejaVu Sans,sans-serif', fontSize: 11 },
      half(LABEL, 0, '#39424e'),
      half(value, widthOf(LABEL), band === null ? GREY : COLOURS[band]),
    ),
  )
  return `${toHtml(badge, { space: 'svg' })}\n`
}
