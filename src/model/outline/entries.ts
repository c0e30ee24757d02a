/**
 * What a log line or a stored entry says, read from how it is written. In a large program nearly every value
 * owes something to the model, so marks alone do not show that a line is about a tool call.
 */
import type { Expression } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import { snakeCase } from '../snake-case.js'
import type { AuditRecord } from '../subject.js'
import { calleeOf, callsIn, nodesIn, wordOf, writtenName, type Call } from './bodies.js'

const NAMES_A_CALL =
  /(^|_)(tool|tool_calls|action|command|cmd|func(tion)?|call|args|arguments|observation)(_|$)|^input$/
const NAMES_A_TALLY = /(^|_)(count|num|total|max|min|limit|len|size|timeout|cost|tokens)(_|$)/
const SAYS_WHAT_RAN = /\b(tool|action|command|function)\b/i
/** A step or a task is executed too. */
const SAYS_IT_RUNS =
  /\bexecuting\b|\b(calling|invoking)\b(?! (the )?(llm|model|ai|openai|anthropic|claude|gemini)\b)/i
const SAYS_A_FAILURE =
  /fail|error|unable|could ?n[o']t|can(no|')t|abort|denied|invalid|skip|ignor|exceed|not found|unknown|retry|fall(ing)? ?back|gave up|giving up|timed out|dry.run|\b(shed|rejected|blocked|refused|throttled|cancell?ed)\b/i

/** It tells of a tool that is being set up, and not of a call to it. */
const SAYS_A_SETUP =
  /\b(regist(er|ered|ering)|buil(t|ding)|load(ed|ing)|initiali[sz](ed|ing)|(en|dis)abled)\b/i
const NAMES_A_SETUP = /(^|[_.])(bulk|regist\w*|(create|import|update|delete|add|sync)_tools?)([_.]|$)/
const NAMES_ARGUMENTS =
  /(^|_)(args|arguments|kwargs|inputs?|params|parameters|command|cmd|code|query|sql)(_|$)/
const A_WHOLE_CALL = /(^|_)(calls?|tool_use|action|req(uest)?)$/
export const TOOL_KEY = /^(mcp_)?tool(_name)?$/

const argumentsOf = (call: Call): Expression[] => call.args.map(({ value }) => value)

const textOf = (call: Call): string =>
  nodesIn(argumentsOf(call))
    .flatMap((node) => (node.kind === 'literal' && typeof node.value === 'string' ? [node.value] : []))
    .filter((text) => text.includes(' '))
    .join(' ')

/** What is only called, counted or tested is not printed. */
function unprinted(node: Node): readonly Node[] {
  if (node.kind === 'call') return calleeOf(node) === 'len' ? nodesIn([node]) : [node.callee]
  if (node.kind === 'member' && node.name === 'length') return nodesIn([node])
  return node.kind === 'choice' ? nodesIn([node.test]) : []
}

function printedBy(call: Call): Node[] {
  const nodes = nodesIn(argumentsOf(call))
  const hidden = new Set(nodes.flatMap(unprinted))
  return nodes.filter((node) => !hidden.has(node) && writtenName(node) !== '')
}

/** The variables and fields that it prints. */
export const valuesOf = (call: Call): string[] => printedBy(call).map((node) => snakeCase(writtenName(node)))

export const namesArguments = (name: string): boolean => NAMES_ARGUMENTS.test(snakeCase(name))

/** It prints a call's arguments, or the whole call rather than one field of it. */
export function showsArguments(call: Call): boolean {
  const printed = printedBy(call)
  const holders = new Set<Node>(printed.flatMap((node) => (node.kind === 'member' ? [node.object] : [])))
  const names = printed.filter((node) => !holders.has(node)).map((node) => snakeCase(writtenName(node)))
  return [...names, ...keysOf(call)].some((name) => namesArguments(name) || A_WHOLE_CALL.test(name))
}

/** The names that it gives its fields: keywords, the keys of a record, or Go's pairs after the message. */
export function keysOf(call: Call): string[] {
  const keywords = [call, ...callsIn(argumentsOf(call))].flatMap(({ args }) =>
    args.flatMap(({ name }) => name ?? []),
  )
  const keys = nodesIn(argumentsOf(call)).flatMap((node) =>
    node.kind === 'record' ? node.entries.flatMap(({ key }) => (key ? [wordOf(key)] : [])) : [],
  )
  const pairs = argumentsOf(call).flatMap((value, at) =>
    at > 0 && value.kind === 'literal' && /^\w+$/.test(wordOf(value)) ? [wordOf(value)] : [],
  )
  return [...keywords, ...keys, ...pairs].map(snakeCase)
}

export const reportsFailure = (call: Call): boolean => SAYS_A_FAILURE.test(textOf(call))

export const reportsSetup = (call: Call): boolean =>
  SAYS_A_SETUP.test(textOf(call)) ||
  call.args.some(
    ({ name = '', value }) =>
      value.kind === 'literal' && !TOOL_KEY.test(name) && NAMES_A_SETUP.test(wordOf(value)),
  )

/** Its words or its values tell of a tool, and not only of some work that is under way. */
export const tellsWhatRan = (call: Call): boolean =>
  SAYS_WHAT_RAN.test(textOf(call)) ||
  [...valuesOf(call), ...keysOf(call)].some((name) => NAMES_A_CALL.test(name) && !NAMES_A_TALLY.test(name))

/** It prints which tool ran, or with what, whether or not anything went wrong. */
export function namesACall(call: Call): boolean {
  const values = valuesOf(call)
  if (values.length === 0 || reportsFailure(call) || reportsSetup(call)) return false
  const keys = keysOf(call)
  if (keys.length > 0 && keys.every((key) => NAMES_A_TALLY.test(key))) return false
  return SAYS_IT_RUNS.test(textOf(call)) || tellsWhatRan(call)
}

/** It is handed fields or a whole object, and not a sentence with some values in it. */
export const hasFields = (call: Call): boolean =>
  keysOf(call).length >= 2 ||
  callsIn(argumentsOf(call)).some((each) => /^(dumps|stringify)$/.test(calleeOf(each))) ||
  keysOf(call).includes('extra') ||
  textOf(call) === ''

const FIELDS: [AuditRecord['fields'][number], RegExp][] = [
  [
    'arguments',
    /^(?!(has|is|num|n)_)(\w*_)?(args|arguments|input|params|parameters|command|query|sql|details)$/,
  ],
  ['status', /status|error|^ok$|success|outcome|result/],
  ['actor', /^(user(_?(id|email))?|actor|principal|caller|client_id)$/],
  ['correlation', /(run|session|trace|request|thread|correlation|call)_id/],
]

export const fieldsNamed = (keys: readonly string[]): AuditRecord['fields'] =>
  FIELDS.flatMap(([field, name]) => (keys.some((key) => name.test(key)) ? [field] : []))

/** What its own field names say that it holds. */
export const fieldsOf = (call: Call): AuditRecord['fields'] => fieldsNamed(keysOf(call))

/** `gen_ai.tool.call.arguments`, and not a sentence or a request's own field. */
export const isArgumentAttribute = (word: string): boolean =>
  /^[\w.]+[._](arguments|args|input|parameters)([._](value|attr|key|json))?$|^input\.value$/.test(
    snakeCase(word),
  )
