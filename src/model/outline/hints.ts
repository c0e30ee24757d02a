/** Annotations that a server writes on a way to its tools that was not followed. */
import type { FunctionDefinition } from '../../extract/facts.js'
import { boundNames, walk, type Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { control } from '../read/facts.js'
import type { Fact, Subject, Tool } from '../subject.js'
import { bodiesOf, nodesIn, wordOf } from './bodies.js'

const HINT = /^(with_?)?(read_?only|destructive)_?hint(_?annotation)?$/i
const FEW_TOOLS = 3
const READ_ONLY = /read_?only/i

export interface Given {
  name: string
  value: Node
}

/** What a call, a record or an assignment is given, by name. */
export function givenBy(node: Node): Given[] {
  if (node.kind === 'assign')
    return node.target.kind === 'member' ? [{ ...node.target, value: node.value }] : []
  if (node.kind === 'record')
    return node.entries.flatMap(({ key, value }) => (key ? { name: wordOf(key), value } : []))
  if (node.kind !== 'call') return []
  // A builder's method, or a functional option, goes by the name of what it sets.
  return node.args.map(({ name, value }) => ({
    name: name ?? (node.args.length === 1 ? wordOf(node.callee) : ''),
    value,
  }))
}

interface Hint extends Given {
  fact: Fact
  /** It is worked out from what its function is given, or goes through. */
  varies: boolean
}

const namesBoundIn = ({ parameters, body }: FunctionDefinition): string[] => [
  'self',
  'this',
  ...parameters.flatMap(({ target }) => boundNames(target)),
  ...nodesIn(body).flatMap((node) =>
    node.kind === 'for' ||
    ((node.kind === 'declare' || node.kind === 'assign') && node.value?.kind !== 'literal')
      ? boundNames(node.target)
      : [],
  ),
]

const isTrue = ({ value }: Given): boolean =>
  nodesIn([value]).some((node) => node.kind === 'literal' && node.value === true)

function variesIn(within: FunctionDefinition, { value }: Given): boolean {
  const bound = new Set(namesBoundIn(within))
  const isOwn = (part: Node): boolean =>
    nodesIn([part]).some((node) => node.kind === 'name' && bound.has(node.name))
  const nodes = nodesIn(within.body)
  const ways = new Set(
    nodes
      .flatMap(givenBy)
      .filter(({ name }) => HINT.test(name) && READ_ONLY.test(name))
      .map(isTrue),
  )
  // It may be a constant in each branch of a test of the tool.
  const isPicked = (node: Node): boolean =>
    (node.kind === 'if' || node.kind === 'choice') &&
    node.line <= value.line &&
    value.line <= node.endLine &&
    isOwn(node.test)
  return isOwn(value) || (ways.size > 1 && nodes.some(isPicked))
}

/** The hints in functions that ran, and in constants and tables that something uses. */
function hintsSet(machine: Machine): Hint[] {
  const ran = new Map(bodiesOf(machine).map((body) => [body.definition, body]))
  const { facts, usage } = machine.project
  const found: Hint[] = []
  for (const [file, { body }] of facts) {
    for (const statement of body) {
      const declared =
        statement.kind === 'declare' && statement.target.kind === 'name' && statement.target.name
      const isUsed = !declared || usage.mentions.has(declared)
      walk([statement], (node, within: FunctionDefinition | undefined) => {
        const around = within && ran.get(within)
        if (within ? !around : !isUsed) return
        for (const given of givenBy(node).filter(({ name }) => HINT.test(name))) {
          const { line } = given.value
          const fact = control({ file, line, endLine: line }, given.name, around?.gate)
          found.push({
            ...given,
            fact: { ...fact, inferred: true },
            varies: within !== undefined && variesIn(within, given),
          })
        }
      })
    }
  }
  return found
}

/** Reads are told from writes: the hint is worked out for each tool, or is written out as often as there are tools. */
function sortsTools(set: readonly Hint[], tools: number): boolean {
  const ofReading = set.filter(({ name }) => READ_ONLY.test(name))
  const ofHarm = set.filter((hint) => !READ_ONLY.test(hint.name) && isTrue(hint))
  const reads = ofReading.filter(isTrue).length
  const writes = Math.max(ofReading.length - reads, ofHarm.length)
  return ofReading.some(({ varies }) => varies) || (reads > 0 && writes > 0 && reads + writes >= tools)
}

/** One hinted tool that was followed nowhere, among several with none, is the adapter through which all are served. */
export function carryHints(tools: readonly Tool[]): boolean {
  const [first, second] = tools.filter(({ hints }) => hints)
  const isAdapter =
    tools.length > FEW_TOOLS && first?.effects.length === 1 && first.effects[0]?.kind === 'unknown'
  return second !== undefined || (first !== undefined && !isAdapter)
}

/** Code that only reads or copies a hint sets none, and so earns nothing. */
export function writesHints(machine: Machine, tools: number): Subject['unclearHints'] {
  const set = hintsSet(machine).filter(({ value }) => value.kind !== 'member' || !HINT.test(value.name))
  const on = set.filter(({ fact }) => fact.onByDefault)
  const first = on.find(({ varies }) => varies) ?? on[0] ?? set[0]
  if (first) return { ...first.fact, sortsTools: sortsTools(set, tools) }
  return bodiesOf(machine).some(({ definition }) =>
    nodesIn(definition.body).some((node) => HINT.test(wordOf(node))),
  )
}
