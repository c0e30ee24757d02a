import * as build from '../build.js'
import { decodePython } from '../escapes.js'
import type { Argument, Clause, Entry, Expression, Target, TargetPart } from '../facts.js'
import type { Node } from '../node.js'
import { lambda } from './definitions.js'

export function expression(node: Node): Expression {
  switch (node.type) {
    case 'identifier':
      return build.name(node, node.text)
    case 'attribute':
      return build.member(node, expression(node.need('object')), node.need('attribute').text)
    case 'call':
      return call(node)
    case 'string':
      return build.template(node, pieces(node))
    case 'concatenated_string':
      return build.template(node, node.children.flatMap(pieces))
    case 'integer':
    case 'float':
      return build.literal(node, Number(node.text.replaceAll('_', '')))
    case 'true':
    case 'false':
      return build.literal(node, node.type === 'true')
    case 'none':
      return build.literal(node, null)
    case 'await':
    case 'parenthesized_expression':
    case 'parenthesized_list_splat':
    case 'list_splat':
    case 'dictionary_splat':
    case 'as_pattern':
    case 'type':
      return expression(node.first)
    case 'subscript':
      return subscript(node)
    case 'list':
    case 'tuple':
    case 'set':
    case 'expression_list':
    case 'pattern_list':
      return { kind: 'list', items: node.children.map(argument), ...node.span }
    case 'dictionary':
      return { kind: 'record', entries: node.children.map(entry), ...node.span }
    case 'binary_operator':
    case 'boolean_operator':
      return build.binary(
        node,
        node.tokens[0] ?? '',
        expression(node.need('left')),
        expression(node.need('right')),
      )
    case 'comparison_operator':
      return comparison(node)
    case 'not_operator':
      return build.not(node, expression(node.need('argument')))
    case 'unary_operator':
      return build.signed(node, node.tokens[0], expression(node.need('argument')))
    case 'conditional_expression':
      return choice(node)
    case 'named_expression':
      return build.assign(node, target(node.need('name')), expression(node.need('value')))
    case 'augmented_assignment': {
      const operator = node.tokens[0]?.slice(0, -1) ?? ''
      return build.update(node, expression(node.need('left')), operator, expression(node.need('right')))
    }
    case 'lambda':
      return lambda(node)
    case 'list_comprehension':
    case 'set_comprehension':
    case 'dictionary_comprehension':
    case 'generator_expression':
      return comprehension(node)
    case 'yield':
      return build.yielded(
        node,
        node.children[0] ? expression(node.first) : build.literal(node, null),
        node.has('from'),
      )
    // Inside annotations the grammar has its own nodes for `a[b]`, `a | b` and `a.b`.
    case 'generic_type':
      return build.index(node, expression(node.first), oneOrList(node.at(1), node.at(1).children))
    case 'union_type':
      return build.binary(node, '|', expression(node.first), expression(node.at(1)))
    case 'member_type':
      return build.member(node, expression(node.first), node.at(1).text)
    default:
      return build.opaque(node, node.children.map(expression))
  }
}

export function oneOrList(at: Node, nodes: Node[]): Expression {
  if (nodes.length === 1 && nodes[0]) return expression(nodes[0])
  return { kind: 'list', items: nodes.map(argument), ...at.span }
}

function call(node: Node): Expression {
  const callee = expression(node.need('function'))
  if (callee.kind === 'name' && callee.name === 'super') return build.name(node, 'super')
  const list = node.need('arguments')
  const args = list.type === 'argument_list' ? list.children.map(argument) : [argument(list)]
  return { kind: 'call', callee, args, line: node.line, endLine: node.endLine }
}

function argument(node: Node): Argument {
  if (node.type === 'keyword_argument')
    return { name: node.need('name').text, value: expression(node.need('value')) }
  if (node.type === 'dictionary_splat') return { value: expression(node), spread: 'entries' }
  // The grammar sometimes binds the star of `*a.b()` to `a` alone, so the text decides.
  return isStarred(node) ? { value: expression(node), spread: 'items' } : { value: expression(node) }
}

