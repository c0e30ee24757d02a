/** An error that a function returns is thrown, and its other results are what it returns. */
import * as build from '../build.js'
import type { Expression, FunctionDefinition, Parameter, Statement } from '../facts.js'
import type { Node } from '../node.js'
import { declared, inner, isErrorName, type Context } from './context.js'
import { expression } from './expressions.js'
import { block } from './statements.js'
import { typeOf, zeroOf } from './types.js'

const MAKES_ERROR = /^(errors\.|Err[A-Z]|err[A-Z])|(Errorf?|Err|Wrapf?)$|\.Err[A-Z]\w*$/

/** One for each name, or for each type that has none. */
function listed(list: Node | undefined): { name: Node | undefined; type: Node; node: Node }[] {
  if (!list) return []
  if (list.type !== 'parameter_list') return [{ name: undefined, type: list, node: list }]
  return list.children.flatMap((node) => {
    const names = node.all('name')
    return (names.length > 0 ? names : [undefined]).map((name) => ({ name, type: node.need('type'), node }))
  })
}

export function functionDefinition(node: Node, outer: Context): FunctionDefinition {
  const results = listed(node.get('result'))
  const fails = results.at(-1)?.type.text === 'error'
  const context = { ...inner(outer), failing: false }
  const parameters = listed(node.get('parameters')).map(({ name, type, node: at }): Parameter => {
    const target = (name && declared(name, context)) ?? build.items([])
    const rest = at.type === 'variadic_parameter_declaration'
    return { ...build.parameter(at, target, typeOf(type)), rest: rest ? 'items' : null }
  })
  const start: Statement[] = []
  const [receiver] = listed(node.get('receiver'))
  const self = receiver?.name && declared(receiver.name, context)
  if (self) start.push(build.declare(receiver.node, self, build.name(receiver.node, 'this')))
  const names = results.map(({ name, type }) => {
    const target = name && declared(name, context)
    if (target?.kind !== 'name') return null
    start.push(build.declare(type, target, zeroOf(type)))
    return target.name
  })
  const error = fails ? (names.pop() ?? null) : null
  context.results = { names, fails, error }
  const body = [...start, ...block(node.get('body'), context)]
  const last = body.at(-1)?.kind
  // The compiler has made sure that a function with results does not run off its end.
  if (results.length > 0 && last !== 'return' && last !== 'throw')
    body.push(build.leave({ line: node.endLine, endLine: node.endLine }, 'throw', null))
  const name = node.get('name')
  return {
    ...build.lambda({ line: (name ?? node).line, endLine: node.endLine }, parameters, body),
    name: name?.text ?? null,
    returns: names.length === 1 ? typeOf(results[0]?.type) : null,
    lexicalThis: !receiver,
    ...(fails && { fails }),
  }
}

const isZero = (node: Node): boolean =>
  /^(nil|false|0|-1|""|``)$/.test(node.text) ||
  (node.type === 'composite_literal' && node.need('body').children.length === 0)

function makesError(node: Node): boolean {
  if (node.type === 'unary_expression' || node.type === 'composite_literal') return true
  const name = node.get('function') ?? node
  return name.end - name.start < 100 && MAKES_ERROR.test(name.text) && !/^err$|\.Err$/.test(name.text)
}

export function returnStatement(node: Node, context: Context): Statement[] {
  const { names, fails, error } = context.results
  const given = node.children[0]?.children ?? []
  const give = (values: Expression[]): Statement =>
    build.leave(
      node,
      'return',
      values.length > 1 ? build.helper(node, 'tuple', ...values) : (values[0] ?? null),
    )
  const unless = (failure: Expression): Statement =>
    build.branch(node, failure, [build.leave(node, 'throw', null)], [])
  const last = given.at(-1)
  if (!last) {
    const values = names.map((name) => (name === null ? build.opaque(node) : build.name(node, name)))
    if (fails && context.failing) return [build.leave(node, 'throw', null)]
    return [...(error === null ? [] : [unless(build.name(node, error))]), give(values)]
  }
  const values = given.map((child) => expression(child, context))
  // One call may stand for all of the results.
  if (!fails || given.length <= names.length) return [give(values)]
  const failure = values.pop() ?? build.opaque(node)
  if (last.type === 'nil') return [give(values)]
  const others = given.slice(0, -1)
  if (context.failing || makesError(last) || (others.length > 0 && others.every(isZero)))
    return [...values.flatMap(build.evaluate), build.leave(node, 'throw', failure)]
  if (last.type === 'identifier') return [unless(failure), give(values)]
  return [...build.evaluate(failure), give(values)]
}

/** `err != nil`, alone. */
export function testsForError(test: Node): boolean {
  return test.has('!=') && test.need('right').type === 'nil' && isErrorName(test.need('left').text)
}
