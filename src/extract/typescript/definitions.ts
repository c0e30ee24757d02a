import * as build from '../build.js'
import type {
  ClassDefinition,
  Entry,
  Expression,
  Field,
  FunctionDefinition,
  Parameter,
  Span,
  Statement,
} from '../facts.js'
import type { Node } from '../node.js'
import { expression, propertyName, target, targetPart } from './expressions.js'
import { block } from './statements.js'
import { annotation } from './types.js'

export function functionExpression(node: Node): Expression {
  const definition = functionDefinition(node, [])
  return { kind: 'function', definition, line: definition.line, endLine: definition.endLine }
}

function functionDefinition(node: Node, decorators: Expression[]): FunctionDefinition {
  const name = node.get('name')
  const body = node.need('body')
  const listed = (node.get('parameters')?.children ?? node.all('parameter')).filter(
    (child) => child.type !== 'ERROR' && child.get('pattern')?.type !== 'this',
  )
  const statements: Statement[] =
    body.type === 'statement_block'
      ? block(body.children)
      : [{ kind: 'return', value: expression(body), ...body.span }]
  return {
    name: name ? propertyName(name) : null,
    parameters: listed.map(parameter),
    body: [...listed.flatMap(parameterProperty), ...statements],
    returns: annotation(node.get('return_type')),
    ...(node.has('async') && { promises: true }),
    decorators,
    lexicalThis: node.type === 'arrow_function',
    role: node.has('get') || node.has('static get') ? 'getter' : node.has('static') ? 'static' : 'plain',
    line: (name ?? node).line,
    endLine: node.endLine,
  }
}

/** The TypeScript grammar wraps each parameter; the JavaScript grammar lists bare patterns. */
function parameter(node: Node): Parameter {
  const pattern = node.get('pattern')
  const value = node.get('value')
  return {
    ...(pattern ? { target: target(pattern), fallback: value ? expression(value) : null } : targetPart(node)),
    type: annotation(node.get('type')),
    rest: (pattern ?? node).type === 'rest_pattern' ? 'items' : null,
    namedOnly: false,
    optional: node.type === 'optional_parameter',
    line: (pattern ?? node).line,
  }
}

function parameterProperty(node: Node): Statement[] {
  if (!node.has('readonly') && !node.find('accessibility_modifier') && !node.find('override_modifier'))
    return []
  const name = node.need('pattern').text
  const place = build.asTarget(build.member(node, build.name(node, 'this'), name))
  return build.evaluate(build.assign(node, place, build.name(node, name)))
}

export function decoratorsOf(node: Node): Expression[] {
  return node.filter('decorator').map((decorator) => expression(decorator.first))
}

/** `outer` holds the decorators written before `export`. */
export function classExpression(node: Node, outer: Expression[] = []): Expression {
  const name = node.get('name')
  const heritage = node.find('class_heritage')
  const bases = (heritage?.children ?? []).flatMap((clause) => {
    if (clause.type === 'implements_clause') return []
    return clause.type === 'extends_clause' ? clause.all('value').map(expression) : [expression(clause)]
  })
  const span = { line: (name ?? node).line, endLine: node.endLine }
  const decorators = [...outer, ...decoratorsOf(node)]
  const definition: ClassDefinition = {
    name: name?.text ?? null,
    bases,
    decorators,
    fields: [],
    methods: [],
    ...span,
  }
  // The TypeScript grammar puts a method's decorators before it, the JavaScript grammar inside it.
  let pending: Expression[] = []
  for (const member of node.need('body').children) {
    if (member.type === 'decorator') {
      pending.push(expression(member.first))
      continue
    }
    if (member.type === 'method_definition' && !member.has('set'))
      definition.methods.push(functionDefinition(member, [...pending, ...decoratorsOf(member)]))
    else if (member.type.endsWith('field_definition')) definition.fields.push(field(member))
    else if (member.type === 'class_static_block') {
      const value = runAtOnce(member, block(member.need('body').children))
      definition.fields.push({ name: 'static {}', value, type: null, ...member.span })
    }
    pending = []
  }
  return { kind: 'class', definition, ...span }
}

function field(node: Node): Field {
  const key = node.get('name') ?? node.need('property')
  const name = propertyName(key)
  const value = node.get('value')
  return {
    name,
    value: value ? build.named(name, expression(value)) : null,
    type: annotation(node.get('type')),
    line: key.line,
    endLine: node.endLine,
  }
}

/** `(() => { body })()`: statements with a scope of their own, where only an expression fits. */
export function runAtOnce({ line, endLine }: Span, body: Statement[]): Expression {
  const definition: FunctionDefinition = {
    name: null,
    parameters: [],
    body,
    returns: null,
    decorators: [],
    lexicalThis: true,
    role: 'plain',
    line,
    endLine,
  }
  return build.call(definition, { kind: 'function', definition, line, endLine })
}

export function enumRecord(node: Node): Expression {
  const known = new Map<string, Expression>()
  let next: number | null = 0
  const entries = node.need('body').children.map((member): Entry => {
    const name = propertyName(member.get('name') ?? member)
    const written = member.get('value')
    const counted = next === null ? build.opaque(member) : build.literal(member, next)
    const value = written ? (known.get(written.text) ?? expression(written)) : counted
    next = value.kind === 'literal' && typeof value.value === 'number' ? value.value + 1 : null
    known.set(name, value)
    return { key: build.literal(member, name), value }
  })
  return { kind: 'record', entries, ...node.span }
}
