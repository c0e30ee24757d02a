/** Tools that a run loses once it has read outside text. */
import type { Expression } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { snakeCase } from '../snake-case.js'
import type { Fact, Site, Tool } from '../subject.js'
import {
  bodiesAround,
  bodiesMentioning,
  inferredControl,
  leaves,
  nodesIn,
  wordOf,
  writtenName,
  type Body,
} from './bodies.js'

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

/** The strings in a test, and in the constants of its file that it names. */
function namesIn({ project }: Machine, file: string, test: Node): string[] {
  const words = nodesIn([test]).map(wordOf)
  const constants = (project.facts.get(file)?.body ?? []).flatMap((node) =>
    node.kind === 'declare' && node.value && words.includes(given(node, () => true)[0] ?? '\0')
      ? node.value
      : [],
  )
  return nodesIn([test, ...constants]).flatMap((node) => (node.kind === 'literal' ? wordOf(node) : []))
}

/** The tests, in a branch on the flag, that pick the tools which are then left out or refused. */
function exclusionsIn(node: Node, isFlag: (node: Node) => boolean): Node[] {
  if (node.kind !== 'if' && node.kind !== 'choice') return []
  const { test } = node
  if (node.kind === 'if' && test.kind === 'binary' && test.operator === 'and') {
    const other = isFlag(test.left) ? test.right : isFlag(test.right) ? test.left : undefined
    return other && other.kind !== 'not' && (leaves(node.then) || node.otherwise.length > 0) ? [other] : []
  }
  const raised = isFlag(test) ? node.then : test.kind === 'not' && isFlag(test.operand) ? node.otherwise : []
  return nodesIn([raised].flat()).flatMap((each) => (each.kind === 'not' ? each.operand : []))
}

/** `loop` is the agent's own, if it has one. */
export function withWithheld(machine: Machine, tools: Tool[], loop: Site | undefined): Tool[] {
  const looping = loop ? bodiesAround(machine, loop) : []
  const named = bodiesMentioning(machine, isTaint)
  const raised = nodesIn([...named, ...looping].flatMap(({ definition }) => definition.body))
    .flatMap((node) => given(node, (value) => !isFalse(value)))
    .filter(isTaint)
  const withheld = new Map<string, Fact>()
  for (const body of new Set([...looping, ...named])) {
    const flags = [...raised, ...(loop && looping.includes(body) ? raisedBy(body, loop) : [])]
    const isFlag = (node: Node): boolean => flags.includes(writtenName(node))
    for (const node of flags.length > 0 ? nodesIn(body.definition.body) : []) {
      if (node.kind !== 'if' && node.kind !== 'choice') continue
      // A tool may also refuse by itself.
      const refuses = node.kind === 'if' && isFlag(node.test) && leaves(node.then)
      const isBelow = ({ file, line }: Site): boolean =>
        file === body.file && node.endLine < line && line <= body.definition.endLine
      const names = [
        ...exclusionsIn(node, isFlag).flatMap((test) => namesIn(machine, body.file, test)),
        ...(refuses && !looping.includes(body) ? tools : [])
          .filter(({ effects }) => effects.length > 0 && effects.every(({ site }) => isBelow(site)))
          .map(({ label }) => label),
      ]
      const flag = nodesIn([node.test]).find(isFlag)
      for (const name of flag ? names : [])
        withheld.set(name, inferredControl(body, node, writtenName(flag ?? node)))
    }
  }
  return tools.map((tool) =>
    withheld.has(tool.label) ? { ...tool, withheld: withheld.get(tool.label) } : tool,
  )
}
