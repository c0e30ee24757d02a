/** The request by which a held call is handed, with its arguments, to whoever decides. */
import type { Expression } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Site } from '../subject.js'
import {
  bodiesMentioning,
  calleeOf,
  callsOf,
  type Call,
  leaves,
  lineIn,
  nodesIn,
  wordOf,
  wordsIn,
  writtenName,
  type Body,
} from './bodies.js'
import { takesVerdict } from './held-calls.js'
import { DISPATCHES, RUNS_CALLS, RUNS_IT } from './tool-calls.js'

const ABOUT_ASKING = /approval|confirmation|permission/i
const OF_AN_ANSWER = /respon|result|decision|denied|reject|resolv|policy|config|option|setting/i
const ARGUMENTS = /^(tool_|call_|parsed_|validated_)?(args|arguments|input|params|parameters)$/
const THE_CALL = /^(tool|function)_(call|use)s?$|^calls?$/

interface Part {
  name: string
  value: Expression
}

const partsOf = (node: Node): Part[] =>
  node.kind === 'record'
    ? node.entries.map(({ key, value }) => ({ name: key ? wordOf(key) : '', value }))
    : node.kind === 'call'
      ? node.args.flatMap(({ name = '', value }) =>
          value.kind === 'record' || value.kind === 'list'
            ? [{ name, value }, ...partsOf(value)]
            : { name, value },
        )
      : node.kind === 'list'
        ? node.items.map(({ value }) => ({ name: '', value }))
        : []

/** A variable or a field goes in as it is. Whatever a call makes of it may be a summary. */
const isWholeCall = ({ name, value }: Part): boolean =>
  writtenName(value) !== '' &&
  (ARGUMENTS.test(snakeCase(writtenName(value))) ||
    [name, writtenName(value)].some((word) => THE_CALL.test(snakeCase(word))))

const isAsking = (word: string): boolean =>
  word.length < 60 && ABOUT_ASKING.test(word) && !OF_AN_ANSWER.test(word)

/** What a node makes that goes by a word for asking: its own type, or the place where it is put. */
function requestsIn(node: Node): Node[] {
  if (node.kind === 'declare' || node.kind === 'assign')
    return node.value?.kind === 'record' && 'name' in node.target && isAsking(node.target.name)
      ? [node.value]
      : []
  if (node.kind === 'record')
    return partsOf(node).flatMap(({ name, value }): Node[] =>
      /^(type|kind)$/.test(name) && isAsking(wordOf(value))
        ? [node]
        : isAsking(name) && value.kind === 'record'
          ? [value]
          : [],
    )
  if (node.kind !== 'call') return []
  // Go and Rust make a struct by a call to a helper, whose first argument is the type.
  const made = writtenName(node.callee).startsWith('$') ? node.args[0]?.value : node.callee
  const name = made ? writtenName(made) : ''
  const isMade =
    isAsking(name) &&
    /request|requir|pending|handler|callback|interrupt/i.test(name) &&
    !/^_?(is|has|get)/i.test(name)
  const isListed = /^(append|push)$/.test(name) && wordsIn([node.callee]).some(isAsking)
  return isMade ||
    /^can_?use_?tool$/i.test(name) ||
    isListed ||
    partsOf(node).some((part) => part.name === 'approvals')
    ? [node]
    : []
}

const runsACall = (call: Call): boolean => RUNS_IT.test(calleeOf(call)) || DISPATCHES.test(calleeOf(call))

/** Only some calls take the branch, and none is run afterwards unless the function has had a way out in between. */
function heldIn(body: Body): Site[] {
  const branches = nodesIn(body.definition.body).filter((node) => node.kind === 'if')
  const holds = ({ line }: Node): boolean => {
    const run = callsOf(body).find((call) => call.line > line && runsACall(call))
    return !run || branches.some((each) => each.endLine >= line && each.line < run.line && leaves([each]))
  }
  return [...new Set(nodesIn(branches.flatMap(({ then, otherwise }) => [...then, ...otherwise])))]
    .flatMap(requestsIn)
    .filter((request) => partsOf(request).some(isWholeCall) && holds(request))
    .map((request) => lineIn(body, request))
}

/** It copies a request from one form into another. */
const ADAPTS = /(^|_)(to|from|as|convert|map|parse|(de)?serialize|(un)?marshal)(_|$)/

const isWhereCallsRun = (body: Body): boolean => RUNS_CALLS.test(body.name) || callsOf(body).some(runsACall)

/** Elsewhere a request is only read back, from a log or a store. */
const isAboutCalls = ({ name, file }: Body): boolean =>
  !ADAPTS.test(name) && /tool|approv|permission|agent/i.test(`${name} ${file.replace(/^.*\//, '')}`)

/** Such requests, in a program that acts on a yes or a no. */
export const callRequests = remembered((machine: Machine): Site[] => {
  const bodies = bodiesMentioning(machine, (name) => /approv|confirm|permission|can_?use_?tool/i.test(name))
  if (!bodies.some(takesVerdict)) return []
  const others = bodies.filter((body) => !isWhereCallsRun(body) && isAboutCalls(body))
  return [...bodies.filter(isWhereCallsRun), ...others].flatMap(heldIn)
})
