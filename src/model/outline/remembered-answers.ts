/** A question that is put once, after which the yes is kept and stands for every later call. */
import type { Expression, Target } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { siteKey } from '../read/facts.js'
import { spans } from '../spans.js'
import type { Approval, Site, Tool } from '../subject.js'
import {
  bodiesAround,
  bodiesMentioning,
  calleeOf,
  callsOf,
  innermost,
  nodesIn,
  wordOf,
  wordsIn,
  writtenName,
  type Body,
} from './bodies.js'

/** The person can choose between this call and all of them. */
const OFFERS_ALWAYS = /^(a|all|s|session)$|always|remember|ask.again|for.(this.|the.)?session/i
const OF_THE_TOOL = /^(name|tool|tool_?name|kind|type|action)$/i
const ANSWERS = /confirm|ask|approv|allow|starts_?with/
const FORGETS = /^(discard|remove|delete|clear|pop)$/

interface Change {
  name: string
  line: number
  keeps: boolean
}

const holderOf = (target: Target): string =>
  target.kind === 'index' ? writtenName(target.object) : 'name' in target ? target.name : ''

/** A yes that is kept under the call's own arguments still covers only that call. */
const isForAnyCall = (key: Node): boolean => key.kind === 'literal' || OF_THE_TOOL.test(wordOf(key))

/** A number of calls that a person lets through is no standing yes. */
const mayBeYes = (value: Expression | null): boolean =>
  value?.kind === 'literal'
    ? value.value === true
    : value?.kind === 'binary'
      ? /^(==|in)$/.test(value.operator)
      : value?.kind === 'call' && ANSWERS.test(calleeOf(value))

function changeIn(node: Node): Change[] {
  const { line } = node
  if (node.kind === 'declare' || node.kind === 'assign') {
    const { target, value } = node
    return target.kind === 'index' && !isForAnyCall(target.key)
      ? []
      : [{ name: holderOf(target), line, keeps: mayBeYes(value) }]
  }
  if (node.kind !== 'call' || node.callee.kind !== 'member') return []
  const name = writtenName(node.callee.object)
  const [key] = node.args
  if (FORGETS.test(calleeOf(node))) return [{ name, line, keeps: false }]
  return /^(add|append|push|set)$/.test(calleeOf(node)) && key && isForAnyCall(key.value)
    ? [{ name, line, keeps: true }]
    : []
}

const endsEarly = (node: Node): boolean => node.kind === 'return' || node.kind === 'jump'

/** Something that is tested on the way to the question is set after it, and nothing sets it back. */
function keepsAnswer(machine: Machine, { definition, file }: Body, line: number): boolean {
  const nodes = nodesIn(definition.body)
  const skips = new Set(
    nodes.flatMap((node) =>
      node.kind === 'if' && node.line <= line && (spans(node, line) || node.then.some(endsEarly))
        ? wordsIn([node.test])
        : [],
    ),
  )
  const changes = nodes.flatMap(changeIn).filter(({ name }) => skips.has(name))
  const kept = changes.filter((each) => each.keeps && each.line >= line)
  if (kept.length === 0 || wordsIn(definition.body).some((word) => OFFERS_ALWAYS.test(word))) return false
  const loop = nodes.findLast((node) => (node.kind === 'for' || node.kind === 'while') && spans(node, line))
  const isFresh = (each: Change): boolean => each.line < line && (!loop || spans(loop, each.line))
  const elsewhere = nodesIn(machine.project.facts.get(file)?.body ?? [])
    .flatMap((node) =>
      node.kind === 'class' ? node.definition.methods : node.kind === 'function' ? node.definition : [],
    )
    .filter((other) => other.name !== 'constructor' && !spans(other, line))
    .flatMap(({ body }) => nodesIn(body).flatMap(changeIn))
  return kept.some(
    ({ name }) =>
      !changes.some((each) => each.name === name && (isFresh(each) || (each.line > line && !each.keeps))) &&
      !elsewhere.some((each) => each.name === name && !each.keeps),
  )
}

/** The function that asks may keep the answer, or the one that calls it. */
function isAskedOnce(machine: Machine, site: Site): boolean {
  const asker = innermost(bodiesAround(machine, site))
  if (!asker) return false
  if (keepsAnswer(machine, asker, site.line)) return true
  if (wordsIn(asker.definition.body).some((word) => OFFERS_ALWAYS.test(word))) return false
  const { name } = asker.definition
  const uses = bodiesMentioning(machine, (each) => each === name).flatMap((body) =>
    callsOf(body).flatMap(({ callee, line }) => (writtenName(callee) === name ? { body, line } : [])),
  )
  return uses.length > 0 && uses.every(({ body, line }) => keepsAnswer(machine, body, line))
}

export function withRememberedAnswers(machine: Machine, tools: Tool[]): Tool[] {
  const known = new Map<string, boolean>()
  const read = (approval: Approval): Approval => {
    const { site, scope, approver, inferred } = approval
    if (scope !== 'per-call' || approver !== 'person' || inferred) return approval
    const isOnce = known.get(siteKey(site)) ?? isAskedOnce(machine, site)
    known.set(siteKey(site), isOnce)
    return isOnce ? { ...approval, scope: 'blanket' } : approval
  }
  return tools.map((tool) => ({
    ...tool,
    effects: tool.effects.map((effect) => ({ ...effect, approvals: effect.approvals.map(read) })),
  }))
}
