/** A server can have its host ask the user for leave, or only for a value that a call left out. */
import type { Fact as Node } from '../../extract/walk.js'
import { calleeOf, callsOf, innermost, nodesIn, wordOf, wordsIn, writtenName, type Body } from './bodies.js'

const ASKS_FOR_VALUES =
  /\b(provide|enter|select|choose|pick|specify) |^\W*(which|what|where|who|how m(any|uch)) /i
const ASKS_LEAVE = /confirm|approv|proceed|\bsure\b|consent|permi(t|ssion)|\ballow|continue\?|go ahead/i
const NAMED_FOR_LEAVE = /confirm|approv|proceed|consent/i
const YES_OR_NO = /^bool(ean)?$/i
const ANSWER = /^(content|data)$/i

/** The words of the form itself. A message that is no more than handed on may be any of the function's. */
function formIn(body: Body): string[] {
  const nodes = nodesIn(body.definition.body)
  const given = callsOf(body)
    .filter((call) => calleeOf(call).includes('elicit'))
    .flatMap(({ args }) => wordsIn(args.map(({ value }) => value)))
  if (given.length === 0) return nodes.map(wordOf)
  const names = new Set(given)
  const values = nodes.flatMap((node) =>
    (node.kind === 'declare' || node.kind === 'assign') &&
    node.target.kind === 'name' &&
    names.has(node.target.name)
      ? (node.value ?? [])
      : [],
  )
  return [...given, ...wordsIn(values)]
}

const readsAnswer = (node: Node): boolean =>
  node.kind === 'member'
    ? ANSWER.test(node.name)
    : node.kind === 'declare' &&
      node.target.kind === 'entries' &&
      node.target.entries.some(({ key }) => ANSWER.test(key))

/** The innermost of these functions puts a form to the user, and goes on with what was filled in. */
export function gathersValues(around: readonly Body[]): boolean {
  const body = innermost(around)
  if (!body) return false
  const nodes = nodesIn(body.definition.body)
  const form = formIn(body)
  if (
    form.some((word) => ASKS_LEAVE.test(word)) ||
    [body.name, body.file, ...nodes.map(writtenName)].some((name) => NAMED_FOR_LEAVE.test(name))
  )
    return false
  return (
    form.some((word) => ASKS_FOR_VALUES.test(word)) ||
    (nodes.some(readsAnswer) && !form.some((word) => YES_OR_NO.test(word)))
  )
}
