import * as build from '../build.js'
import type { Expression, Statement } from '../facts.js'
import { MAX_DEPTH, tooDeep } from '../limits.js'
import type { Node } from '../node.js'
import { expression } from './expressions.js'
import { block } from './statements.js'

/** Facts have no labels, but a labelled `break` must outlive the `switch` that it is in. */
const labels = new WeakMap<Statement, string>()

export function jump(node: Node, to: 'break' | 'continue'): Statement {
  const statement: Statement = { kind: 'jump', to, ...node.span }
  const label = node.get('label')
  if (label) labels.set(statement, label.text)
  return statement
}

export function switchStatement(node: Node): Statement[] {
  const subject = expression(node.need('value'))
  const groups: { cases: Node[]; body: Statement[] }[] = []
  let cases: Node[] = []
  const all = node.need('body').children
  for (const current of all) {
    cases.push(current)
    const statements = current.all('body')
    if (statements.length === 0 && current !== all.at(-1)) continue
    groups.push({ cases, body: block(statements) })
    cases = []
  }
  if (groups.length > MAX_DEPTH) throw tooDeep(node.line)

  let following: Statement[] = []
  for (const group of groups.toReversed()) {
    following = ends(group.body) ? group.body : [...group.body, ...following]
    group.body = withoutBreaks(following)
  }
  const fallback = groups.find((group) => group.cases.some((current) => current.type === 'switch_default'))
  const chain = groups.reduceRight((otherwise, group) => {
    const tests = group.cases
      .flatMap((current) => current.all('value'))
      .map((value) => matches(subject, value))
    const [first] = tests
    if (!first) return otherwise
    const test = build.join(
      { line: first.line, endLine: tests.at(-1)?.endLine ?? first.endLine },
      'or',
      tests,
    )
    return [build.branch({ line: first.line, endLine: node.endLine }, test, group.body, otherwise)]
  }, fallback?.body ?? [])
  return node.need('body').find('switch_case') ? chain : [...build.evaluate(subject), ...chain]
}

function matches(subject: Expression, value: Node): Expression {
  if (subject.kind === 'literal' && subject.value === true) return expression(value)
  return build.binary(value, '==', subject, expression(value))
}

/** Whether control never runs off the end. */
function ends(body: Statement[]): boolean {
  const last = body.at(-1)
  if (last?.kind === 'if') return ends(last.then) && ends(last.otherwise)
  if (last?.kind === 'try') return ends(last.body) && last.handlers.every((handler) => ends(handler.body))
  return last?.kind === 'return' || last?.kind === 'throw' || last?.kind === 'jump'
}

/**
 * Drops the `break`s that have this label, or none. What follows `if (x) break` moves into its `else`,
 * so that it stays guarded.
 */
export function withoutBreaks(body: Statement[], label?: string): Statement[] {
  const isOwn = (statement: Statement): boolean =>
    statement.kind === 'jump' && statement.to === 'break' && labels.get(statement) === label
  const rewrite = (statements: Statement[], depth: number): Statement[] => {
    const inner = (nested: Statement[]): Statement[] => rewrite(nested, depth + 1)
    const result: Statement[] = []
    for (const [position, statement] of statements.entries()) {
      if (depth > MAX_DEPTH) throw tooDeep(statement.line)
      if (isOwn(statement)) break
      if (statement.kind === 'if') {
        const [thenBreaks, elseBreaks] = [statement.then.some(isOwn), statement.otherwise.some(isOwn)]
        const rest = thenBreaks || elseBreaks ? statements.slice(position + 1) : []
        const then = inner(thenBreaks ? statement.then : [...statement.then, ...rest])
        const otherwise = inner(elseBreaks ? statement.otherwise : [...statement.otherwise, ...rest])
        result.push({ ...statement, then, otherwise })
        if (thenBreaks || elseBreaks) break
      } else if (statement.kind === 'try') {
        const handlers = statement.handlers.map((handler) => ({ ...handler, body: inner(handler.body) }))
        result.push({
          ...statement,
          body: inner(statement.body),
          handlers,
          finally: inner(statement.finally),
        })
      } else result.push(statement)
    }
    return result
  }
  return rewrite(body, 0)
}
