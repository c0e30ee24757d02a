/** What the constants, fields and parameters of a name start out as, anywhere in the project. */
import type { Expression, FunctionDefinition } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { groupBy, remembered } from '../read/facts.js'
import type { Site } from '../subject.js'
import { snakeCase } from '../snake-case.js'
import { calleeOf, nodesIn, wordsIn, writtenName, type Call } from './bodies.js'

type Named = [name: string, value: Expression | null]

/** Only names of limits and of switches for approval or writes are ever asked for. */
const WANTED = /max|limit|timeout|approv|confirm|permission|yolo|(enable|allow).?(write|mutation)/i

const assignedBy = (node: Node): Named[] =>
  node.kind === 'assign' && 'name' in node.target ? [[node.target.name, node.value]] : []

/** An assignment counts in a constructor only: elsewhere it changes a value, and does not start one. */
const namedIn = ({ name, parameters, body }: FunctionDefinition): Named[] => [
  ...parameters.flatMap(({ target, fallback }): Named[] =>
    target.kind === 'name' ? [[target.name, fallback]] : [],
  ),
  ...(name === 'constructor' ? nodesIn(body).flatMap(assignedBy) : []),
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

function namedBy(node: Node): Named[] {
  if (node.kind === 'declare' && node.target.kind === 'entries')
    return node.target.entries.map(({ key, fallback }): Named => [key, fallback])
  if (node.kind === 'declare') return node.target.kind === 'name' ? [[node.target.name, node.value]] : []
  if (node.kind === 'binary') return [[writtenName(node.left), node]]
  if (node.kind === 'call') return lookedUp(node)
  if (node.kind === 'function') return namedIn(node.definition)
  if (node.kind !== 'class') return []
  const { fields, methods } = node.definition
  return [...fields.map(({ name, value }): Named => [name, value]), ...methods.flatMap(namedIn)]
}

const keyOf = (name: string): string => snakeCase(name).replace(/^default_/, '')

const startsByName = remembered(({ project }: Machine) =>
  groupBy(
    [...project.facts].flatMap(([file, { body }]) =>
      [
        ...body.flatMap((each) => (each.kind === 'expression' ? assignedBy(each.value) : [])),
        ...nodesIn(body).flatMap(namedBy),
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
