import { jump, withoutBreaks } from '../breaks.js'
import * as build from '../build.js'
import type { Handler, Statement } from '../facts.js'
import type { Node } from '../node.js'
import { enumRecord, functionExpression } from './definitions.js'
import { condition, expression, target } from './expressions.js'
import { declareClass, exportStatement, importStatement, namespace } from './modules.js'
import { switchStatement } from './switch.js'
import { annotation } from './types.js'

/** Imports come first and function declarations next, as they are bound before anything runs. */
export function block(nodes: Node[]): Statement[] {
  const imports: Node[] = []
  const functions: Node[] = []
  const others: Node[] = []
  for (const node of nodes) {
    if (node.type === 'import_statement') imports.push(node)
    else if ((node.get('declaration') ?? node).type.endsWith('function_declaration')) functions.push(node)
    else others.push(node)
  }
  return imports.concat(functions, others).flatMap(statement)
}

function optional(node: Node | undefined): Statement[] {
  return node ? statement(node) : []
}

/** `assert(test)` throws unless the test holds. */
function assertion(node: Node): Statement[] {
  const call = expression(node)
  const isAssertion = /^(assert(\.ok)?|invariant)$/.test(node.get('function')?.text ?? '')
  const test = isAssertion && call.kind === 'call' ? call.args[0]?.value : undefined
  if (!test) return build.evaluate(call)
  const then: Statement[] = [{ ...node.span, kind: 'throw', value: null }]
  return [{ ...node.span, kind: 'if', test: build.not(node, test), then, otherwise: [] }]
}

export function statement(node: Node): Statement[] {
  switch (node.type) {
    case 'call_expression':
      return assertion(node)
    case 'expression_statement':
    case 'sequence_expression':
    case 'else_clause':
      return node.children.flatMap(statement)
    case 'statement_block':
    case 'ERROR':
      return block(node.children)
    case 'lexical_declaration':
    case 'variable_declaration':
    case 'using_declaration':
      return node.filter('variable_declarator').map(declarator)
    case 'assignment_expression':
      // The TypeScript grammar reads `using x = y` as an assignment.
      if (!node.has('using')) return build.evaluate(expression(node))
      return [build.declare(node, target(node.need('left')), expression(node.need('right')))]
    case 'await_expression':
      return node.first.has('using') ? statement(node.first) : build.evaluate(expression(node))
    case 'function_declaration':
    case 'generator_function_declaration':
      return [build.declare(node, target(node.need('name')), functionExpression(node))]
    case 'class_declaration':
    case 'abstract_class_declaration':
      return [declareClass(node)]
    case 'enum_declaration':
      return [build.declare(node, target(node.need('name')), enumRecord(node))]
    case 'internal_module':
    case 'module':
      return namespace(node)
    case 'import_alias':
      return [build.declare(node, target(node.first), expression(node.at(1)))]
    case 'import_statement':
      return importStatement(node)
    case 'export_statement':
      return exportStatement(node)
    case 'return_statement':
      return [{ kind: 'return', value: node.children[0] ? expression(node.first) : null, ...node.span }]
    case 'throw_statement':
      return [{ kind: 'throw', value: expression(node.first), ...node.span }]
    case 'break_statement':
      return [jump(node, 'break')]
    case 'continue_statement':
      return [jump(node, 'continue')]
    case 'labeled_statement':
      return withoutBreaks(optional(node.get('body')), node.need('label').text)
    case 'if_statement': {
      const test = condition(node.need('condition'))
      return [build.branch(node, test, optional(node.get('consequence')), optional(node.get('alternative')))]
    }
    case 'switch_statement':
      return switchStatement(node)
    case 'for_in_statement':
      return [forEach(node)]
    case 'for_statement':
    case 'while_statement':
    case 'do_statement':
      return loop(node)
    case 'try_statement':
      return [attempt(node)]
    case 'with_statement':
      return [...build.evaluate(expression(node.need('object'))), ...optional(node.get('body'))]
    case 'ambient_declaration':
    case 'function_signature':
    case 'interface_declaration':
    case 'type_alias_declaration':
      return []
    default:
      return build.evaluate(expression(node))
  }
}

function declarator(node: Node): Statement {
  const value = node.get('value')
  return build.declare(
    node,
    target(node.need('name')),
    value ? expression(value) : null,
    annotation(node.get('type')),
  )
}

function forEach(node: Node): Statement {
  const right = node.need('right')
  const source = node.has('in')
    ? build.call(right, build.member(right, build.name(right, 'Object'), 'keys'), expression(right))
    : expression(right)
  return {
    kind: 'for',
    target: target(node.need('left')),
    source,
    body: optional(node.get('body')),
    ...node.span,
  }
}

function loop(node: Node): Statement[] {
  const condition = node.get('condition')
  const test =
    condition && condition.type !== 'empty_statement' ? expression(condition) : build.literal(node, true)
  const body = optional(node.get('body'))
  const step = optional(node.get('increment'))
  // The body of `do … while (false)` runs once, which a `while` with that test would hide.
  if (node.type === 'do_statement' && test.kind === 'literal' && !test.value) {
    const once = [...body, { kind: 'jump', to: 'break', line: test.line, endLine: test.endLine } as const]
    return [{ kind: 'while', test: build.opaque(test), body: once, step, ...node.span }]
  }
  return [...optional(node.get('initializer')), { kind: 'while', test, body, step, ...node.span }]
}

function attempt(node: Node): Statement {
  const handlers = node.all('handler').map((clause): Handler => {
    const caught = clause.get('parameter')
    const body = optional(clause.get('body'))
    if (!caught || caught.type === 'identifier') return { name: caught?.text ?? null, body, ...clause.span }
    return {
      name: null,
      body: [build.declare(caught, target(caught), build.opaque(caught)), ...body],
      ...clause.span,
    }
  })
  const last = optional(node.get('finalizer')?.get('body'))
  return { kind: 'try', body: optional(node.get('body')), handlers, finally: last, ...node.span }
}
