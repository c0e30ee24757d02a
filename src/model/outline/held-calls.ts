/**
 * Approval whose question and answer lie apart, joined by a queue, a future, an event or a stored record. One
 * function puts a tool call up for a decision, and the same or another acts on a yes or a no.
 */
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Approval, Fact } from '../subject.js'
import { interactiveFirst } from './asides.js'
import {
  bodiesMentioning,
  bodiesOf,
  callsOf,
  inferredControl,
  nodesIn,
  wordOf,
  wordsIn,
  writtenName,
  type Body,
  type Call,
} from './bodies.js'
import { alwaysAgrees } from './idle-refusals.js'

const ABOUT_ASKING = /approv|confirm|permission|consent|hitl/i
const LEAVE = '(approval|confirm|confirmation|permission|consent|hitl)s?'
/** `requestToolApproval`, `wait_for_confirmation` and `permissions.Request`. */
const PUTS_QUESTION = new RegExp(
  `(^|_)a?(request|ask|await|wait|prompt)_([a-z]+_){0,3}${LEAVE}(_async)?$|(^|_)${LEAVE}_((manager|service|gate|broker|queue)_)?(request|ask|prompt|wait)(_[a-z]+){0,2}$|(^|_)(confirm|approve)_(tool|command|action)(_(call|use|execution))?$|(^|_)(show|open)_(tool_)?${LEAVE}_(dialog|modal|prompt)$`,
)
/** The record or event that stands for a call which waits. */
const WAITING = new RegExp(
  `(^|_)(${LEAVE}_(request(ed)?|required|needed|prompt|pending)|(pending|awaiting|waiting_for)_(tool_)?${LEAVE})(_(event|content|message|part|block))?$`,
)
/** Such a function looks at requests that something else made, or ends them. */
const LOOKS =
  /^_?(is|has|get|list|find|clear|cancel|remove|delete|parse|format|render|resolve|handle|on|use)_/
/** Leave to sign in, to use a device, or to go on with a plan is no leave for a call. */
const OTHER_LEAVE = /oauth|login|notification|microphone|camera|pairing|pull_request|merge_request|(^|_)plan_/
const NAMES_A_CALL = /(^|_)(tool(_(name|calls?|use|input|args))?|function_call\w*)(_id)?$/
const VERDICT =
  /^(is_|was_|user_)?(approved?|denied|deny|reject(ed)?|declined?|confirmed|granted|allow_once)$/

const plain = (word: string): string => snakeCase(word).replaceAll(/\W/g, '_')

const namesIn = (node: Node): string[] =>
  nodesIn([node]).flatMap((each) => [
    wordOf(each),
    ...(each.kind === 'call' ? each.args.map(({ name = '' }) => name) : []),
  ])

const mentionsACall = (node: Node): boolean =>
  namesIn(node).some((word) => word.length < 40 && NAMES_A_CALL.test(plain(word)))

/** Go and Rust make a struct by a call to a helper, whose first argument is the type. */
function nameOf({ callee, args }: Call): string {
  const made = /^\$(literal|make)$/.test(writtenName(callee)) ? args[0]?.value : undefined
  if (made) return writtenName(made)
  const isBareVerb = /^(request|ask|prompt|wait)/i.test(writtenName(callee))
  return callee.kind === 'member' && isBareVerb && !ABOUT_ASKING.test(callee.name)
    ? `${writtenName(callee.object)}.${callee.name}`
    : writtenName(callee)
}

interface Question {
  body: Body
  line: number
  label: string
}

export function questionsIn(body: Body): Question[] {
  const called = callsOf(body).flatMap((call) => {
    const label = nameOf(call)
    const name = plain(label)
    const fits = (PUTS_QUESTION.test(name) || WAITING.test(name)) && !LOOKS.test(name)
    if (fits) return [{ node: call, label }]
    const event = call.args[0]?.value
    const isSent = /emit|send|publish|broadcast|post|notify/.test(name) && event?.kind === 'literal'
    return isSent && WAITING.test(plain(wordOf(event))) ? [{ node: call, label: wordOf(event) }] : []
  })
  const recorded = nodesIn(body.definition.body).flatMap((node) =>
    (node.kind === 'record' ? node.entries : []).flatMap(({ key, value }) =>
      key && /^(type|kind|event|status|state)$/i.test(wordOf(key)) && WAITING.test(plain(wordOf(value)))
        ? [{ node, label: wordOf(value) }]
        : [],
    ),
  )
  return [...called, ...recorded]
    .filter(({ node, label }) => mentionsACall(node) && !OTHER_LEAVE.test(plain(`${body.name}_${label}`)))
    .map(({ node, label }) => ({ body, line: node.line, label }))
}

/** It branches on a yes or a no, and has to do with tools. */
const takesVerdict = ({ definition: { body }, name }: Body): boolean =>
  nodesIn(body).some(
    (node) =>
      (node.kind === 'if' || node.kind === 'choice') &&
      wordsIn([node.test]).some((word) => word.length < 20 && VERDICT.test(plain(word))),
  ) &&
  (/tool/.test(name) || body.some(mentionsACall))

export const heldForAnswer = remembered((machine: Machine): Approval[] => {
  const bodies = bodiesMentioning(machine, (name) => ABOUT_ASKING.test(name))
  if (!bodies.some(takesVerdict)) return []
  return bodies
    .flatMap(questionsIn)
    .map(({ body, line, label }) => inferredControl(body, { line }, label))
    .sort(
      (first, second) =>
        Number(second.onByDefault) - Number(first.onByDefault) || interactiveFirst(first, second),
    )
    .slice(0, 1)
    .map((fact) => ({
      ...fact,
      scope: 'per-call',
      shows: 'summary',
      approver: 'person',
      partial: true,
      byPolicy: true,
      unplaced: true,
    }))
})

const ASKS_YES_OR_NO = /[[(]y(es)?\/no?[\])/]/i

/** Code near the tools that asks for a yes, or makes a request for approval, whatever that is about. */
export function signOfApproval(machine: Machine): Fact | undefined {
  const asks = ({ name, owner, definition }: Body): boolean =>
    PUTS_QUESTION.test(name) ||
    PUTS_QUESTION.test(owner.replace(/_[a-z]+$/, '')) ||
    WAITING.test(name) ||
    wordsIn(definition.body).some((word) => word.length < 200 && ASKS_YES_OR_NO.test(word))
  const body = bodiesOf(machine).find(
    (each) =>
      /tool|permission|approv/i.test(each.file) &&
      !OTHER_LEAVE.test(each.name) &&
      asks(each) &&
      !alwaysAgrees(each),
  )
  return body && inferredControl(body, body.definition, body.definition.name ?? '')
}
