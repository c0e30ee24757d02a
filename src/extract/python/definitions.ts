import { declare, dottedPath, index, innerBlocks, literal } from '../build.js'
import type { ClassDefinition, Expression, FunctionDefinition, Parameter, Statement } from '../facts.js'
import { MAX_DEPTH, tooDeep } from '../limits.js'
import type { Node } from '../node.js'
import { expression, target } from './expressions.js'
import { block } from './statements.js'
import { annotation } from './types.js'

const ROLES = new Map<string, FunctionDefinition['role']>([
  ['staticmethod', 'static'],
  ['classmethod', 'class'],
  ['property', 'getter'],
  ['cached_property', 'getter'],
])

/** A `def` or `class`, with or without decorators. */
export function definition(outer: Node): Statement[] {
  const node = outer.type === 'decorated_definition' ? outer.need('definition') : outer
  const decorators = outer.filter('decorator').map((decorator) => expression(decorator.first))
  if (decorators.some(isLeftOut)) return []
  const value: Expression =
    node.type === 'class_definition'
      ? { kind: 'class', definition: classDefinition(node, decorators), ...node.span }
      : { kind: 'function', definition: functionDefinition(node, decorators), ...node.span }
  return [declare(node, { kind: 'name', name: node.need('name').text }, value)]
}

function lastName(decorator: Expression): string {
  return dottedPath(decorator)?.at(-1) ?? ''
}

function isLeftOut(decorator: Expression): boolean {
  const name = lastName(decorator)
  return name === 'overload' || (decorator.kind === 'member' && (name === 'setter' || name === 'deleter'))
}

function docstringOf(body: Node): FunctionDefinition['docstring'] {
  const [statement] = body.children
  const text = statement?.type === 'expression_statement' ? statement.first : statement
  return text?.type === 'string' ? { text: text.text, ...text.span } : undefined
}

function functionDefinition(node: Node, decorators: Expression[]): FunctionDefinition {
  const docstring = decorators.some((each) => lastName(each.kind === 'call' ? each.callee : each) === 'tool')
    ? docstringOf(node.need('body'))
    : undefined
  return {
    name: node.need('name').text,
    parameters: parameters(node.get('parameters')),
    body: block(node.need('body')),
    returns: annotation(node.get('return_type')),
    decorators: decorators.filter((decorator) => !ROLES.has(lastName(decorator))),
    ...(docstring && { docstring }),
    lexicalThis: false,
    role: decorators.map((decorator) => ROLES.get(lastName(decorator))).find(Boolean) ?? 'plain',
    ...node.span,
  }
}

export function lambda(node: Node): Expression {
  const body = node.need('body')
  const definition: FunctionDefinition = {
    name: null,
    parameters: parameters(node.get('parameters')),
    body: [{ kind: 'return', value: expression(body), ...body.span }],
    returns: null,
    decorators: [],
    lexicalThis: false,
    role: 'plain',
    ...node.span,
  }
  return { kind: 'function', definition, ...node.span }
}

function parameters(list: Node | undefined): Parameter[] {
  const result: Parameter[] = []
  let afterStar = false
  for (const node of list?.children ?? []) {
    if (node.type === 'keyword_separator') afterStar = true
    if (node.type.endsWith('_separator') || node.type === 'ERROR') continue
    const bound = node.get('name') ?? (node.type === 'typed_parameter' ? node.first : node)
    const rest =
      bound.type === 'list_splat_pattern'
        ? 'items'
        : bound.type === 'dictionary_splat_pattern'
          ? 'entries'
          : null
    const fallback = node.get('value')
    result.push({
      target: target(bound),
      fallback: fallback ? expression(fallback) : null,
      type: annotation(node.get('type')),
      rest,
      namedOnly: afterStar && !rest,
      optional: false,
      line: node.line,
    })
    if (rest) afterStar = true
  }
  return result
}

function classDefinition(node: Node, decorators: Expression[]): ClassDefinition {
  const bases = (node.get('superclasses')?.children ?? [])
    .filter((base) => base.type !== 'keyword_argument' && base.type !== 'dictionary_splat')
    .map((base) => expression(base.type === 'subscript' ? base.need('value') : base))
  const result: ClassDefinition = {
    name: node.need('name').text,
    bases,
    decorators,
    fields: [],
    methods: [],
    ...node.span,
  }
  addMembers(result, block(node.need('body')), 0)
  return result
}

/** Members under an `if` or `try` in the class body count too. */
function addMembers(owner: ClassDefinition, body: Statement[], depth: number): void {
  for (const statement of body) {
    if (depth >= MAX_DEPTH) throw tooDeep(statement.line)
    for (const inner of innerBlocks(statement)) addMembers(owner, inner, depth + 1)
    if (statement.kind !== 'declare') continue
    const { target, value, type, line, endLine } = statement
    if (target.kind === 'items') {
      target.items.forEach((item, position) => {
        if (item?.target.kind !== 'name') return
        const part = value && index(statement, value, literal(statement, position))
        owner.fields.push({ name: item.target.name, value: part, type: null, line, endLine })
      })
    } else if (target.kind !== 'name') continue
    else if (value?.kind !== 'function' || type)
      owner.fields.push({ name: target.name, value, type, line, endLine })
    else if (!isAbstractSignature(value.definition))
      owner.methods.push({
        ...value.definition,
        name: target.name === '__init__' ? 'constructor' : target.name,
      })
  }
}

/** An abstract method with a real body can still be reached through `super()`. */
function isAbstractSignature({ decorators, body }: FunctionDefinition): boolean {
  return (
    decorators.some((decorator) => lastName(decorator) === 'abstractmethod') &&
    body.every((statement) => statement.kind === 'throw')
  )
}
