import * as build from '../build.js'
import { decodeJavaScript } from '../escapes.js'
import type { Argument, Entry, Expression, Target, TargetPart } from '../facts.js'
import type { Node } from '../node.js'
import { classExpression, functionExpression } from './definitions.js'

export function expression(node: Node): Expression {
  switch (node.type) {
    case 'identifier':
    case 'shorthand_property_identifier':
    case 'shorthand_property_identifier_pattern':
    case 'this':
    case 'super':
      return build.name(node, node.text)
    case 'member_expression':
    case 'nested_identifier':
      return build.member(node, expression(node.need('object')), node.need('property').text)
    case 'subscript_expression':
      return build.index(node, expression(node.need('object')), expression(node.need('index')))
    case 'call_expression':
    case 'new_expression':
      return call(node)
    case 'string':
      return build.literal(node, stringValue(node))
    case 'template_string':
      return template(node)
    case 'number':
      return build.literal(node, Number(node.text.replace(/_|n$/g, '')))
    case 'true':
    case 'false':
      return build.literal(node, node.type === 'true')
    case 'null':
    case 'undefined':
      return build.literal(node, null)
    case 'regex':
      return { kind: 'regex', source: node.need('pattern').text, ...node.span }
    case 'parenthesized_expression':
    case 'await_expression':
    case 'as_expression':
    case 'satisfies_expression':
    case 'non_null_expression':
    case 'instantiation_expression':
    case 'computed_property_name':
    case 'spread_element':
      return expression(node.first)
    case 'type_assertion':
      return expression(node.at(-1))
    case 'array':
      return { kind: 'list', items: node.children.map(argument), ...node.span }
    case 'object':
      return { kind: 'record', entries: node.children.flatMap(entry), ...node.span }
    case 'arrow_function':
    case 'function_expression':
    case 'generator_function':
      return functionExpression(node)
    case 'class':
      return classExpression(node)
    case 'binary_expression':
      return build.binary(
        node,
        node.tokens[0] ?? '',
        expression(node.need('left')),
        expression(node.need('right')),
      )
    case 'unary_expression':
      return unary(node)
    case 'ternary_expression':
      return {
        kind: 'choice',
        test: expression(node.need('condition')),
        then: expression(node.need('consequence')),
        otherwise: expression(node.need('alternative')),
        ...node.span,
      }
    case 'assignment_expression':
      return build.assign(node, target(node.need('left')), expression(node.need('right')))
    case 'augmented_assignment_expression': {
      const operator = node.tokens[0]?.slice(0, -1) ?? ''
      return build.update(node, expression(node.need('left')), operator, expression(node.need('right')))
    }
    case 'update_expression':
      return build.update(
        node,
        expression(node.need('argument')),
        node.has('++') ? '+' : '-',
        build.literal(node, 1),
      )
    case 'sequence_expression': {
      // Compilers write `(0, a.b)()` to call without a receiver.
      const parts = node.children.map(expression)
      const last = parts.at(-1)
      return last && parts.every((part) => part === last || part.kind === 'literal')
        ? last
        : build.opaque(node, parts)
    }
    case 'yield_expression':
      return build.yielded(
        node,
        node.children[0] ? expression(node.first) : build.literal(node, null),
        node.has('*'),
      )
    case 'meta_property':
      return node.has('import') ? build.member(node, build.name(node, 'import'), 'meta') : build.opaque(node)
    default:
      return build.opaque(node, node.type.startsWith('jsx_') ? embedded(node) : node.children.map(expression))
  }
}

/** The expressions in the braces of a JSX element, at any depth. */
function embedded(node: Node): Expression[] {
  return node.type === 'jsx_expression' ? node.children.map(expression) : node.children.flatMap(embedded)
}

