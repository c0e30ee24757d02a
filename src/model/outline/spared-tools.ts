/** The tools that a default table of permissions lets through unasked. */
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { groupBy } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import { bodiesOf, nodesIn, wordOf } from './bodies.js'

const DEFAULT_TABLE = /(^|_)default_(tool_)?(polic(y|ies)|permissions?|rules)$/
const VERDICT = /^(allow|ask|deny|exclude)$/i

/** `{ tool: 'fetch', permission: 'allow' }`, or `{ fetch: 'allow' }`. */
function rowsIn(node: Node): { tool: string; verdict: string }[] {
  if (node.kind !== 'record') return []
  const fields = node.entries.map(({ key, value }) => ({ key: key ? wordOf(key) : '', word: wordOf(value) }))
  const verdicts = fields.filter(({ word }) => VERDICT.test(word))
  const named = fields.find(({ key }) => /^(tool(_?name)?|name)$/i.test(key))
  // A row with more fields holds only for some arguments.
  if (named && fields.length > 2) return [{ tool: named.word, verdict: 'ask' }]
  return verdicts.map(({ key, word }) => ({ tool: named?.word ?? key, verdict: word.toLowerCase() }))
}

export function sparedTools(machine: Machine): Set<string> {
  const isTable = (name: string): boolean => DEFAULT_TABLE.test(snakeCase(name))
  const tables: (readonly Node[])[] = [
    ...bodiesOf(machine).flatMap(({ name, definition }) => (isTable(name) ? [definition.body] : [])),
    ...[...machine.project.facts.values()]
      .flatMap(({ body }) => body.map((each) => (each.kind === 'expression' ? each.value : each)))
      .flatMap((each) =>
        (each.kind === 'declare' || each.kind === 'assign') &&
        each.target.kind === 'name' &&
        each.value &&
        isTable(each.target.name)
          ? [[each.value]]
          : [],
      ),
  ]
  const rows = groupBy(
    tables.flatMap((table) => nodesIn(table).flatMap(rowsIn)),
    ({ tool }) => tool,
  )
  return new Set(
    [...rows].flatMap(([tool, own]) => (own.every(({ verdict }) => verdict === 'allow') ? tool : [])),
  )
}
