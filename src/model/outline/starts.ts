/** What the constants, fields and parameters of a name start out as, anywhere in the project. */
import type { Expression, FunctionDefinition } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { groupBy, remembered } from '../read/facts.js'
import type { Site } from '../subject.js'
import { snakeCase } from '../snake-case.js'
import { calleeOf, nodesIn, wordOf, wordsIn, writtenName, type Call } from './bodies.js'

type Named = [name: string, value: Expression | null]

/** Only names of limits and of switches for approval or writes are ever asked for. */
const WANTED =
  /max|limit|timeout|approv|confirm|permission|yolo|read.?only|(enable|allow).?(write|mutation|de(let|struct))|writes?.?(enabled|allowed)|(able|skip|no|bypass|require|use).?auth|auth\w*(abled|required)/i

const assignedBy = (node: Node): Named[] =>
  node.kind === 'assign' && 'name' in node.target ? [[node.target.name, node.value]] : []

/** A property that reads a setting, with a fallback. */
function returnedBy(name: string | null, body: FunctionDefinition['body']): Named[] {
  const [only, another] = body.filter((each) => each.kind !== 'expression' || each.value.kind !== 'literal')
  const value = only?.kind === 'return' && !another ? only.value : null
  return name &&
    WANTED.test(name) &&
    value &&
    wordsIn([value]).some((word) => /^(getenv|environ|env)$/.test(word))
    ? [[name, value]]
    : []
}

/** An assignment counts in a constructor only: elsewhere it changes a value, and does not start one. */
const namedIn = ({ name, parameters, body }: FunctionDefinition): Named[] => [
  ...parameters.flatMap(({ target, fallback }): Named[] =>
    target.kind === 'name' ? [[target.name, fallback]] : [],
  ),
  ...(name === 'constructor' ? nodesIn(body).flatMap(assignedBy) : []),
  ...listedDefaults(name, body),
  ...returnedBy(name, body),
]

const HOLDS_SETTINGS = /conf|cfg|setting|env|option|opts|param|kwargs|viper/i

/** A typed getter, or a plain `get` on something that holds settings and not, say, a request or a reply. */
const readsSettings = (call: Call): boolean =>
  calleeOf(call) === 'get'
    ? wordsIn([call.callee]).some((word) => HOLDS_SETTINGS.test(word))
    : /^get(env|_?(int|float|bool|number|env|config|setting|option))/.test(calleeOf(call))

/** A getter with a fallback, such as `config.get_int('max_steps', 10)`. */
function lookedUp(call: Call): Named[] {
  const [key, fallback] = call.args.map(({ value }) => value)
  if (key?.kind !== 'literal' || typeof key.value !== 'string' || fallback?.kind !== 'literal') return []
  return WANTED.test(key.value) && readsSettings(call) ? [[key.value, fallback]] : []
}

const isNumber = (value: Expression): boolean =>
  value.kind === 'literal'
    ? typeof value.value === 'number'
    : value.kind === 'binary' && value.operator === '*' && isNumber(value.left) && isNumber(value.right)

/** `given ?? 100`, or a schema's `.default(100)`. */
const fallsBackToNumber = (value: Expression): boolean =>
  value.kind === 'binary'
    ? /^(or|\?\?)$/.test(value.operator) && isNumber(value.right)
    : value.kind === 'call' &&
      calleeOf(value) === 'default' &&
      value.args.some((each) => isNumber(each.value))

const entriesOf = (node: Node, fits: (value: Expression) => boolean): Named[] =>
  node.kind === 'record'
    ? node.entries.flatMap(({ key, value }): Named[] => (key && fits(value) ? [[wordOf(key), value]] : []))
    : []

/** The numbers in a table, or a function, that is named for the defaults that it holds. */
const listedDefaults = (name: string | null | undefined, within: readonly Node[]): Named[] =>
  /default/i.test(name ?? '') ? nodesIn(within).flatMap((node) => entriesOf(node, isNumber)) : []

/** `if limit == 0 { limit = 10 }`. */
function filledIn({ test, then }: Extract<Node, { kind: 'if' }>): Named[] {
  const [only] = then
  if (then.length !== 1 || only?.kind !== 'expression') return []
  const isUnset = test.kind === 'binary' && /^(==|<=)$/.test(test.operator) && test.right.kind === 'literal'
  const tested = test.kind === 'not' ? test.operand : isUnset ? test.left : undefined
  return assignedBy(only.value).filter(
    ([name, value]) => tested !== undefined && name === writtenName(tested) && value && isNumber(value),
  )
}

/** A row in a table of settings, or a flag's declaration: its key, and one number among the rest. */
function declaredWith(parts: readonly Expression[]): Named[] {
  const key = parts.map(wordOf).find((word, at) => parts[at]?.kind === 'literal' && /^[\w.-]+$/.test(word))
  const [number, another] = parts.filter(isNumber)
  return key && number && !another ? [[key.replace(/^.*\.|^-+/, '').replaceAll('-', '_'), number]] : []
}

const DECLARES_SETTING = /^(set_default|u?int(32|64)?(_var)?(_p)?)$/

function namedBy(node: Node): Named[] {
  if (node.kind === 'list' && node.items.length > 2) return declaredWith(node.items.map(({ value }) => value))
  if (node.kind === 'call' && DECLARES_SETTING.test(calleeOf(node)))
    return declaredWith(node.args.map(({ value }) => value))
  if (node.kind === 'record') return entriesOf(node, fallsBackToNumber)
  if (node.kind === 'if') return filledIn(node)
  if (node.kind === 'declare' && node.target.kind === 'entries')
    return node.target.entries.map(({ key, fallback }): Named => [key, fallback])
  if (node.kind === 'declare')
    return node.target.kind === 'name'
      ? [[node.target.name, node.value], ...listedDefaults(node.target.name, node.value ? [node.value] : [])]
      : []
  if (node.kind === 'binary') return [[writtenName(node.left), node]]
  if (node.kind === 'call') return lookedUp(node)
  if (node.kind === 'function') return namedIn(node.definition)
  if (node.kind !== 'class') return []
  const { fields, methods } = node.definition
  return [...fields.map(({ name, value }): Named => [name, value]), ...methods.flatMap(namedIn)]
}

/** Every number in a Go struct starts at zero, whatever it is then set to. */
const isZeroValue = (file: string, node: Node, [, value]: Named): boolean =>
  file.endsWith('.go') && node.kind === 'class' && value?.kind === 'literal' && value.value === 0

const keyOf = (name: string): string => snakeCase(name).replace(/^default_/, '')

const startsByName = remembered(({ project }: Machine) =>
  groupBy(
    [...project.facts].flatMap(([file, { body }]) =>
      [
        ...body.flatMap((each) => (each.kind === 'expression' ? assignedBy(each.value) : [])),
        ...nodesIn(body).flatMap((node) => namedBy(node).filter((named) => !isZeroValue(file, node, named))),
      ].flatMap(([name, value]) =>
        value && WANTED.test(name)
          ? [{ name, value, site: { file, line: value.line, endLine: value.line } }]
          : [],
      ),
    ),
    ({ name }) => keyOf(name),
  ),
)

export const startsOf = (machine: Machine, name: string): { value: Expression; site: Site }[] =>
  startsByName(machine).get(keyOf(name)) ?? []