function call(node: Node): Expression {
  const called = node.get('function') ?? node.need('constructor')
  const list = node.get('arguments')
  const args = list?.type === 'template_string' ? [argument(list)] : (list?.children.map(argument) ?? [])
  const loads = called.type === 'import' || (called.type === 'identifier' && called.text === 'require')
  if (loads && args[0]) return { kind: 'import', module: args[0].value, ...node.span }
  return { kind: 'call', callee: expression(called), args, line: node.line, endLine: node.endLine }
}

/** An expression that is tested for truth. */
export function condition(node: Node): Expression {
  if (node.type === 'parenthesized_expression') return condition(node.first)
  const tested = expression(node)
  return node.type === 'call_expression' && tested.kind === 'call' ? { ...tested, unawaited: true } : tested
}

function argument(node: Node): Argument {
  return node.type === 'spread_element'
    ? { value: expression(node), spread: 'items' }
    : { value: expression(node) }
}

function unary(node: Node): Expression {
  const operand = (node.has('!') ? condition : expression)(node.need('argument'))
  if (node.has('!')) return build.not(node, operand)
  if (node.has('void') && operand.kind === 'literal') return build.literal(node, null)
  return build.signed(node, node.tokens[0], operand)
}

export function stringValue(node: Node): string {
  return decodeJavaScript(node.text.slice(1, -1))
}

function template(node: Node): Expression {
  const { source } = node
  const text = (start: number, end: number): Expression =>
    build.literal(
      { line: source.lineAt(start), endLine: source.lineAt(end) },
      decodeJavaScript(source.text.slice(start, end)),
    )
  const pieces: Expression[] = []
  let start = node.start + 1
  for (const substitution of node.filter('template_substitution')) {
    pieces.push(text(start, substitution.start), expression(substitution.first))
    start = substitution.end
  }
  pieces.push(text(start, node.end - 1))
  return build.template(node, pieces)
}

/** A computed name that is not a string keeps its brackets, so that it matches no real property. */
export function propertyName(node: Node): string {
  const inner = node.type === 'computed_property_name' ? node.first : node
  return inner.type === 'string' ? stringValue(inner) : node.text
}

function entry(node: Node): Entry[] {
  if (node.type === 'shorthand_property_identifier')
    return [{ key: build.literal(node, node.text), value: expression(node) }]
  if (node.type !== 'pair' && node.type !== 'method_definition')
    return [{ key: null, value: expression(node) }]
  if (node.has('set')) return []
  const name = node.get('key') ?? node.need('name')
  const computed = name.type === 'computed_property_name' || name.type === 'number'
  const key = computed ? expression(name) : build.literal(name, propertyName(name))
  const value = node.type === 'pair' ? expression(node.need('value')) : functionExpression(node)
  return [{ key, value: build.isText(key) ? build.named(key.value, value) : value }]
}

export function target(node: Node): Target {
  if (node.type === 'rest_pattern') return target(node.first)
  if (node.type !== 'array_pattern' && node.type !== 'object_pattern') return build.asTarget(expression(node))
  const spread = node.find('rest_pattern')
  const rest = spread ? target(spread) : null
  const parts = node.children.filter((child) => child !== spread)
  if (node.type === 'object_pattern') return { kind: 'entries', entries: parts.map(property), rest }
  const items: (TargetPart | null)[] = []
  for (const child of node.children) {
    // The tokens before an item are the bracket and one comma for each earlier position.
    while (items.length < child.tokensBefore - 1) items.push(null)
    if (child !== spread) items.push(targetPart(child))
  }
  return { kind: 'items', items, rest }
}

function property(node: Node): TargetPart & { key: string } {
  if (node.type === 'pair_pattern')
    return { key: propertyName(node.need('key')), ...targetPart(node.need('value')) }
  return { key: (node.get('left') ?? node).text, ...targetPart(node) }
}

export function targetPart(node: Node): TargetPart {
  if (!node.type.endsWith('assignment_pattern')) return { target: target(node), fallback: null }
  return { target: target(node.need('left')), fallback: expression(node.need('right')) }
}
