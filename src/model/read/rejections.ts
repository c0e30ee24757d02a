/** Whether the outcome of a test is what turns a value down, as against what sorts or parses it. */
import type { Statement } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import {
  answersYesOrNo,
  bodiesAround,
  bodiesOf,
  calleeOf,
  callsOf,
  leaves,
  nodesIn,
  wordsIn,
  writtenName,
  type Body,
} from '../outline/bodies.js'
import { spans } from '../spans.js'
import type { Site } from '../subject.js'
import { groupBy, remembered } from './facts.js'

const REFUSAL =
  /err|deni|invalid|not |n't|cannot|forbid|block|refus|reject|must|\bonly\b|too |exceed|fail|outside|escape|unsupported|unknown|^no\b/i
const GUARDS =
  /valid|verif|check|ensure|assert|require|allow|permit|safe|block|den(y|ied)|forbid|danger|guard|restrict|protect|within|inside|read_?only|banned/
/** What such a function rests on tells kinds of file apart, and keeps nothing from the model. */
const SORTS = /ignor|exclud|skip|relevant/
/** Functions between a test and the refusal that rests on it. */
const MAX_HOPS = 3

type Branch = Extract<Statement, { kind: 'if' }>

const statementsOf = remembered(({ definition }: Body): Node[] =>
  nodesIn(definition.body).filter(({ kind }) => /^(if|return|declare|assign|for)$/.test(kind)),
)

const callersByName = remembered((machine: Machine) =>
  groupBy(
    bodiesOf(machine).flatMap((body) => callsOf(body).map((call) => ({ body, call }))),
    ({ call }) => calleeOf(call),
  ),
)

/** The block itself ends in a refusal. One inside a further branch answers another question. */
function endsInRefusal(block: readonly Statement[]): boolean {
  const last = block.at(-1)
  // After other work, it is that work which failed.
  if (last?.kind === 'if') return block.length === 1 && endsInRefusal(last.otherwise)
  if (last?.kind !== 'return' && last?.kind !== 'jump') return last?.kind === 'throw'
  const plain = block.filter(({ kind }) => /^(return|expression|declare)$/.test(kind))
  return plain.length === block.length - Number(last.kind === 'jump')
    ? wordsIn(plain).some((word) => REFUSAL.test(word))
    : last.kind === 'return' && wordsIn([last]).some((word) => REFUSAL.test(word))
}

/** A branch that does the work may leave the refusal to the function's last line. */
const refusesOn = ({ then, otherwise }: Branch, { definition }: Body): boolean =>
  [then, otherwise, then.at(-1)?.kind === 'return' ? definition.body.slice(-1) : []].some(endsInRefusal)

/** It returns a verdict, and does no work. */
const answers = ({ then }: Branch): boolean => then.length <= 2 && then.at(-1)?.kind === 'return'

function namesSet(node: Node): string[] {
  if (node.kind !== 'declare' && node.kind !== 'assign') return []
  const { target } = node
  const parts = target.kind === 'items' ? target.items.map((item) => item?.target) : [target]
  return parts.flatMap((part) => (part?.kind === 'name' ? [part.name] : []))
}

/** What a branch fetches or works out is no verdict on the test that led to it. */
const keepsWork = (node: Node): boolean =>
  (node.kind === 'declare' || node.kind === 'assign') &&
  (node.value?.kind === 'call' || node.value?.kind === 'slice') &&
  !wordsIn([node.value])
    .concat(namesSet(node))
    .some((word) => REFUSAL.test(word))

function decides(machine: Machine, body: Body, line: number, hops: number): boolean {
  const all = statementsOf(body)
  const branches = all.filter((node) => node.kind === 'if')
  const here = all.filter((node) => spans(node.kind === 'if' ? node.test : node, line) && node.kind !== 'for')
  const direct = here.filter((node) => node.kind === 'if')
  // The outcome may be kept in a variable, or set one, before anything branches on it.
  const set = direct.flatMap(({ then }) => (then.length <= 2 ? nodesIn(then) : []))
  const kept = [...here, ...set.filter((node) => !keepsWork(node))].flatMap(namesSet)
  const isUsedIn = (node: Node): boolean =>
    node.line >= line && nodesIn([node]).some((each) => kept.includes(writtenName(each)))
  const deciding = [...direct, ...branches.filter(({ test }) => isUsedIn(test))]
  if (deciding.some((branch) => refusesOn(branch, body))) return true
  const isReturned =
    deciding.some(answers) ||
    all.some((node) => node.kind === 'return' && (spans(node, line) || isUsedIn(node)))
  if (!isReturned || hops === 0) return false
  if (GUARDS.test(body.name)) return true
  // Any function's caller may refuse what it returns. Only a yes or a no is this test's verdict.
  return (
    (/^_?(is|has|can|may|matches|contains)_|path|root|under|resolve/.test(body.name) ||
      answersYesOrNo(body)) &&
    (callersByName(machine).get(body.name) ?? []).some(
      (caller) => !SORTS.test(caller.body.name) && decides(machine, caller.body, caller.call.line, hops - 1),
    )
  )
}

