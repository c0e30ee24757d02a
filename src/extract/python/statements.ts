import * as build from '../build.js'
import type { Expression, Handler, Statement, Target } from '../facts.js'
import { MAX_DEPTH, tooDeep } from '../limits.js'
import type { Node } from '../node.js'
import { definition } from './definitions.js'
import { expression, oneOrList, target } from './expressions.js'
import { match } from './match.js'
import { annotation } from './types.js'

export function block(node: Node | undefined): Statement[] {
  return node ? node.children.flatMap(statement) : []
}

function statement(node: Node): Statement[] {
  switch (node.type) {
    case 'expression_statement':
    case 'block':
    case 'ERROR':
      return block(node)
    case 'assignment':
      return assignment(node)
    case 'function_definition':
    case 'class_definition':
    case 'decorated_definition':
      return definition(node)
    case 'import_statement':
      return node.all('name').flatMap((name) => importModule(node, name))
    case 'import_from_statement':
      return importFrom(node)
    case 'return_statement':
      return [{ kind: 'return', value: node.children[0] ? expression(node.first) : null, ...node.span }]
    case 'raise_statement':
      return [{ kind: 'throw', value: node.children[0] ? expression(node.first) : null, ...node.span }]
    case 'break_statement':
      return [{ kind: 'jump', to: 'break', ...node.span }]
    case 'continue_statement':
      return [{ kind: 'jump', to: 'continue', ...node.span }]
    case 'global_statement':
    case 'nonlocal_statement':
      return [{ kind: 'outer', names: node.children.map((name) => name.text), ...node.span }]
    case 'assert_statement': {
      const message = node.children[1] ? expression(node.at(1)) : null
      return [
        build.branch(node, expression(node.first), [], [{ kind: 'throw', value: message, ...node.span }]),
      ]
    }
    case 'if_statement':
      return conditional(node)
    case 'match_statement':
      return match(node)
    case 'for_statement':
    case 'while_statement':
      return loop(node)
    case 'try_statement':
      return [attempt(node)]
    case 'with_statement':
      return scoped(node)
    case 'type_alias_statement':
      return typeAlias(node)
    case 'future_import_statement':
    case 'pass_statement':
      return []
    default:
      return build.evaluate(expression(node))
  }
}

function assignment(node: Node): Statement[] {
  const targets = [target(node.need('left'))]
  let right = node.get('right')
  for (; right?.type === 'assignment'; right = right.get('right')) targets.push(target(right.need('left')))
  const type = annotation(node.get('type'))
  if (!right) return targets.filter(isPlain).map((bound) => build.declare(node, bound, null, type))
  const value = expression(right)
  const store = (bound: Target, stored: Expression): Statement[] =>
    isPlain(bound)
      ? [build.declare(node, bound, stored, type)]
      : build.evaluate(build.assign(node, bound, stored, type))
  // In `a = b = value` the value is evaluated once, and the other targets copy it from a name.
  const holder = targets.find((bound) => bound.kind === 'name')
  if (holder) {
    const others = targets.filter((bound) => bound !== holder)
    return [
      ...store(holder, value),
      ...others.flatMap((bound) => store(bound, build.name(node, holder.name))),
    ]
  }
  const inner = targets.slice(1).reduceRight((stored, bound) => build.assign(node, bound, stored), value)
  return targets.slice(0, 1).flatMap((bound) => store(bound, inner))
}

function isPlain(bound: Target): boolean {
  if (bound.kind !== 'items') return bound.kind === 'name'
  return bound.items.every((item) => !item || isPlain(item.target)) && (!bound.rest || isPlain(bound.rest))
}

/** The grammar takes `type(x).y = z` for an alias. A real alias leaves no trace. */
function typeAlias(node: Node): Statement[] {
  const left = node.need('left')
  if (!left.text.startsWith('(')) return []
  const restore = (value: Expression): Expression =>
    value.kind === 'member' || value.kind === 'index'
      ? { ...value, object: restore(value.object) }
      : build.call(left, build.name(left, 'type'), value)
  const place = build.asTarget(restore(expression(left)))
  return build.evaluate(build.assign(node, place, expression(node.need('right'))))
}

