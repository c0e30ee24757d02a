/** Longer ways to write a test of membership or a ceiling. */
import type { Expression, Statement } from '../../extract/facts.js'
import { wordsIn } from '../outline/bodies.js'
import { constantOf } from './inspect.js'
import { MARK } from './marks.js'
import { force, record, scopeOf, write, type Frame } from './scope.js'
import { assume, negate } from './trace.js'
import { marked, type Value } from './values.js'

/** Whether a position that compares like this is one where the item was found. */
const IS_FOUND: Record<string, boolean> = { '== -1': false, '< 0': false, '> -1': true, '>= 0': true }

/** `list.indexOf(item) === -1`, and Go's `slices.Index(list, item) < 0`. */
export function asMembership(test: Extract<Expression, { kind: 'binary' }>): Expression | undefined {
  const { operator, left, right, line, endLine } = test
  if (left.kind !== 'call' || left.callee.kind !== 'member' || right.kind !== 'literal') return undefined
  const { name, object } = left.callee
  const given = left.args.map(({ value }) => value)
  const [list, item, more] = name === 'indexOf' ? [object, ...given] : name === 'Index' ? given : []
  const isFound = IS_FOUND[`${operator} ${String(right.value)}`]
  if (!list || !item || more || isFound === undefined) return undefined
  const within: Expression = { kind: 'binary', operator: 'in', left: item, right: list, line, endLine }
  return isFound ? within : { kind: 'not', operand: within, line, endLine }
}

/** A loop that only looks for one value among its items, and leaves when it finds it, as one test. */
export function asSearch({
  target,
  source,
  body,
  line,
  endLine,
}: Extract<Statement, { kind: 'for' }>): Statement | undefined {
  const [only, more] = body
  if (target.kind !== 'name' || only?.kind !== 'if' || more || only.otherwise.length > 0) return undefined
  const { test, then } = only
  const [found] = then
  if (test.kind !== 'binary' || test.operator !== '==' || found?.kind !== 'return') return undefined
  const isItem = (side: Expression): boolean => side.kind === 'name' && side.name === target.name
  const sought = isItem(test.left) ? test.right : isItem(test.right) ? test.left : undefined
  if (!sought || sought.kind === 'literal' || found.value?.kind !== 'literal') return undefined
  return { ...only, line, endLine, test: { ...test, operator: 'in', left: sought, right: source } }
}

const isAbove = (test: Expression, name: string): boolean =>
  test.kind === 'binary' &&
  (test.operator === 'or'
    ? isAbove(test.left, name) || isAbove(test.right, name)
    : test.operator.startsWith('>') && test.left.kind === 'name' && test.left.name === name)

/** After `if (count > 100) count = 100`, the model's number is bounded as it is by `min`. */
export function noteCeiling(
  frame: Frame,
  { test, then: [only, more], otherwise }: Extract<Statement, { kind: 'if' }>,
  { tests }: Value,
): void {
  const node = only?.kind === 'expression' ? only.value : only
  if ((node?.kind !== 'assign' && node?.kind !== 'declare') || more || otherwise.length > 0) return
  const { target, value } = node
  if (target.kind !== 'name' || !isAbove(test, target.name)) return
  // `count = count / 1000` only changes its unit.
  if (value?.kind === 'binary' && wordsIn([value]).includes(target.name)) return
  const above = tests.find(
    ({ kind, holds, subject, against }) =>
      kind === 'compare' &&
      holds &&
      (subject.marks & (MARK.model | MARK.result)) === MARK.model &&
      Number(constantOf(against)?.value) > 1,
  )
  const scope = scopeOf(frame.scope, target.name)
  const binding = scope?.variables.get(target.name)
  if (!above || !scope || !binding) return
  const ceiling = { ...above, label: /max|limit/i.test(above.label) ? above.label : 'min' }
  record(frame, { kind: 'threshold', test: ceiling })
  frame.path = assume(frame.path, negate([ceiling]))
  write(frame, scope, target.name, marked(force(binding), MARK.bounded))
}
