/** Keys that sign sessions or encrypt data, and that have a value in the source unless an operator sets another. */
import type { Expression } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { distinct, risk } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { SecretHandling } from '../subject.js'
import { calleeOf, nodesIn, wordOf, wordsIn, writtenName } from './bodies.js'

/** With any other prefix, a secret key is a service's, and its default is a placeholder that opens nothing. */
const SIGNS =
  /(^|_)(jwt|session|cookie|signing|encryption|auth|nextauth|django|flask)_secret(_key)?$|(^|_)(signing|encryption|fernet)_key$|^(app_)?secret_key$/
const READS_A_SETTING = /^(getenv|get|env|config|str|get_env\w*|env_or\w*)$/
const NAMES_SETTINGS = /env|config|settings/i
const HOLDS_SETTINGS = /(^|[/_.-])(config(uration)?|settings|security|auth|jwt|encrypt(ion)?)[/_.-]/i
/** A variable's name, a path, a reference to be filled in, a sentence, or next to nothing. */
const NO_VALUE = /^[A-Z][A-Z\d]*(_[A-Z\d]+)+$|^([~./$<{%*]|__)|\s|^false$|^.{0,4}$/
const STOPS_OR_REPLACES = /^(exit|fatalf?|panic|urandom|random_?bytes|token_(hex|urlsafe)|generate_key)$/i
const LOOKS_UP = /^(includes|has|contains|starts_?with|has_prefix)$/
const SCRIPT =
  /(^|[/_.-])(smoke|sanity|e2e|demo|seed|bench(mark)?|(load|stress)_?test)(tests?)?[/_.-]|(^|\/)scripts?\//i

/** A developer runs it by hand, against a copy of the program that was set up for that. */
export const isScript = (file: string): boolean => SCRIPT.test(file)

export interface Default {
  name: string
  line: number
  value: Expression
}

/** The variable that an expression reads from the environment. */
export function variableIn(node: Expression): string {
  if (node.kind === 'member' || node.kind === 'index')
    return NAMES_SETTINGS.test(writtenName(node.object))
      ? wordOf(node.kind === 'index' ? node.key : node)
      : ''
  const reads =
    node.kind === 'call' &&
    READS_A_SETTING.test(calleeOf(node)) &&
    wordsIn([node.callee]).some((word) => NAMES_SETTINGS.test(word))
  const first = reads ? node.args[0]?.value : undefined
  return first?.kind === 'literal' ? wordOf(first) : ''
}

export function fallbackIn(node: Node): Default[] {
  const { line } = node
  if (node.kind === 'binary' && (node.operator === 'or' || node.operator === '??'))
    return node.right.kind === 'literal' ? [{ name: variableIn(node.left), line, value: node.right }] : []
  if (node.kind !== 'call') return []
  const [, second] = node.args
  return second?.value.kind === 'literal' && (second.name ?? 'default') === 'default'
    ? [{ name: variableIn(node), line, value: second.value }]
    : []
}

/** A field of a settings class, or a constant at the top of a file. */
function declaredIn(node: Node): Default[] {
  if (node.kind !== 'declare' || node.target.kind !== 'name' || !node.value) return []
  if (node.value.kind !== 'class') return [{ name: node.target.name, line: node.line, value: node.value }]
  const owner = node.value.definition.name ?? ''
  return NAMES_SETTINGS.test(owner) && !/test|dev|local/i.test(owner)
    ? node.value.definition.fields.flatMap(({ name, line, value }) => (value ? { name, line, value } : []))
    : []
}

function isKey({ name, value }: Default): boolean {
  const text = value.kind === 'literal' ? wordOf(value) : ''
  // `JWT_SECRET_KEY = "auth.jwt_secret"` says where the key is kept.
  const isItsName =
    snakeCase(text).split('.').at(-1)?.replace(/_key$/, '') === snakeCase(name).replace(/_key$/, '')
  return SIGNS.test(snakeCase(name)) && !NO_VALUE.test(text) && (!isItsName || text === 'secret')
}

const stopsOrReplaces = (step: Node): boolean =>
  step.kind === 'throw' ||
  (step.kind !== 'if' && wordsIn([step]).some((word) => STOPS_OR_REPLACES.test(word)))

const compares = (part: Node): boolean =>
  part.kind === 'binary'
    ? /^(==|in)$/.test(part.operator)
    : part.kind === 'call' && LOOKS_UP.test(calleeOf(part))

/**
 * What is compared with something, on the way to stopping the program or making up a fresh key. A name also stands for
 * what its file gives it, such as a list of weak values.
 */
function refusedIn(file: readonly Node[]): string[] {
  const nodes = nodesIn(file)
  const tests = nodes.flatMap((node) =>
    node.kind === 'if' && node.then.some(stopsOrReplaces) ? node.test : [],
  )
  const words = new Set(wordsIn(nodesIn(tests).filter(compares)))
  const named = nodes.flatMap((node) =>
    node.kind === 'declare' && node.target.kind === 'name' && words.has(node.target.name)
      ? (node.value ?? [])
      : node.kind === 'class'
        ? node.definition.fields.flatMap(({ name, value }) => (words.has(name) && value) || [])
        : [],
  )
  const texts = named.filter((value) => value.kind !== 'call' || /^(frozen)?set$/.test(calleeOf(value)))
  return [...words, ...wordsIn(nodesIn(texts).filter(({ kind }) => kind === 'literal'))].map(snakeCase)
}

export function defaultSecrets(machine: Machine): SecretHandling[] {
  // The program's settings say what it runs with, where another file repeats a default.
  const files = [...machine.project.facts]
    .filter(([file]) => !isScript(file))
    .sort(([first], [second]) => Number(HOLDS_SETTINGS.test(second)) - Number(HOLDS_SETTINGS.test(first)))
  const found = files.flatMap(([file, { body }]) =>
    [...nodesIn(body).flatMap(fallbackIn), ...(HOLDS_SETTINGS.test(file) ? body.flatMap(declaredIn) : [])]
      .filter(isKey)
      .map((each) => ({ ...each, file })),
  )
  const refused = new Set(found.length > 0 ? files.flatMap(([, { body }]) => refusedIn(body)) : [])
  return distinct(
    found
      .filter(({ name, value }) => !refused.has(snakeCase(name)) && !refused.has(snakeCase(wordOf(value))))
      .map(({ file, name, line, value }): SecretHandling => ({
        ...risk({ file, line, endLine: value.endLine }, name, undefined),
        kind: 'committed',
        isDefault: true,
        inferred: true,
      })),
    ({ label }) => label,
  )
}
