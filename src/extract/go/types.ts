import * as build from '../build.js'
import type { ClassDefinition, Expression, Field, Span, TypeReference } from '../facts.js'
import type { Node } from '../node.js'

const NUMBER = /^(u?int(8|16|32|64|ptr)?|float(32|64)|byte|rune|time\.Duration)$/
const UNTYPED = /^(any|error|comparable|complex(64|128))$/

export const isBasic = (name: string): boolean =>
  name === 'string' || name === 'bool' || NUMBER.test(name) || UNTYPED.test(name)

/** The type without its pointers, parentheses and type arguments. */
export function core(node: Node): Node {
  if (node.type === 'generic_type') return core(node.need('type'))
  return /^(pointer|parenthesized)_type$|^type_elem$/.test(node.type) ? core(node.first) : node
}

function pathOf(node: Node): string[] | null {
  const named = core(node)
  if (named.type === 'qualified_type') return [named.need('package').text, named.need('name').text]
  return named.type === 'type_identifier' && !isBasic(named.text) ? [named.text] : null
}

export function typeOf(node: Node | undefined): TypeReference | null {
  if (!node) return null
  const path = pathOf(node)
  if (path) return { kind: 'named', path, args: [] }
  const named = core(node)
  const item = typeOf(named.get('element') ?? (named.type === 'map_type' ? named.get('value') : undefined))
  if (!item) return { kind: 'other' }
  return named.type === 'map_type'
    ? { kind: 'named', path: ['Map'], args: [{ kind: 'other' }, item] }
    : { kind: 'named', path: ['Array'], args: [item] }
}

/** A named type as a value. Any other is null. */
export function typeValue(node: Node): Expression {
  const [head, name] = pathOf(node) ?? []
  if (head === undefined) return build.literal(node, null)
  return name === undefined ? build.name(node, head) : build.member(node, build.name(node, head), name)
}

export function zeroOf(node: Node, at: Span = node): Expression {
  if (node.text === 'string') return build.literal(at, '')
  if (node.text === 'bool') return build.literal(at, false)
  if (NUMBER.test(node.text)) return build.literal(at, 0)
  if (node.type === 'struct_type') return build.helper(at, 'zero', classOf(null, node))
  const isNamed = node.type !== 'pointer_type' && pathOf(node)
  return isNamed ? build.helper(at, 'zero', typeValue(node)) : build.literal(at, null)
}

function tagsOf(node: Node | undefined): Pick<Field, 'tags'> {
  if (!node) return {}
  const pairs = [...node.text.matchAll(/([\w-]+):"([^"]*)"/g)]
  return {
    tags: Object.fromEntries(pairs.map(([, key = '', text = '']) => [key, build.literal(node, text)])),
  }
}

function fieldsOf(node: Node): Field[] {
  const type = node.need('type')
  const common = { type: typeOf(type), ...tagsOf(node.get('tag')), ...node.span }
  const names = node.all('name')
  if (names.length > 0) return names.map(({ text }) => ({ ...common, name: text, value: zeroOf(type) }))
  const value = node.has('*') ? build.literal(node, null) : zeroOf(type)
  return [{ ...common, name: pathOf(type)?.at(-1) ?? '', value, embedded: true }]
}

export function classOf(name: string | null, type: Node): Expression {
  const definition: ClassDefinition = {
    name,
    bases: [],
    decorators: [],
    fields: [],
    methods: [],
    ...type.span,
  }
  if (type.type === 'struct_type') {
    definition.form = 'struct'
    definition.fields = type.first.filter('field_declaration').flatMap(fieldsOf)
  } else if (type.type === 'interface_type') {
    definition.form = 'interface'
    definition.bases = type.filter('type_elem').map(typeValue)
    definition.fields = type
      .filter('method_elem')
      .map((method) => ({ name: method.need('name').text, value: null, type: null, ...method.span }))
  } else {
    definition.form = 'named'
    definition.fields = [{ name: '', value: zeroOf(type), type: typeOf(type), ...type.span }]
  }
  return { kind: 'class', definition, ...type.span }
}
