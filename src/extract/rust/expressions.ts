import * as build from '../build.js'
import { decodePython } from '../escapes.js'
import type { Entry, Expression } from '../facts.js'
import type { Node } from '../node.js'
import { call } from './calls.js'
import { isCapitalised, scoped, type Context } from './context.js'
import { functionDefinition } from './items.js'
import { macroValue } from './macros.js'
import { namesIn, pathValue } from './paths.js'
import { isVariant } from './patterns.js'
import { hasStatements, into, valueThrough } from './statements.js'

export function stringIn(node: Node): string {
  const quoted = node.text.slice(node.text.indexOf('"') + 1, node.text.lastIndexOf('"'))
  return node.type === 'raw_string_literal' ? quoted : decodePython(quoted.replace(/\\\n\s*/g, ''))
}

export function expression(node: Node, context: Context): Expression {
  const part = (field: string): Expression => expression(node.need(field), context)
  const all = (): Expression[] =>
    node.children
      .filter(({ type, field }) => type !== 'attribute_item' && field !== 'length')
      .map((child) => expression(child, context))
  if (hasStatements(node)) return valueThrough(node, context)
  switch (node.type) {
    case 'self':
      return build.name(node, 'this')
    case 'identifier':
      if (node.text === 'None') return build.literal(node, null)
      return node.text === 'Self'
        ? pathValue(node, ['Self'], context)
        : build.name(node, context.locals.find(node.text) ?? node.text)
    case 'scoped_identifier': {
      const names = namesIn(node)
      const name = names.at(-1) ?? ''
      return names.at(-2) === 'Method' && /^[A-Z]+$/.test(name)
        ? build.literal(node, name)
        : pathValue(node, names, context)
    }
    case 'generic_function':
      return part('function')
    case 'field_expression': {
      const field = node.need('field')
      if (field.type !== 'integer_literal') return build.member(node, part('value'), field.text)
      return build.helper(node, 'part', part('value'), build.literal(node, field.text))
    }
    case 'index_expression': {
      const [object, key] = [expression(node.first, context), node.at(1)]
      if (key.type !== 'range_expression') return build.index(node, object, expression(key, context))
      const end = key.children.find(({ tokensBefore }) => tokensBefore > 0)
      return { kind: 'slice', object, end: end ? expression(end, context) : null, ...node.span }
    }
    case 'call_expression':
      return call(node, context)
    case 'macro_invocation':
      return macroValue(node, context)
    case 'string_literal':
    case 'raw_string_literal':
      return build.literal(node, stringIn(node))
    case 'char_literal':
      return build.literal(node, decodePython(node.text.replace(/^b?'|'$/g, '')))
    case 'integer_literal':
    case 'float_literal':
    case 'negative_literal':
      return build.literal(
        node,
        Number(node.text.replaceAll('_', '').replace(/([iu](\d+|size)|(?<!0x\w*)f\d\d)$/, '')),
      )
    case 'boolean_literal':
      return build.literal(node, node.text === 'true')
    case 'unit_expression':
      return build.literal(node, null)
    case 'parenthesized_expression':
    case 'await_expression':
    case 'try_expression':
      return expression(node.first, context)
    case 'reference_expression':
    case 'type_cast_expression':
      return part('value')
    case 'unary_expression': {
      const operand = expression(node.first, context)
      if (node.has('*')) return operand
      return node.has('!') ? build.not(node, operand) : build.signed(node, '-', operand)
    }
    case 'binary_expression':
      return binary(node, context)
    case 'assignment_expression':
      return build.assign(node, build.asTarget(part('left')), part('right'))
    case 'compound_assignment_expr':
      return build.update(node, part('left'), node.tokens[0]?.slice(0, -1) ?? '', part('right'))
    case 'array_expression':
    case 'tuple_expression':
      return build.list(node, all())
    case 'range_expression':
      return build.helper(node, 'range', all().at(-1) ?? build.opaque(node))
    case 'struct_expression':
      return struct(node, context)
    case 'closure_expression':
      return build.functionOf(functionDefinition(node, context))
    case 'async_block':
    case 'gen_block': {
      // A `return` or a `?` in it leaves only the block.
      const body = scoped(context, (inner) => {
        into(node.at(-1), 'return', inner)
      })
      return build.call(node, build.functionOf(build.lambda(node.span, [], body)))
    }
    default:
      return build.opaque(node, node.type === 'ERROR' || node.type === 'yield_expression' ? all() : [])
  }
}

function binary(node: Node, context: Context): Expression {
  const token = node.tokens[0] ?? ''
  const left = expression(node.need('left'), context)
  const right = node.need('right')
  const [owner = '', name = ''] = right.type === 'scoped_identifier' ? namesIn(right).slice(-2) : []
  if (!/^[=!]=$/.test(token) || !isCapitalised(owner) || !/^[A-Z].*[a-z]/.test(name))
    return build.arithmetic(node, token, left, expression(right, context))
  return token === '==' ? isVariant(left, name) : build.not(node, isVariant(left, name))
}

function struct(node: Node, context: Context): Expression {
  const type = pathValue(node.need('name'), namesIn(node.need('name')), context)
  const body = node.need('body')
  const base = body.find('base_field_initializer')?.first
  const entries = body.children.flatMap((field): Entry[] => {
    const [key, value] =
      field.type === 'field_initializer'
        ? [field.need('field'), field.need('value')]
        : [field.at(-1), field.at(-1)]
    if (!/^(shorthand_)?field_initializer$/.test(field.type)) return []
    return [{ key: build.literal(key, key.text), value: build.named(key.text, expression(value, context)) }]
  })
  if (base) {
    const value = base.text.startsWith('Default::')
      ? build.helper(base, 'default', type)
      : expression(base, context)
    entries.unshift({ key: null, value })
  }
  return build.helper(node, 'make', type, { kind: 'record', entries, ...node.span })
}
