import { type Node, type ParseError, parseTree, printParseErrorCode } from 'jsonc-parser'
import type { Data } from '../facts.js'
import { lineFinder } from '../lines.js'
import { Unreadable } from '../unreadable.js'
import { checkDepth, mapping, scalar } from './shapes.js'

/** Comments and trailing commas are allowed under either ending, as in `tsconfig.json`. */
export function parseJson(text: string): Data {
  const lineAt = lineFinder(text)
  const errors: ParseError[] = []
  const root = parseTree(text, errors, { allowTrailingComma: true })
  const [error] = errors
  if (error || !root) {
    const problem = error
      ? printParseErrorCode(error.error)
          .replace(/\B[A-Z]/g, ' $&')
          .toLowerCase()
      : 'value expected'
    throw new Unreadable(`not valid JSON: ${problem}`, lineAt(error?.offset ?? 0))
  }
  const convert = (node: Node, depth: number): Data => {
    const end = node.offset + node.length
    const span = { line: lineAt(node.offset), endLine: lineAt(end - 1) }
    checkDepth(depth, span.line)
    const children = node.children ?? []
    if (node.type === 'array')
      return { kind: 'sequence', items: children.map((item) => convert(item, depth + 1)), ...span }
    if (node.type !== 'object') return scalar(span, node.value, text.slice(node.offset, end))
    const entries = children.flatMap(({ children: [key, value] = [] }) =>
      key && value
        ? [{ key: String(key.value), line: lineAt(key.offset), value: convert(value, depth + 1) }]
        : [],
    )
    return mapping(span, entries)
  }
  return convert(root, 0)
}
