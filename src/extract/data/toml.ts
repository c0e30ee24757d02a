import { type AST, ParseError, parseTOML } from 'toml-eslint-parser'
import type { Data, Span } from '../facts.js'
import { Unreadable } from '../unreadable.js'
import { checkDepth, type Mapping, scalar } from './shapes.js'

export function parseToml(text: string): Data {
  const [top] = program(text).body
  const root = emptyTable(spanOf(top))
  // Keyed by table, so that a file with many keys is not quadratic.
  const members = new Map<Data, Map<string, Data>>()

  const put = (table: Mapping, key: string, line: number, value: Data): Data => {
    table.entries.push({ key, line, value })
    members.set(table, (members.get(table) ?? new Map<string, Data>()).set(key, value))
    return value
  }

  /** Walks to a table, making what is missing on the way. A number is a position in an array of tables. */
  const open = (from: Mapping, path: (string | number)[], span: Span): Mapping => {
    let current: Data = from
    for (const [position, key] of path.entries()) {
      if (current.kind === 'sequence') current = itemAt(current.items, Number(key), span)
      else if (current.kind === 'mapping') {
        const fresh: Data =
          typeof path[position + 1] === 'number' ? { kind: 'sequence', items: [], ...span } : emptyTable(span)
        current = members.get(current)?.get(String(key)) ?? put(current, String(key), span.line, fresh)
      }
      current.endLine = Math.max(current.endLine, span.endLine)
    }
    if (current.kind !== 'mapping') throw new Unreadable('not valid TOML: a key is defined twice', span.line)
    return current
  }

  const fill = (table: Mapping, pairs: AST.TOMLKeyValue[], depth: number): Mapping => {
    for (const pair of pairs) {
      const keys = pair.key.keys.map((key) => (key.type === 'TOMLBare' ? key.name : key.value))
      const value = convert(pair.value, depth + keys.length)
      put(open(table, keys.slice(0, -1), spanOf(pair)), keys.at(-1) ?? '', pair.loc.start.line, value)
    }
    return table
  }

  const convert = (node: AST.TOMLContentNode, depth: number): Data => {
    const span = spanOf(node)
    checkDepth(depth, span.line)
    if (node.type === 'TOMLValue') return scalar(span, node.value, text.slice(...node.range))
    if (node.type === 'TOMLInlineTable') return fill(emptyTable(span), node.body, depth)
    return { kind: 'sequence', items: node.elements.map((item) => convert(item, depth + 1)), ...span }
  }

  for (const node of top.body) {
    if (node.type === 'TOMLKeyValue') fill(root, [node], 0)
    else {
      checkDepth(node.resolvedKey.length, node.loc.start.line)
      fill(open(root, node.resolvedKey, spanOf(node)), node.body, node.resolvedKey.length)
    }
  }
  return root
}

function program(text: string): AST.TOMLProgram {
  try {
    return parseTOML(text, { tomlVersion: 'latest' })
  } catch (error) {
    if (error instanceof ParseError)
      throw new Unreadable(`not valid TOML: ${error.message}`, error.lineNumber)
    throw error
  }
}

function spanOf({ loc }: AST.TOMLNode): Span {
  return { line: loc.start.line, endLine: loc.end.line }
}

function emptyTable(span: Span): Mapping {
  return { kind: 'mapping', entries: [], ...span }
}

function itemAt(items: Data[], position: number, span: Span): Data {
  return (items[position] ??= emptyTable(span))
}
