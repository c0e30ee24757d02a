import * as build from '../build.js'
import type { Expression, Statement, Target, TypeReference } from '../facts.js'
import type { Node } from '../node.js'
import { declared, isErrorName, type Context } from './context.js'
import { expression } from './expressions.js'
import { classOf, typeOf, typeValue, zeroOf } from './types.js'

/** What one expression gives to the names on its left, as a list. */
function spread(left: Node[], right: Node, context: Context): Expression | undefined {
  const value = (): Expression => expression(right, context)
  const last = left.at(-1)?.text ?? ''
  if (right.type === 'call_expression' || right.type === 'type_conversion_expression') {
    const fails = last === '_' || (isErrorName(last) && (left.length > 1 || last !== 'e'))
    if (!fails && left.length === 1) return undefined
    const before = fails ? build.helper(right, 'before') : build.literal(right, null)
    return build.helper(right, 'results', before, value(), build.literal(right, left.length - Number(fails)))
  }
  if (left.length === 1) return undefined
  const part = (field: string): Expression => expression(right.need(field), context)
  if (right.type === 'index_expression') {
    const [object, key] = [part('operand'), part('index')]
    return build.list(right, [build.index(right, object, key), build.binary(right, 'in', key, object)])
  }
  const simple = right.type === 'type_assertion_expression' && right.need('operand').type === 'identifier'
  const found = simple
    ? build.helper(right, 'is', part('operand'), typeValue(right.need('type')))
    : build.opaque(right)
  return build.list(right, [value(), found])
}

function valuesFor(left: Node[], right: Node[], context: Context): { value: Expression; several: boolean } {
  const [only] = right
  const several = only && right.length === 1 ? spread(left, only, context) : undefined
  if (several) return { value: several, several: true }
  const values = right.map((node) => expression(node, context))
  if (values[0] && values.length === 1) return { value: values[0], several: false }
  return {
    value: build.list({ line: only?.line ?? 1, endLine: right.at(-1)?.endLine ?? 1 }, values),
    several: true,
  }
}

const targetOf = (targets: (Target | null)[], several: boolean): Target =>
  (several ? undefined : targets[0]) ?? build.items(targets)

export function declaration(
  node: Node,
  left: Node[],
  right: Node[],
  context: Context,
  type: TypeReference | null = null,
): Statement {
  const { value, several } = valuesFor(left, right, context)
  const targets = left.map((name) => declared(name, context))
  return build.declare(node, targetOf(targets, several), value, several ? null : type)
}

/** A write that a zero value gives way to. */
function replace(node: Node, place: Expression, value: Expression): Statement[] {
  const known = (place.kind === 'name' || place.kind === 'member') && build.dottedPath(place)
  const counts =
    value.kind === 'binary' && 'name' in value.left && 'name' in place && value.left.name === place.name
  if (!known || counts || value.kind === 'function')
    return build.evaluate(build.assign(node, build.asTarget(place), value))
  const object = place.kind === 'member' ? place.object : build.literal(node, null)
  const over = build.helper(node, 'over', object, build.literal(node, place.name), value)
  return build.evaluate(build.assign(node, build.asTarget(place), over))
}

export function assignment(node: Node, context: Context): Statement[] {
  const [left, right] = [node.need('left').children, node.need('right').children]
  const places = left.map((place) => (place.text === '_' ? null : expression(place, context)))
  const [place] = places
  const { value, several } = valuesFor(left, right, context)
  const operator = node.tokens[0]?.slice(0, -1) ?? ''
  if (place && operator !== '') return build.evaluate(build.update(node, asPlace(place), operator, value))
  if (several) {
    const held: Target = { kind: 'name', name: '$all' }
    const writes = places.flatMap((each, position) =>
      each
        ? replace(
            node,
            asPlace(each),
            build.index(node, build.name(node, '$all'), build.literal(node, position)),
          )
        : [],
    )
    return [build.declare(node, held, value), ...writes]
  }
  if (!place) return build.evaluate(value)
  const grows = value.kind === 'call' && right[0]?.get('function')?.text === 'append'
  if (grows && right[0]?.need('arguments').first.text === left[0]?.text)
    return replace(node, asPlace(place), { ...value, callee: build.name(node, '$append') })
  return replace(node, asPlace(place), value)
}

/** An index on the left is no look-up. */
function asPlace(place: Expression): Expression {
  if (place.kind !== 'call' || place.callee.kind !== 'name' || place.callee.name !== '$lookUp') return place
  const [object, key] = place.args
  return object && key ? build.index(place, object.value, key.value) : place
}

/** `var`, `const` and `type`. */
export function declarations(node: Node, context: Context): Statement[] {
  const specs = node.children.flatMap((child) => (child.type === 'var_spec_list' ? child.children : [child]))
  let repeated: Node[] = []
  return specs.flatMap((spec, iota): Statement[] => {
    const [names, type] = [spec.all('name'), spec.get('type')]
    if (type && spec.type.startsWith('type_')) {
      const name = spec.need('name').text
      return [
        build.declare(
          spec,
          { kind: 'name', name },
          spec.type === 'type_alias' ? typeValue(type) : classOf(name, type),
        ),
      ]
    }
    const values = spec.get('value')?.children ?? (spec.type === 'const_spec' ? repeated : [])
    repeated = values
    if (values.length === names.length)
      return values.map((value, at) =>
        declaration(spec, names.slice(at, at + 1), [value], { ...context, iota }, typeOf(type)),
      )
    if (values.length > 0) return [declaration(spec, names, values, context)]
    const zero = type ? zeroOf(type, spec) : build.literal(spec, null)
    const start = zero.kind === 'literal' ? build.helper(spec, 'zero', zero) : zero
    return names.map((name) => build.declare(spec, declared(name, context) ?? build.items([]), start))
  })
}
