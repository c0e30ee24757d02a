import { dottedPath, isText, union } from '../build.js'
import type { Expression, TypeReference } from '../facts.js'
import type { Node } from '../node.js'
import { parse } from '../parser.js'
import { expression } from './expressions.js'

export function annotation(node: Node | undefined): TypeReference | null {
  return node ? typeOf(expression(node)) : null
}

function typeOf(value: Expression): TypeReference {
  if (isText(value)) return quoted(value.value, value.line)
  if (value.kind === 'literal') return { kind: 'literal', value: value.value }
  if (value.kind === 'binary' && value.operator === '|')
    return union([typeOf(value.left), typeOf(value.right)])
  const path = dottedPath(value.kind === 'index' ? value.object : value)
  if (!path) return { kind: 'other' }
  if (value.kind !== 'index') return { kind: 'named', path, args: [] }
  const args = value.key.kind === 'list' ? value.key.items.map((item) => item.value) : [value.key]
  switch (path.at(-1)) {
    case 'Optional':
      return union([...args.map(typeOf), { kind: 'literal', value: null }])
    case 'Union':
      return union(args.map(typeOf))
    case 'Literal':
      return union(
        args.map((arg) => (arg.kind === 'literal' ? { kind: 'literal', value: arg.value } : typeOf(arg))),
      )
    case 'Annotated':
      return { kind: 'annotated', type: args[0] ? typeOf(args[0]) : { kind: 'other' }, notes: args.slice(1) }
    default:
      return { kind: 'named', path, args: args.map(typeOf) }
  }
}

function quoted(text: string, line: number): TypeReference {
  // Parentheses let the annotation span lines.
  const source = `(${text})`
  const { root, errorLine } = parse('python', source, source, line)
  return errorLine === null ? typeOf(expression(root.first.first)) : { kind: 'other' }
}