function imports(at: Node, module: string, imported: string | null, local: string | null): Statement {
  return { kind: 'import', module, imported, local, typeOnly: false, ...at.span }
}

function dotted(node: Node): string {
  return node.text.replace(/[\s\\]/g, '')
}

function importModule(at: Node, name: Node): Statement[] {
  if (name.type === 'aliased_import')
    return [imports(at, dotted(name.need('name')), null, name.need('alias').text)]
  const top = imports(at, name.first.text, null, name.first.text)
  return name.children.length > 1 ? [imports(at, dotted(name), null, null), top] : [top]
}

function importFrom(node: Node): Statement[] {
  const module = dotted(node.need('module_name'))
  if (node.find('wildcard_import')) return [imports(node, module, '*', null)]
  return node
    .all('name')
    .map((name) => imports(node, module, (name.get('name') ?? name).text, (name.get('alias') ?? name).text))
}

function conditional(node: Node): Statement[] {
  const arms = [node, ...node.filter('elif_clause')]
  if (arms.length > MAX_DEPTH) throw tooDeep(node.line)
  return arms.reduceRight((otherwise, arm) => {
    const at = { line: arm.line, endLine: node.endLine }
    return [build.branch(at, expression(arm.need('condition')), block(arm.get('consequence')), otherwise)]
  }, elseBlock(node))
}

function elseBlock(node: Node): Statement[] {
  return block(node.find('else_clause')?.get('body'))
}

function loop(node: Node): Statement[] {
  const body = block(node.get('body'))
  const head: Statement =
    node.type === 'for_statement'
      ? {
          kind: 'for',
          target: target(node.need('left')),
          source: oneOrList(node, node.all('right')),
          body,
          ...node.span,
        }
      : { kind: 'while', test: expression(node.need('condition')), body, step: [], ...node.span }
  const clause = node.find('else_clause')
  if (!clause) return [head]
  // A `break` skips the `else`, so then it only may run.
  return breaks(body)
    ? [head, build.branch(clause, build.opaque(clause), elseBlock(node), [])]
    : [head, ...elseBlock(node)]
}

function breaks(body: Statement[]): boolean {
  const pending = [body]
  for (const statements of pending) {
    for (const inner of statements) {
      if (inner.kind === 'jump' && inner.to === 'break') return true
      pending.push(...build.innerBlocks(inner))
    }
  }
  return false
}

function attempt(node: Node): Statement {
  const handlers = node.filter('except_clause').map((clause): Handler => {
    const alias = clause.get('alias') ?? clause.find('as_pattern')?.get('alias')
    return { name: alias?.text ?? null, body: block(clause.find('block')), ...clause.span }
  })
  const body = [...block(node.get('body')), ...elseBlock(node)]
  return {
    kind: 'try',
    body,
    handlers,
    finally: block(node.find('finally_clause')?.find('block')),
    ...node.span,
  }
}

function scoped(node: Node): Statement[] {
  const items = (node.find('with_clause')?.children ?? []).flatMap((item) => {
    const value = item.need('value')
    return value.type === 'parenthesized_expression' || value.type === 'tuple' ? value.children : [value]
  })
  if (items.length > MAX_DEPTH) throw tooDeep(node.line)
  return items.reduceRight<Statement[]>(
    (body, item) => {
      // In `a if b else c as d` the grammar attaches the alias to `c`.
      let tail = item
      while (tail.type === 'conditional_expression') tail = tail.at(-1)
      const alias = tail.type === 'as_pattern' ? tail.get('alias') : undefined
      return [
        {
          kind: 'with',
          resource: expression(item),
          target: alias ? target(alias) : null,
          body,
          ...node.span,
        },
      ]
    },
    block(node.get('body')),
  )
}
