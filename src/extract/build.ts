import type {
  Expression,
  FunctionDefinition,
  Helper,
  Literal,
  Operator,
  Parameter,
  RustHelper,
  Span,
  Statement,
  Target,
  TypeReference,
} from './facts.js'

// Constructors for the facts that the adapters make.

export function literal(at: Span, value: Literal): Expression {
  // JSON has no infinity and no negative zero.
  if (typeof value === 'number' && !Number.isFinite(value)) return opaque(at)
  return { kind: 'literal', value: value === 0 ? 0 : value, line: at.line, endLine: at.endLine }
}

export function name(at: Span, name: string): Expression {
  return { kind: 'name', name, line: at.line, endLine: at.endLine }
}

export function member(at: Span, object: Expression, name: string): Expression {
  return { kind: 'member', object, name, line: at.line, endLine: at.endLine }
}

export function index(at: Span, object: Expression, key: Expression): Expression {
  return { kind: 'index', object, key, line: at.line, endLine: at.endLine }
}

export function call(at: Span, callee: Expression, ...values: Expression[]): Expression {
  return {
    kind: 'call',
    callee,
    args: values.map((value) => ({ value })),
    line: at.line,
    endLine: at.endLine,
  }
}

export function helper(at: Span, which: Helper | RustHelper, ...values: Expression[]): Expression {
  return call(at, name(at, `$${which}`), ...values)
}

export function list(at: Span, values: Expression[]): Expression {
  return { kind: 'list', items: values.map((value) => ({ value })), line: at.line, endLine: at.endLine }
}

export function record(at: Span, fields: [string, Expression][]): Expression {
  const entries = fields.map(([key, value]) => ({ key: literal(value, key), value }))
  return { kind: 'record', entries, line: at.line, endLine: at.endLine }
}

export function leave(at: Span, kind: 'return' | 'throw', value: Expression | null): Statement {
  return { kind, value, line: at.line, endLine: at.endLine }
}

export function parameter(at: Span, target: Target, type: TypeReference | null = null): Parameter {
  return { target, fallback: null, type, rest: null, namedOnly: false, optional: false, line: at.line }
}

/** A function that has no `this` of its own. */
export function lambda(at: Span, parameters: Parameter[], body: Statement[]): FunctionDefinition {
  const { line, endLine } = at
  return {
    name: null,
    parameters,
    body,
    returns: null,
    decorators: [],
    lexicalThis: true,
    role: 'plain',
    line,
    endLine,
  }
}

export function functionOf(definition: FunctionDefinition): Expression {
  return { kind: 'function', definition, line: definition.line, endLine: definition.endLine }
}

/** Binds a list's items in order. Null skips one. */
export function items(targets: (Target | null)[]): Target {
  return { kind: 'items', items: targets.map((target) => target && { target, fallback: null }), rest: null }
}

/** `64 << 10` is a number like any other. */
export function arithmetic(at: Span, token: string, left: Expression, right: Expression): Expression {
  const shifts = token === '<<' && left.kind === 'literal' && right.kind === 'literal'
  return shifts ? literal(at, Number(left.value) * 2 ** Number(right.value)) : binary(at, token, left, right)
}

export function opaque(at: Span, parts: Expression[] = []): Expression {
  return { kind: 'opaque', parts, line: at.line, endLine: at.endLine }
}

export function not(at: Span, operand: Expression): Expression {
  return { kind: 'not', operand, line: at.line, endLine: at.endLine }
}

const SAME: Operator[] = [
  '==',
  '<',
  '<=',
  '>',
  '>=',
  'in',
  'and',
  'or',
  '??',
  '+',
  '-',
  '*',
  '/',
  '**',
  '%',
  '|',
]
const OPERATORS = new Map<string, Operator>([
  ...SAME.map((operator) => [operator, operator] as const),
  ['===', '=='],
  ['is', '=='],
  ['&&', 'and'],
  ['||', 'or'],
])
const NEGATED = new Map([
  ['!=', '=='],
  ['!==', '=='],
  ['is not', '=='],
  ['not in', 'in'],
])

/** Takes an operator as any of the languages spells it. */
export function binary(at: Span, token: string, left: Expression, right: Expression): Expression {
  const operator = OPERATORS.get(token)
  if (operator) return { kind: 'binary', operator, left, right, line: at.line, endLine: at.endLine }
  const positive = NEGATED.get(token)
  return positive ? not(at, binary(at, positive, left, right)) : opaque(at, [left, right])
}

