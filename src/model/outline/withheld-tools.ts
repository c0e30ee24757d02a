/** Tools that a run loses once it has read outside text. */
import type { Expression } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { groupBy, remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Fact, Site, Tool } from '../subject.js'
import {
  bodiesAround,
  bodiesByName,
  bodiesMentioning,
  calleeOf,
  callsOf,
  inferredControl,
  leaves,
  nodesIn,
  wordOf,
  writtenName,
  type Body,
} from './bodies.js'
import { onlyPrints } from './idle-refusals.js'
import { countersOf, loopsIn } from './rounds.js'

const TAINTED = /(^|_)(tainted|contaminated)(_|$)|(saw|seen|read|has)_untrusted|untrusted_(\w+_)?(seen|read)/
const isTaint = (name: string): boolean => TAINTED.test(snakeCase(name))

/** The variable or field that a statement gives such a value. */
function given(node: Node, fits: (value: Expression) => boolean): string[] {
  if (node.kind === 'expression') return given(node.value, fits)
  const isSet = (node.kind === 'declare' || node.kind === 'assign') && node.value && fits(node.value)
  return isSet && 'name' in node.target ? [node.target.name] : []
}

const isTrue = (value: Expression): boolean => value.kind === 'literal' && value.value === true
const isFalse = (value: Expression): boolean => value.kind === 'literal' && value.value === false

/** Whatever it is called, a flag that every round of the loop raises, and none lowers, says that a tool has answered. */
function raisedBy(body: Body, at: Site): string[] {
  const loops = nodesIn(body.definition.body).filter((node) => node.kind === 'for' || node.kind === 'while')
  const rounds = loops.find(({ line }) => line === at.line)?.body ?? []
  const lowered = nodesIn(rounds).flatMap((node) => given(node, isFalse))
  return rounds.flatMap((node) => given(node, isTrue)).filter((name) => !lowered.includes(name))
}

type Branch = Extract<Node, { kind: 'if' | 'choice' }>
type Flag = (node: Node) => boolean

const constantsOf = remembered(({ project }: Machine) =>
  groupBy(
    [...project.facts.values()].flatMap(({ body }) =>
      body.filter((node) => node.kind === 'declare' && node.value?.kind !== 'function'),
    ),
    (node) => given(node, () => true)[0] ?? '',
  ),
)

/** The code, with the constants that it names. */
const expanded = (machine: Machine, code: readonly Node[]): readonly Node[] =>
  nodesIn([
    ...code,
    ...[...new Set(nodesIn(code).map(writtenName))].flatMap(
      (name) => (name && constantsOf(machine).get(name)) || [],
    ),
  ])

/** The names that a test lists, or those in the entries that have the field which it reads set. */
function namesIn(machine: Machine, test: Node): string[] {
  if (test.kind !== 'member')
    return expanded(machine, [test]).flatMap((node) => (node.kind === 'literal' ? wordOf(node) : []))
  return nodesIn([...constantsOf(machine).values()].flat()).flatMap((node) =>
    node.kind === 'record' &&
    node.entries.some(({ key, value }) => key && wordOf(key) === test.name && isTrue(value))
      ? node.entries.map(({ value }) => wordOf(value))
      : [],
  )
}

const negated = (node: Node): Node | undefined => (node.kind === 'not' ? node.operand : undefined)

/** `flag and wanted` before a refusal, or `not flag or not wanted` in a filter. */
function pickedBeside(node: Node, isFlag: Flag): Node[] {
  const refuses = node.kind === 'if' && (leaves(node.then) || !onlyPrints(node.otherwise))
  const both = node.kind === 'if' ? node.test : (negated(node) ?? node)
  if (both.kind !== 'binary' || (node.kind === 'if' && !refuses)) return []
  const isAnd = both.operator === 'and' && both !== node
  const isOr = both.operator === 'or' && both === node
  const parts = isAnd ? [both.left, both.right] : isOr ? [both.left, both.right].map(negated) : []
  return parts.some((part) => part && isFlag(part))
    ? parts.flatMap((part) => (part && !isFlag(part) && part.kind !== 'not' ? part : []))
    : []
}

