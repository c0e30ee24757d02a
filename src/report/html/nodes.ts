/** HTML is built as a tree, and escaped by its serialiser. */
import type { Element, Nodes } from 'hast'
import { toHtml } from 'hast-util-to-html'
import { h } from 'hastscript'
import { toHast } from 'mdast-util-to-hast'
import { createHash } from 'node:crypto'
import { paragraph, type Block, type Inline } from '../markdown/nodes.js'
import { visible, withoutCommands } from '../untrusted.js'
import { BASE_STYLE } from './style.js'

export type Html = Nodes | string | null

/** Markdown's blocks, so that both formats say the same. */
export function blocks(children: Block[]): Html {
  return children.length === 0 ? null : toHast({ type: 'root', children })
}

/** A string is prose: what stands between its backticks becomes code. */
export function words(...content: Inline[]): Html {
  return h(null, (toHast(paragraph(...content)) as Element).children)
}

export function section(level: number, title: string, content: Html | Html[]): Html {
  return content === null ? null : h('section', h(`h${level}`, title), content)
}

export function fold(title: string, content: Html | Html[]): Html {
  return content === null ? null : h('details', h('summary', title), h('.unfolded', content))
}

/** A wide table scrolls by itself, by keyboard too. */
export function scrolling(label: string, table: Html): Html {
  return h('.scroll', { role: 'group', ariaLabel: label, tabIndex: 0 }, table)
}

export function columns(titles: Html[]): Html {
  return h(
    'thead',
    h(
      'tr',
      titles.map((title) => h('th', { scope: 'col' }, title)),
    ),
  )
}

/** A bar that repeats a number beside it. `share` is from 0 to 1. */
export function bar(share: number): Html {
  return h('span.bar', { ariaHidden: 'true' }, h('span', { style: `width:${Math.round(share * 100)}%` }))
}

interface Document {
  title: string
  style: string
  script?: string
  body: Html[]
}

/** A whole page. Its policy lets it load nothing, and run only its own script. */
export function wholePage({ title, style, script, body }: Document): string {
  const policy = [
    "default-src 'none'",
    "style-src 'unsafe-inline'",
    'img-src data:',
    ...(script ? [`script-src 'sha256-${createHash('sha256').update(script).digest('base64')}'`] : []),
    "base-uri 'none'",
    "form-action 'none'",
  ]
  const head = h(
    'head',
    h('meta', { charset: 'utf-8' }),
    h('meta', { httpEquiv: 'Content-Security-Policy', content: policy.join('; ') }),
    h('meta', { name: 'viewport', content: 'width=device-width, initial-scale=1' }),
    h('meta', { name: 'referrer', content: 'no-referrer' }),
    h('title', visible(title)),
    // Without an icon of its own, a browser asks the server for one.
    h('link', { rel: 'icon', href: 'data:,' }),
    h('style', BASE_STYLE + style),
  )
  const page = h('html', { lang: 'en' }, head, h('body', h('main', body), script && h('script', script)))
  return withoutCommands(`<!doctype html>\n${toHtml(page)}\n`)
}