/** Joins tests as a balanced tree, so that a long list adds little depth. */
export function join(at: Span, operator: 'and' | 'or', tests: Expression[]): Expression {
  if (tests.length < 2) return tests[0] ?? literal(at, operator === 'and')
  const half = Math.ceil(tests.length / 2)
  return binary(at, operator, join(at, operator, tests.slice(0, half)), join(at, operator, tests.slice(half)))
}

export function signed(at: Span, token: string | undefined, operand: Expression): Expression {
  if (operand.kind !== 'literal' || typeof operand.value !== 'number' || (token !== '-' && token !== '+'))
    return opaque(at, [operand])
  return literal(at, token === '-' ? -operand.value : operand.value)
}

/** Merges neighbouring text. With nothing but text, the result is a literal. */
export function template(at: Span, pieces: Expression[]): Expression {
  const parts: Expression[] = []
  for (const piece of pieces) {
    const last = parts.at(-1)
    if (!isText(piece)) parts.push(piece)
    else if (last && isText(last))
      parts[parts.length - 1] = literal({ line: last.line, endLine: piece.endLine }, last.value + piece.value)
    else if (piece.value !== '') parts.push(piece)
  }
  const [only] = parts
  if (!only) return literal(at, '')
  if (parts.length === 1 && isText(only)) return literal(at, only.value)
  return { kind: 'template', parts, line: at.line, endLine: at.endLine }
}

export function isText(value: Expression): value is Span & { kind: 'literal'; value: string } {
  return value.kind === 'literal' && typeof value.value === 'string'
}

/** `yield from x` and `yield* x` yield some item of `x`. */
export function yielded(at: Span, value: Expression, delegates: boolean): Expression {
  const item = delegates ? index(at, value, opaque(at)) : value
  return { kind: 'yield', value: item, line: at.line, endLine: at.endLine }
}

/** What an expression means on the left of an assignment. Anything invalid there binds nothing. */
export function asTarget(place: Expression): Target {
  if (place.kind === 'name') return { kind: 'name', name: place.name }
  if (place.kind === 'member') return { kind: 'member', object: place.object, name: place.name }
  if (place.kind === 'index') return { kind: 'index', object: place.object, key: place.key }
  if (place.kind === 'slice') return { kind: 'index', object: place.object, key: opaque(place) }
  return { kind: 'items', items: [], rest: null }
}

export function assign(
  at: Span,
  target: Target,
  value: Expression,
  type: TypeReference | null = null,
): Expression {
  return { kind: 'assign', target, value: nameFor(target, value), type, line: at.line, endLine: at.endLine }
}

/** `x += y`, from the token without its `=`. */
export function update(at: Span, place: Expression, token: string, operand: Expression): Expression {
  return assign(at, asTarget(place), binary(at, token, place, operand))
}

export function declare(
  at: Span,
  target: Target,
  value: Expression | null,
  type: TypeReference | null = null,
): Statement {
  return {
    kind: 'declare',
    target,
    value: value && nameFor(target, value),
    type,
    line: at.line,
    endLine: at.endLine,
  }
}

/** A literal on its own is a docstring or a directive, and leaves no trace. */
export function evaluate(value: Expression): Statement[] {
  if (value.kind === 'literal' || (value.kind === 'opaque' && value.parts.length === 0)) return []
  return [{ kind: 'expression', value, line: value.line, endLine: value.endLine }]
}

export function branch(at: Span, test: Expression, then: Statement[], otherwise: Statement[]): Statement {
  return { kind: 'if', test, then, otherwise, line: at.line, endLine: at.endLine }
}

/** Gives an anonymous function or class the name that it is stored under. */
export function named(name: string, value: Expression): Expression {
  if (value.kind === 'function' || value.kind === 'class') value.definition.name ??= name
  return value
}

function nameFor(target: Target, value: Expression): Expression {
  return target.kind === 'name' || target.kind === 'member' ? named(target.name, value) : value
}

export function union(types: TypeReference[]): TypeReference {
  const members = types.flatMap((type) => (type.kind === 'union' ? type.members : [type]))
  return members.length === 1 && members[0] ? members[0] : { kind: 'union', members }
}

/** The names in `a.b.c`, or null for any other expression. */
export function dottedPath(value: Expression): string[] | null {
  if (value.kind === 'name') return [value.name]
  if (value.kind !== 'member') return null
  const path = dottedPath(value.object)
  return path && [...path, value.name]
}

/** The blocks directly inside a statement from which a `break` leaves that statement too. */
export function innerBlocks(statement: Statement): Statement[][] {
  if (statement.kind === 'if') return [statement.then, statement.otherwise]
  if (statement.kind === 'with') return [statement.body]
  if (statement.kind !== 'try') return []
  return [statement.body, ...statement.handlers.map((handler) => handler.body), statement.finally]
}
