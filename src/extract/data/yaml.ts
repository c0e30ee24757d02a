import { isAlias, isMap, isNode, isScalar, isSeq, type Pair, parseAllDocuments } from 'yaml'
import type { Data, Span } from '../facts.js'
import { lineFinder } from '../lines.js'
import { Unreadable } from '../unreadable.js'
import { checkDepth, mapping, type MappingEntry, scalar } from './shapes.js'

/** How many values aliases may add to a file in all. */
export const MAX_ALIASED_VALUES = 100_000

/** A file of several documents is a sequence of them. An aliased value has the lines of its anchor. */
export function parseYaml(text: string): Data {
  const lineAt = lineFinder(text)
  const anchors = new Map<string, Data>()
  let aliased = 0

  const measure = (data: Data, depth: number, line: number): void => {
    checkDepth(depth, line)
    if (++aliased > MAX_ALIASED_VALUES)
      throw new Unreadable(`aliases expand to more than ${MAX_ALIASED_VALUES} values`, line)
    if (data.kind === 'sequence') for (const item of data.items) measure(item, depth + 1, line)
    if (data.kind === 'mapping') for (const entry of data.entries) measure(entry.value, depth + 1, line)
  }

  const convert = (node: unknown, depth: number, near: number): Data => {
    if (!isNode(node) || !node.range) return { kind: 'scalar', value: null, line: near, endLine: near }
    const [start, end] = node.range
    const span = { line: lineAt(start), endLine: lineAt(Math.max(start, end - 1)) }
    checkDepth(depth, span.line)
    if (isAlias(node)) {
      // An anchor is known only once its value is complete, which also rules out cycles.
      const anchored = anchors.get(node.source)
      if (!anchored)
        throw new Unreadable(`not valid YAML: the alias *${node.source} has no anchor before it`, span.line)
      measure(anchored, depth, span.line)
      return anchored
    }
    let data: Data
    if (isMap(node)) data = convertPairs(node.items, depth, span)
    else if (isSeq(node))
      data = {
        kind: 'sequence',
        items: node.items.map((item) => convert(item, depth + 1, span.line)),
        ...span,
      }
    else data = scalar(span, node.value, text.slice(start, end))
    if (node.anchor) anchors.set(node.anchor, data)
    return data
  }

  const convertPairs = (pairs: Pair[], depth: number, span: Span): Data => {
    const own: MappingEntry[] = []
    const merged = new Map<string, MappingEntry>()
    for (const pair of pairs) {
      const key = convert(pair.key, depth + 1, span.line)
      const value = convert(pair.value, depth + 1, key.line)
      if (isScalar(pair.key) && pair.key.type === 'PLAIN' && pair.key.source === '<<') {
        for (const source of value.kind === 'sequence' ? value.items : [value]) {
          if (source.kind !== 'mapping')
            throw new Unreadable('not valid YAML: only mappings can be merged', key.line)
          for (const entry of source.entries) if (!merged.has(entry.key)) merged.set(entry.key, entry)
        }
      } else if (key.kind === 'scalar') own.push({ key: String(key.value), line: key.line, value })
    }
    return mapping(span, [...merged.values(), ...own])
  }

  // The library's check for repeated keys is quadratic, and most loaders let the last one win.
  const documents = parseAllDocuments(text, { prettyErrors: false, uniqueKeys: false }).map((document) => {
    const [error] = document.errors
    if (error) throw new Unreadable(`not valid YAML: ${error.message}`, lineAt(error.pos[0]))
    anchors.clear()
    return convert(document.contents, 0, 1)
  })
  const items = documents.filter((data) => data.kind !== 'scalar' || data.value !== null)
  const [first] = items
  if (!first) return { kind: 'scalar', value: null, line: 1, endLine: 1 }
  return items.length === 1
    ? first
    : { kind: 'sequence', items, line: first.line, endLine: items.at(-1)?.endLine ?? first.endLine }
}
