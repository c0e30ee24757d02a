import type { FileFacts } from './facts.js'
import type { Node } from './node.js'
import { Unreadable } from './unreadable.js'
import { walk } from './walk.js'

/** Statements and expressions inside one another. Whoever reads facts may recurse this far. */
export const MAX_DEPTH = 400
/** The adapters recurse over syntax, where an `else if` takes two levels. */
export const MAX_SYNTAX_DEPTH = 900
/** More than 2 MB of ordinary code has. */
export const MAX_NODES = 600_000
const MAX_FACTS_PER_CHARACTER = 8
const FREE_FACTS = 10_000

export function tooDeep(line: number | null = null): Unreadable {
  return new Unreadable(`nested more than ${MAX_DEPTH} levels deep`, line)
}

export function tooComplex(line: number | null = null): Unreadable {
  return new Unreadable('too complex to analyse', line)
}

/** Lowering repeats some operands, as in `a < b < c`. Nested, that grows exponentially, so size is bounded too. */
export function checkSize(facts: FileFacts, characters: number): void {
  let budget = FREE_FACTS + characters * MAX_FACTS_PER_CHARACTER
  walk(facts.body, (fact, _, depth) => {
    if (depth > MAX_DEPTH) throw tooDeep(fact.line)
    if (--budget < 0) throw tooComplex()
  })
}

const WHOLE_STATEMENT = /_(statement|definition|declaration)$/
const MANY_LINES = 5

/** Whether most lines of code hold something that the parser could not place. */
export function isMostlyErrors(root: Node): boolean {
  const lines = new Set<number>()
  const broken = new Set<number>()
  let lost = 0
  const visit = (node: Node): void => {
    lines.add(node.line)
    if (node.type === 'ERROR') {
      broken.add(node.line)
      lost += node.end - node.start
      for (const child of node.children) {
        if (child.type === 'ERROR' || WHOLE_STATEMENT.test(child.type)) lost -= child.end - child.start
        else broken.add(child.line)
      }
    }
    node.children.forEach(visit)
  }
  visit(root)
  return broken.size * 2 > lines.size && (broken.size >= MANY_LINES || lost * 2 > root.end)
}
