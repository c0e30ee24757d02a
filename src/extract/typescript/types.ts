import { union } from '../build.js'
import type { TypeReference } from '../facts.js'
import type { Node } from '../node.js'
import { expression } from './expressions.js'

export function annotation(node: Node | undefined): TypeReference | null {
  return node ? typeOf(node) : null
}

function typeOf(node: Node): TypeReference {
  switch (node.type) {
    case 'type_annotation':
    case 'parenthesized_type':
    case 'readonly_type':
      return typeOf(node.first)
    case 'predefined_type':
    case 'type_identifier':
    case 'nested_type_identifier':
      return { kind: 'named', path: pathOf(node), args: [] }
    case 'generic_type':
      return {
        kind: 'named',
        path: pathOf(node.need('name')),
        args: node.need('type_arguments').children.map(typeOf),
      }
    case 'array_type':
      return { kind: 'named', path: ['Array'], args: [typeOf(node.first)] }
    case 'union_type':
      return union(node.children.map(typeOf))
    case 'literal_type': {
      const value = expression(node.first)
      return value.kind === 'literal' ? { kind: 'literal', value: value.value } : { kind: 'other' }
    }
    default:
      return { kind: 'other' }
  }
}

export function pathOf(node: Node): string[] {
  return node.text.split('.').map((part) => part.trim())
}
