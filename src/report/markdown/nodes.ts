/** Markdown is built as a tree, and escaped by its serialiser. Scanned text only ever becomes inline code. */
import type { BlockContent, Heading, List, Paragraph, PhrasingContent, Table } from 'mdast'
import { gfmToMarkdown } from 'mdast-util-gfm'
import { toMarkdown } from 'mdast-util-to-markdown'
import { visible, withoutCommands } from '../untrusted.js'

/** A string is prose: what stands between its backticks becomes code. */
export type Inline = string | PhrasingContent | Inline[]
export type Block = BlockContent

// GitHub links mentions and issue numbers however they are escaped, but not inside code.
const QUOTED_OR_LIVE = /`([^`]*)`|((?<!\w)@[\w/-]+|#\d+)/

export function code(text: string): PhrasingContent {
  return { type: 'inlineCode', value: visible(text) || ' ' }
}

function phrasing(inline: Inline): PhrasingContent[] {
  if (Array.isArray(inline)) return inline.flatMap(phrasing)
  if (typeof inline !== 'string') return [inline]
  const parts: (string | undefined)[] = inline.split(QUOTED_OR_LIVE)
  return parts.flatMap((part, index): PhrasingContent[] => {
    if (!part) return []
    return [index % 3 === 0 ? { type: 'text', value: visible(part) } : code(part)]
  })
}

export function strong(...content: Inline[]): PhrasingContent {
  return { type: 'strong', children: phrasing(content) }
}

export function emphasis(...content: Inline[]): PhrasingContent {
  return { type: 'emphasis', children: phrasing(content) }
}

export function link(url: string, ...content: Inline[]): PhrasingContent {
  return { type: 'link', url, children: phrasing(content) }
}

export function joined(items: Inline[], separator: string): Inline[] {
  return items.flatMap((item, index) => (index === 0 ? [item] : [separator, item]))
}

export function paragraph(...content: Inline[]): Paragraph {
  return { type: 'paragraph', children: phrasing(content) }
}

export function heading(depth: number, ...content: Inline[]): Heading {
  return { type: 'heading', depth: depth as Heading['depth'], children: phrasing(content) }
}

/** One list item for each array of blocks. */
export function list(items: Block[][], ordered = false): List {
  return {
    type: 'list',
    ordered,
    spread: false,
    children: items.map((children) => ({ type: 'listItem', spread: false, children })),
  }
}

export function bullets(items: Inline[]): Block[] {
  return items.length === 0 ? [] : [list(items.map((item) => [paragraph(item)]))]
}

export function table(header: Inline[], rows: Inline[][]): Table {
  return {
    type: 'table',
    children: [header, ...rows].map((cells) => ({
      type: 'tableRow',
      children: cells.map((cell) => ({ type: 'tableCell', children: phrasing(cell) })),
    })),
  }
}

export function folded(title: string, blocks: Block[]): Block[] {
  const label = visible(title).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`)
  return [
    { type: 'html', value: `<details><summary>${label}</summary>` },
    ...blocks,
    { type: 'html', value: '</details>' },
  ]
}

export function serialise(children: Block[]): string {
  const extensions = [gfmToMarkdown({ tablePipeAlign: false })]
  return withoutCommands(toMarkdown({ type: 'root', children }, { bullet: '-', extensions }))
}
