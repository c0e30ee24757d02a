/** Annotations and structured results that a server writes on a way to its tools that was not followed. */
import type { FunctionDefinition } from '../../extract/facts.js'
import { walk, type Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { control } from '../read/facts.js'
import type { Fact, Subject } from '../subject.js'
import { bodiesOf, inferredControl, nodesIn, wordOf } from './bodies.js'

const HINT = /^(with_?)?(read_?only|destructive)_?hint(_?annotation)?$/i
const READ_ONLY = /read_?only/i
const STRUCTURED = /^structured_?content$/i

interface Given {
  name: string
  value: Node
}

/** What a call, a record or an assignment is given, by name. */
function givenBy(node: Node): Given[] {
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

/** The hints in functions that ran, and in constants and tables that something uses. */
function hintsSet(machine: Machine): (Given & { fact: Fact })[] {
  const ran = new Map(bodiesOf(machine).map((body) => [body.definition, body]))
  const { facts, usage } = machine.project
  const found: (Given & { fact: Fact })[] = []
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
          found.push({ ...given, fact: { ...fact, inferred: true } })
        }
      })
    }
  }
  return found
}

/** Reads are told from writes: the hint is worked out for each tool, or is written both ways. */
function sortsTools(set: readonly Given[]): boolean {
  const says = set.map(({ name, value }) => {
    if (value.kind !== 'literal') return READ_ONLY.test(name) ? 'either' : undefined
    if (READ_ONLY.test(name)) return value.value === true ? 'reads' : 'writes'
    return value.value === true ? 'writes' : undefined
  })
  return says.includes('either') || (says.includes('reads') && says.includes('writes'))
}

/** Code that only reads or copies a hint sets none, and so earns nothing. */
export function writesHints(machine: Machine): Subject['unclearHints'] {
  const set = hintsSet(machine).filter(({ value }) => value.kind !== 'member' || !HINT.test(value.name))
  const first = set.find(({ fact }) => fact.onByDefault) ?? set[0]
  if (first) return { ...first.fact, sortsTools: sortsTools(set) }
  return bodiesOf(machine).some(({ definition }) =>
    nodesIn(definition.body).some((node) => HINT.test(wordOf(node))),
  )
}

const SHARED = /wrap|regist|bridge|adapt|result|response|envelope|format/

/** A function that serves any tool, and hands whatever that returned to the host as structured content. */
export function sharedStructure(machine: Machine): Fact | undefined {
  const isPassedOn = ({ name, value }: Given): boolean =>
    STRUCTURED.test(name) &&
    value.kind !== 'record' &&
    value.kind !== 'literal' &&
    !nodesIn([value]).some((node) => node.kind === 'member' && STRUCTURED.test(node.name))
  return bodiesOf(machine)
    .filter(({ name }) => SHARED.test(name) && !/err|fail/.test(name))
    .flatMap((body) =>
      nodesIn(body.definition.body)
        .flatMap(givenBy)
        .filter(isPassedOn)
        .map(({ value }) => inferredControl(body, value, body.definition.name ?? '')),
    )
    .find(({ onByDefault }) => onByDefault)
}
