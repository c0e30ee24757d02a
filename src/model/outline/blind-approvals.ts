/** A library holds calls for a person, and the program says yes to all of them itself. */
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
      gate: undefined,
      definition: { line: 1, endLine: Infinity, body: machine.project.facts.get(file)?.body ?? [] },
    }))
  for (const { file, gate, definition } of [...bodiesOf(machine), ...scripts]) {
    const { line, endLine, body: statements } = definition
    const holds = (site: Site): boolean => site.file === file && line <= site.line && site.line <= endLine
    if (gate || !runs.some(holds) || asks.some(holds)) continue
    if (callsIn(statements).some(mayAsk)) continue
    const nodes = nodesIn(statements)
    // Behind a condition on anything but the held calls, it is a mode.
    const modes = nodes.filter(
      (node) =>
        node.kind === 'if' &&
        !wordsIn([node.test]).some((word) => HELD.test(snakeCase(word)) || /paused|Deferred/.test(word)),
    )
    const grant = nodes
      .flatMap((node) => grantIn(node) ?? [])
      .find((each) => !modes.some((mode) => mode.line <= each.line && each.line <= mode.endLine))
    if (grant && runs.some((site) => holds(site) && site.line < grant.line))
      return { file, line: grant.line, endLine: grant.line }
  }
  return undefined
}
