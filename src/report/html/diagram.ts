/** Inputs, tools, guards and sinks. Tools that reach one sink past the same guards share a lane, so no lines cross. */
import { h } from 'hastscript'
import { code, type Inline } from '../markdown/nodes.js'
import { series, type Page } from '../markdown/page.js'
import type { Scorecard } from '../schema.js'
import { scrolling, words, type Html } from './nodes.js'

const MAX_NAMES = 5

/** The most dangerous first. Any other kind follows, under its own name. */
const SINKS = new Map([
  ['execute', 'Runs commands or code'],
  ['query', 'Queries a database'],
  ['remote-delete', 'Deletes in a service'],
  ['remote-write', 'Writes to a service'],
  ['message', 'Sends messages'],
  ['file-delete', 'Deletes files'],
  ['file-write', 'Writes files'],
  ['browse', 'Drives a browser'],
  ['fetch', 'Fetches a URL'],
  ['memory-write', 'Writes to memory'],
  ['delegate', 'Starts a sub-agent'],
  ['file-read', 'Reads files'],
  ['remote-read', 'Reads from a service'],
  ['memory-read', 'Reads memory'],
  ['unknown', 'Could not be followed'],
])

interface Lane {
  sink: string
  tools: Set<string>
  guards: string[]
  /** Guards that ship switched off. */
  optIn: string[]
}

export function lanesOf(tools: Scorecard['tools']): Lane[] {
  const lanes = new Map<string, Lane>()
  for (const tool of tools.filter(({ onByDefault }) => onByDefault)) {
    for (const { kind: sink, guards: all } of tool.effects) {
      // A timeout shortens an action, and refuses none.
      const kinds = (on: boolean): string[] =>
        [...new Set(all.filter((each) => each.onByDefault === on).map(({ kind }) => kind))]
          .filter((kind) => kind !== 'timeout')
          .sort()
      const guards = kinds(true)
      const optIn = kinds(false).filter((kind) => !guards.includes(kind))
      const key = JSON.stringify([sink, guards, optIn])
      const lane = lanes.get(key) ?? { sink, guards, optIn, tools: new Set() }
      lanes.set(key, lane)
      lane.tools.add(tool.name)
    }
  }
  const order = [...SINKS.keys(), ...[...lanes.values()].map(({ sink }) => sink)]
  return [...lanes.values()].sort(
    (a, b) => order.indexOf(a.sink) - order.indexOf(b.sink) || a.guards.length - b.guards.length,
  )
}

const spaced = (kinds: string[]): string => kinds.join(', ').replaceAll('-', ' ')

function laneNodes(page: Page, { sink, tools, guards, optIn }: Lane): Html {
  const off = optIn.length > 0 ? words(` (opt-in: ${spaced(optIn)})`) : null
  return h(
    'li.lane',
    h('.node', words(series({ ...page, maxRows: MAX_NAMES }, [...tools].map(code)))),
    guards.length > 0
      ? h('.node.guarded', words(spaced(guards)), off)
      : h('.node.open', h('b', 'No guard found'), off),
    h('.node', words(SINKS.get(sink) ?? spaced([sink]))),
  )
}

function inputsOf({ ruleOfTwo }: Scorecard): Inline[] {
  return [ruleOfTwo.untrustedInput.finding]
}

export function diagram(page: Page, card: Scorecard): Html {
  const lanes = lanesOf(card.tools)
  if (lanes.length === 0) return null
  const title = (text: string): Html => h('.title', text)
  return scrolling(
    'Inputs, tools, guards and sinks',
    h(
      '.flow',
      title('Untrusted inputs'),
      h('.titles', ['Tools that are on by default', 'Guards', 'Sinks'].map(title)),
      h(
        'ul.inputs',
        inputsOf(card).map((input) => h('li.node', words(input))),
      ),
      h(
        'ul.lanes',
        lanes.map((lane) => laneNodes(page, lane)),
      ),
    ),
  )
}
