import * as build from '../build.js'
import type { Expression, Statement } from '../facts.js'
import { MAX_DEPTH, tooDeep } from '../limits.js'
import type { Node } from '../node.js'
import { expression, oneOrList } from './expressions.js'
import { block } from './statements.js'

export function match(node: Node): Statement[] {
  const subject = oneOrList(node, node.all('subject'))
  const clauses = node.need('body').filter('case_clause')
  if (clauses.length > MAX_DEPTH) throw tooDeep(node.line)
  return clauses.reduceRight<Statement[]>((otherwise, clause) => {
    const captures: Statement[] = []
    const patterns = clause.filter('case_pattern')
    const tests = clause.has(',')
      ? sequence(clause, patterns, subject, captures)
      : pattern(clause.first, subject, captures)
    const body = block(clause.need('consequence'))
    const guard = clause.get('guard')
    const at = { line: clause.line, endLine: node.endLine }
    if (guard) {
      const test = build.join(guard, 'and', [...tests, expression(guard.first)])
      return [...captures, build.branch(at, test, body, otherwise)]
    }
    if (tests.length === 0) return [...captures, ...body]
    return [build.branch(at, build.join(clause.first, 'and', tests), [...captures, ...body], otherwise)]
  }, [])
}

/** The tests that must all hold for `subject` to match. Names that the pattern binds go into `captures`. */
function pattern(node: Node, subject: Expression, captures: Statement[]): Expression[] {
  const capture = (name: Node): Expression[] => {
    captures.push(build.declare(name, { kind: 'name', name: name.text }, subject))
    return []
  }
  switch (node.type) {
    case 'case_pattern':
      return node.children[0] ? child(node, node.first, subject, captures) : []
    case 'splat_pattern':
      return node.children[0] ? capture(node.first) : []
    case 'dotted_name':
      return node.children.length === 1 ? capture(node) : [build.binary(node, '==', subject, value(node))]
    case 'as_pattern':
      return [...pattern(node.first, subject, captures), ...capture(node.at(-1))]
    case 'union_pattern': {
      const options = node.children.map((option) =>
        build.join(option, 'and', child(node, option, subject, captures)),
      )
      return node.has('_') ? [] : [build.join(node, 'or', options)]
    }
    case 'keyword_pattern':
      return node.children[1]
        ? child(node, node.at(1), build.member(node, subject, node.first.text), captures)
        : []
    case 'class_pattern':
      return [
        build.call(node, build.name(node, 'isinstance'), subject, value(node.first)),
        ...node.children.slice(1).flatMap((part) => pattern(part, subject, captures)),
      ]
    case 'tuple_pattern':
    case 'list_pattern':
      if (node.has('(') && node.children.length === 1 && !node.has(','))
        return pattern(node.first, subject, captures)
      return sequence(node, node.children, subject, captures)
    case 'dict_pattern': {
      const keys = node.all('key')
      const tests = node.all('value').flatMap((part, position) => {
        const key = keys[position]
        return pattern(part, build.index(part, subject, key ? value(key) : build.opaque(part)), captures)
      })
      const rest = node.filter('splat_pattern').flatMap((part) => pattern(part, subject, captures))
      return [build.opaque(node, [subject]), ...tests, ...rest]
    }
    default:
      return [build.binary(node, '==', subject, expression(node))]
  }
}

/** The sign of a number is a token of the pattern around it. */
function child(parent: Node, node: Node, subject: Expression, captures: Statement[]): Expression[] {
  if (parent.tokens[node.tokensBefore - 1] !== '-') return pattern(node, subject, captures)
  return [build.binary(node, '==', subject, build.signed(node, '-', expression(node)))]
}

/** The opaque test stands for the check of the length. */
function sequence(at: Node, parts: Node[], subject: Expression, captures: Statement[]): Expression[] {
  const star = parts.findIndex((part) => part.first.type === 'splat_pattern')
  const tests = parts.flatMap((part, position) => {
    const key = build.literal(part, star !== -1 && position > star ? position - parts.length : position)
    const item: Expression =
      position === star
        ? { kind: 'slice', object: subject, end: null, ...part.span }
        : build.index(part, subject, key)
    return pattern(part, item, captures)
  })
  return [build.opaque(at, [subject]), ...tests]
}

function value(node: Node): Expression {
  if (node.type !== 'dotted_name') return expression(node)
  return node.children
    .slice(1)
    .reduce((object, part) => build.member(node, object, part.text), expression(node.first))
}
