import { ends, withoutBreaks } from '../breaks.js'
import * as build from '../build.js'
import type { Expression, Statement } from '../facts.js'
import { MAX_DEPTH, tooDeep } from '../limits.js'
import type { Node } from '../node.js'
import { expression } from './expressions.js'
import { block } from './statements.js'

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