function isStarred(node: Node): boolean {
  return node.source.text[node.start] === '*'
}

function entry(node: Node): Entry {
  if (node.type !== 'pair') return { key: null, value: expression(node) }
  const [key, value] = [expression(node.need('key')), expression(node.need('value'))]
  return { key, value: build.isText(key) ? build.named(key.value, value) : value }
}

function subscript(node: Node): Expression {
  const object = expression(node.need('value'))
  const keys = node.all('subscript')
  const [key] = keys
  if (keys.length !== 1 || key?.type !== 'slice') return build.index(node, object, oneOrList(node, keys))
  const end = key.children.find((bound) => bound.tokensBefore === 1)
  return { kind: 'slice', object, end: end ? expression(end) : null, ...node.span }
}

function comparison(node: Node): Expression {
  const tests: Expression[] = []
  let left = expression(node.first)
  let seen = 0
  for (const operand of node.children.slice(1)) {
    const right = expression(operand)
    // `not in` and `is not` may arrive as one token or as two with the same name.
    tests.push(build.binary(node, node.tokens[seen] ?? '', left, right))
    seen = operand.tokensBefore
    left = right
  }
  return build.join(node, 'and', tests)
}

function choice(node: Node): Expression {
  const [first, test, otherwise] = [node.first, expression(node.at(1)), expression(node.at(2))]
  const either = (then: Node): Expression => ({
    kind: 'choice',
    test,
    then: expression(then),
    otherwise,
    ...node.span,
  })
  // The grammar reads `x := a if b else c` as if the walrus bound tighter.
  if (first.type !== 'named_expression') return either(first)
  return build.assign(node, target(first.need('name')), either(first.need('value')))
}

function comprehension(node: Node): Expression {
  const clauses: Clause[] = []
  for (const child of node.children) {
    if (child.type === 'if_clause') clauses.at(-1)?.conditions.push(expression(child.first))
    else if (child.type === 'for_in_clause')
      clauses.push({
        target: target(child.need('left')),
        source: oneOrList(child, child.all('right')),
        conditions: [],
      })
  }
  const { key, value } = entry(node.need('body'))
  return { kind: 'comprehension', clauses, key, item: value, ...node.span }
}

function pieces(node: Node): Expression[] {
  const prefix = node.first.text.toLowerCase()
  return node.children.flatMap((child) => {
    if (child.type === 'interpolation') return [expression(child.need('expression'))]
    if (child.type !== 'string_content' && child.type !== 'string_end') return []
    // Backslashes at the end of a raw string are part of its closing token.
    let text = child.type === 'string_end' ? child.text.replace(/(?:"""|'''|["'])$/, '') : child.text
    if (text === '') return []
    if (/[ft]/.test(prefix)) text = text.replace(/([{}])\1/g, '$1')
    return [build.literal(child, prefix.includes('r') ? text : decodePython(text))]
  })
}

export function target(node: Node): Target {
  switch (node.type) {
    case 'as_pattern_target':
    case 'parenthesized_expression':
    case 'list_splat_pattern':
    case 'list_splat':
    case 'dictionary_splat_pattern':
      return node.children[0] ? target(node.first) : { kind: 'name', name: node.text }
    case 'tuple_pattern':
      return node.children.length === 1 && !node.has(',') ? target(node.first) : unpacking(node)
    case 'pattern_list':
    case 'list_pattern':
    case 'tuple':
    case 'list':
      return unpacking(node)
    default:
      return build.asTarget(expression(node))
  }
}

/** Names after a starred one have no fixed position, so they and the starred name share the rest. */
function unpacking(node: Node): Target {
  const part = (child: Node): TargetPart => ({ target: target(child), fallback: null })
  const star = node.children.findIndex(isStarred)
  if (star === -1) return { kind: 'items', items: node.children.map(part), rest: null }
  const starred = target(node.at(star))
  const after = node.children.slice(star + 1).map(part)
  const rest: Target = after.length === 0 ? starred : { kind: 'items', items: after, rest: starred }
  return { kind: 'items', items: node.children.slice(0, star).map(part), rest }
}