/** What a branch on the flag leaves out once that is raised. */
function leftOut(machine: Machine, { test, then, otherwise }: Branch, isFlag: Flag): Node[] {
  const lowered = negated(test)
  const raised = isFlag(test) ? then : lowered && isFlag(lowered) ? otherwise : []
  return expanded(machine, [raised].flat()).flatMap((each) => negated(each) ?? [])
}

/** The tools that this function withholds, by name. */
function withheldIn(machine: Machine, body: Body, isFlag: Flag, own: readonly Tool[]): [string, Fact][] {
  return nodesIn(body.definition.body).flatMap((node) => {
    const isBranch = node.kind === 'if' || node.kind === 'choice'
    const tests = [...pickedBeside(node, isFlag), ...(isBranch ? leftOut(machine, node, isFlag) : [])]
    const isBelow = ({ file, line }: Site): boolean =>
      file === body.file && node.endLine < line && line <= body.definition.endLine
    // A tool may also refuse by itself.
    const refusing = node.kind === 'if' && isFlag(node.test) && leaves(node.then) ? own : []
    return [
      ...tests.flatMap((test) => namesIn(machine, test)),
      ...refusing
        .filter(({ effects }) => effects.length > 0 && effects.every(({ site }) => isBelow(site)))
        .map(({ label }) => label),
    ].map((name): [string, Fact] => [name, inferredControl(body, node, name)])
  })
}

/** The loop's own flags, and a test that its counter has passed the first round. */
function flagsOfLoop(body: Body, at: Site, named: readonly string[]): Flag {
  const flags = [...named, ...raisedBy(body, at)]
  const counters = loopsIn(body.definition)
    .filter(({ line }) => line === at.line)
    .flatMap((loop) =>
      loop.kind === 'for' && loop.target.kind === 'name' ? loop.target.name : countersOf(loop),
    )
  return (node) =>
    node.kind === 'binary'
      ? node.operator === '>' &&
        counters.includes(writtenName(node.left)) &&
        node.right.kind === 'literal' &&
        node.right.value === 0
      : flags.includes(writtenName(node))
}

/** The functions that are handed the flag, each with its own name for it. */
const helpersOf = (machine: Machine, body: Body, isFlag: Flag): [Body, Flag][] =>
  callsOf(body).flatMap((call) => {
    const position = call.args.findIndex(({ value }) => isFlag(value))
    return (position < 0 ? [] : (bodiesByName(machine).get(calleeOf(call)) ?? [])).map(
      (helper): [Body, Flag] => {
        const target = helper.definition.parameters[position]?.target
        return [helper, (node) => target?.kind === 'name' && writtenName(node) === target.name]
      },
    )
  })

/** `loop` is the agent's own, if it has one. */
export function withWithheld(machine: Machine, tools: Tool[], loop: Site | undefined): Tool[] {
  const looping = loop ? bodiesAround(machine, loop) : []
  const naming = bodiesMentioning(machine, isTaint)
  const named = nodesIn([...naming, ...looping].flatMap(({ definition }) => definition.body))
    .flatMap((node) => given(node, (value) => !isFalse(value)))
    .filter(isTaint)
  const inLoop = looping.flatMap((body): [Body, Flag][] => {
    const isFlag = loop ? flagsOfLoop(body, loop, named) : () => false
    return [[body, isFlag], ...helpersOf(machine, body, isFlag)]
  })
  const withheld = new Map([
    ...inLoop.flatMap(([body, isFlag]) => withheldIn(machine, body, isFlag, [])),
    ...naming
      .filter((body) => !looping.includes(body))
      .flatMap((body) => withheldIn(machine, body, (node) => named.includes(writtenName(node)), tools)),
  ])
  return tools.map((tool) =>
    withheld.has(tool.label) ? { ...tool, withheld: withheld.get(tool.label) } : tool,
  )
}
