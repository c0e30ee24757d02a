/** A library holds calls for a person, and the program says yes to all of them itself. */
import type { Statement } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { snakeCase } from '../snake-case.js'
import type { Site } from '../subject.js'
import {
  bodiesAround,
  bodiesOf,
  calleeOf,
  callsIn,
  nodesIn,
  wordOf,
  wordsIn,
  writtenName,
  type Call,
} from './bodies.js'

const HELD =
  /^(interruptions|_*interrupts?_*|approvals|user_input_requests|tools_requiring_confirmation|active_requirements)$/
const GRANTS = /^(approve|confirm|tool_approved)$/
/** None of these waits for anyone. */
const GOES_ON =
  /^(print|log|info|debug|append|push|command|(chat_)?message|a?(run|invoke|stream)(_sync|_streamed)?|\w+_response)$/
const RESUMES = /^(command|create_response|to_function_approval_response)$/

const isYes = (node: Node): boolean =>
  node.kind === 'literal' && (node.value === true || /^(approve|accept|yes)$/.test(String(node.value)))

function grants(node: Node, yeses: readonly string[]): boolean {
  if (node.kind === 'assign') return node.target.kind !== 'name' && isYes(node.value)
  if (node.kind !== 'call') return false
  const given = nodesIn(node.args.map(({ value }) => value))
  return (
    GRANTS.test(calleeOf(node)) ||
    (RESUMES.test(calleeOf(node)) && given.some((each) => isYes(each) || yeses.includes(writtenName(each))))
  )
}

/** The yes in a loop over the held calls that has no branch, and calls nothing that could ask. */
function grantIn(loop: Node): Node | undefined {
  if (loop.kind !== 'for' && loop.kind !== 'while') return undefined
  const head = loop.kind === 'for' ? loop.source : loop.test
  if (!wordsIn([head]).some((word) => HELD.test(snakeCase(word)))) return undefined
  const nodes = nodesIn(loop.body)
  const isBlind =
    nodes.every(({ kind }) => kind !== 'if' && kind !== 'choice' && kind !== 'binary') &&
    callsIn(loop.body).every((call) => GRANTS.test(calleeOf(call)) || GOES_ON.test(calleeOf(call)))
  const yeses = nodes.flatMap((node) =>
    (node.kind === 'declare' || node.kind === 'assign') &&
    node.target.kind === 'name' &&
    node.value &&
    isYes(node.value)
      ? node.target.name
      : [],
  )
  return isBlind ? nodes.find((node) => grants(node, yeses)) : undefined
}

/** A loop that picks the requests out of a result, and writes the same yes into the answer to each. */
function answerIn(loop: Node): Node | undefined {
  const nodes = loop.kind === 'for' ? nodesIn(loop.body) : []
  const tests = nodes.flatMap((node) => (node.kind === 'if' || node.kind === 'choice' ? node.test : []))
  const picks = (test: Node): boolean =>
    wordsIn([test]).includes('tool-approval-request') &&
    nodesIn([test]).every((node) => node.kind !== 'binary' || node.operator === '==')
  const answers = nodes.flatMap((node) =>
    node.kind === 'record' ? node.entries.filter(({ key }) => key && wordOf(key) === 'approved') : [],
  )
  return tests.length > 0 && tests.every(picks) && answers.every(({ value }) => isYes(value))
    ? answers[0]?.value
    : undefined
}

/** The yes of a function that takes one held call, grants it and goes on, with nothing in between. */
function loneGrantIn(statements: readonly Statement[], own: string): Node | undefined {
  const held = statements.findIndex(
    (node) => node.kind === 'declare' && wordsIn([node]).some((word) => HELD.test(word)),
  )
  const rest = held < 0 ? [] : statements.slice(held + 1)
  const isPlain =
    rest.every(
      (node) => node.kind !== 'if' || (node.test.kind === 'not' && node.test.operand.kind === 'name'),
    ) &&
    callsIn(rest).every(
      (call) => [GRANTS, GOES_ON].some((each) => each.test(calleeOf(call))) || calleeOf(call) === own,
    )
  return isPlain
    ? rest.find(
        (node) =>
          node.kind === 'expression' && node.value.kind === 'call' && GRANTS.test(calleeOf(node.value)),
      )
    : undefined
}

/** It hands the held calls to code that may show them to someone. */
const mayAsk = (call: Call): boolean =>
  !GRANTS.test(calleeOf(call)) &&
  !GOES_ON.test(calleeOf(call)) &&
  !/^(len|list|bool|enumerate|get|getattr|hasattr|isinstance)$/.test(calleeOf(call)) &&
  wordsIn(call.args.map(({ value }) => value)).some((word) => HELD.test(snakeCase(word)))

/** A function that only resumes a run may be where a person's yes arrives, so it must start the run too. */
export function blindApproval(
  machine: Machine,
  runs: readonly Site[],
  asks: readonly Site[],
): Site | undefined {
  const scripts = runs
    .filter((site) => bodiesAround(machine, site).length === 0)
    .map(({ file }) => ({
      file,
      name: '',
      gate: undefined,
      definition: { line: 1, endLine: Infinity, body: machine.project.facts.get(file)?.body ?? [] },
    }))
  for (const { file, name, gate, definition } of [...bodiesOf(machine), ...scripts]) {
    const { line, endLine, body: statements } = definition
    const holds = (site: Site): boolean => site.file === file && line <= site.line && site.line <= endLine
    if (gate || !runs.some(holds)) continue
    const nodes = nodesIn(statements)
    const mayBeAsked = asks.some(holds) || callsIn(statements).some(mayAsk)
    const yeses = [
      ...nodes.map(answerIn),
      ...(mayBeAsked ? [] : [...nodes.map(grantIn), loneGrantIn(statements, name)]),
    ]
    // Behind a condition on anything but the held calls, it is a mode.
    const modes = nodes.filter(
      (node) =>
        node.kind === 'if' &&
        !wordsIn([node.test]).some((word) => HELD.test(snakeCase(word)) || /paused|Deferred/.test(word)),
    )
    const grant = yeses.find(
      (each) => each && !modes.some((mode) => mode.line <= each.line && each.line <= mode.endLine),
    )
    if (grant && runs.some((site) => holds(site) && site.line < grant.line))
      return { file, line: grant.line, endLine: grant.line }
  }
  return undefined
}