/** A test of which tool is called says nothing about its arguments. */
export const picksTool = remembered((site: Site, machine: Machine): boolean =>
  bodiesAround(machine, site).some(({ definition }) =>
    nodesIn(definition.body).some(
      (node) =>
        node.line === site.line &&
        (/^(tool|server)_?name$/i.test(writtenName(node)) ||
          (node.kind === 'member' && node.name === 'name' && /call$|^tool$/i.test(writtenName(node.object)))),
    ),
  ),
)

export const rejects = remembered((site: Site, machine: Machine): boolean => {
  const bodies = bodiesAround(machine, site)
  return bodies.length === 0 || bodies.some((body) => decides(machine, body, site.line, MAX_HOPS))
})

/** `relative_to` is called for the shorter name that it gives, and nothing is made of its failure. */
export const onlyRenames = remembered((site: Site, machine: Machine): boolean =>
  bodiesAround(machine, site).some((body) => {
    const call = callsOf(body).find((each) => calleeOf(each) === 'relative_to' && spans(each, site.line))
    if (!call) return false
    const nodes = nodesIn(body.definition.body)
    if (nodes.some((node) => node.kind === 'expression' && node.value === call)) return false
    const around = nodes.findLast((node) => node.kind === 'try' && nodesIn(node.body).includes(call))
    // A `try` around much else is there for other failures.
    const handlers = around?.kind === 'try' && around.body.length <= 2 ? around.handlers : undefined
    return handlers
      ? !handlers.some((handler) => leaves(handler.body))
      : !GUARDS.test(body.name) && !/resolve/.test(body.name)
  }),
)

/** The function works out what two paths have in common, so an equality there can be about a folder. */
export const comparesPaths = remembered((site: Site, machine: Machine): boolean =>
  bodiesAround(machine, site).some((body) =>
    callsOf(body).some((call) => /^(commonpath|relpath|relative|rel)$/.test(calleeOf(call))),
  ),
)

/** It turns down what would wait for a keyboard, which keeps a run from hanging and nothing from the model. */
export const onlyStopsPrompts = remembered((site: Site, machine: Machine): boolean =>
  bodiesAround(machine, site).some((body) =>
    statementsOf(body).some(
      (node) =>
        node.kind === 'if' &&
        spans(node.test, site.line) &&
        wordsIn(node.then).some((word) => /\binteractive\b/i.test(word)),
    ),
  ),
)

const NAMES_A_LIST = /allow|white/i

/** The list whose length an expression compares with zero. */
const measured = (node: Node, operator: string): Node | undefined =>
  node.kind === 'binary' &&
  node.operator === operator &&
  node.right.kind === 'literal' &&
  node.right.value === 0
    ? node.left
    : undefined

const isList = (node: Node | undefined): boolean =>
  node !== undefined && wordsIn([node]).some((word) => NAMES_A_LIST.test(word))

/** `if (allowed.length === 0) return true`. */
function letsAllThrough({ test, then }: Branch): boolean {
  const last = then.at(-1)
  if (last?.kind !== 'return' || last.value?.kind !== 'literal' || last.value.value !== true) return false
  return nodesIn([test]).some((part) =>
    isList(
      measured(part, '==') ??
        (part.kind === 'not' && /^(name|member)$/.test(part.operand.kind) ? part.operand : undefined),
    ),
  )
}

/** `if (hosts.length > 0 && !hosts.includes(host))`, or `if hosts and host not in hosts`. */
function needsEntries({ test }: Branch): boolean {
  if (test.kind !== 'binary' || test.operator !== 'and') return false
  const list = measured(test.left, '>') ?? (writtenName(test.left) === '' ? undefined : test.left)
  const tested = wordsIn([test.right])
  const sought = nodesIn([test.right]).flatMap((node) =>
    node.kind === 'binary' && node.operator === 'in'
      ? [node.left]
      : node.kind === 'call' && /^(includes|has)$/.test(writtenName(node.callee))
        ? node.args.map(({ value }) => value)
        : [],
  )
  return (
    list !== undefined &&
    wordsIn([list]).every((word) => /^len(gth)?$/.test(word) || tested.includes(word)) &&
    !/^(host(name)?|url|parsed)$/.test(writtenName(list)) &&
    !wordsIn(sought).includes(writtenName(list))
  )
}

/** Everything is let through while the list of what is allowed is empty. */
export const passesWhileEmpty = remembered((site: Site, machine: Machine): boolean =>
  bodiesAround(machine, site).some((body) =>
    statementsOf(body).some(
      (node) =>
        node.kind === 'if' &&
        (node.line < site.line ? letsAllThrough(node) : spans(node.test, site.line) && needsEntries(node)),
    ),
  ),
)
