import * as build from './build.js'
import type { Statement } from './facts.js'
import { MAX_DEPTH, tooComplex, tooDeep } from './limits.js'
import type { Node } from './node.js'

/** Falling through and moving statements both repeat them, which can grow exponentially. */
const MAX_REWRITES = 100_000

/** Facts have no labels, but a labelled `break` must outlive the `switch` that it is in. */
const labels = new WeakMap<Statement, string>()

export function jump(node: Node, to: 'break' | 'continue'): Statement {
  const statement: Statement = { kind: 'jump', to, ...node.span }
  const label = node.get('label') ?? node.find('label_name')
  if (label) labels.set(statement, label.text)
  return statement
}

/** Whether control never runs off the end. */
export function ends(body: Statement[], budget = { left: MAX_REWRITES }, depth = 0): boolean {
  const last = body.at(-1)
  if (!last) return false
  if (depth > MAX_DEPTH) throw tooDeep(last.line)
  if (--budget.left < 0) throw tooComplex(last.line)
  if (last.kind === 'if') return ends(last.then, budget, depth + 1) && ends(last.otherwise, budget, depth + 1)
  if (last.kind === 'try') return [last, ...last.handlers].every((part) => ends(part.body, budget, depth + 1))
  return last.kind === 'return' || last.kind === 'throw' || last.kind === 'jump'
}

/**
 * Drops the `break`s that have this label, or none. What follows `if (x) break` moves into the branches
 * that do not break, so that it stays guarded.
 */
export function withoutBreaks(body: Statement[], label?: string): Statement[] {
  let budget = MAX_REWRITES
  const spend = (statement: Statement, depth: number): void => {
    if (depth > MAX_DEPTH) throw tooDeep(statement.line)
    if (--budget < 0) throw tooComplex(statement.line)
  }
  const breaks = (statement: Statement, depth: number): boolean => {
    spend(statement, depth)
    if (statement.kind === 'jump') return statement.to === 'break' && labels.get(statement) === label
    return build.innerBlocks(statement).some((nested) => nested.some((inner) => breaks(inner, depth + 1)))
  }
  const rewrite = (statements: Statement[], depth: number): Statement[] => {
    const inner = (nested: Statement[]): Statement[] => rewrite(nested, depth + 1)
    const result: Statement[] = []
    for (const [position, statement] of statements.entries()) {
      if (!breaks(statement, depth)) result.push(statement)
      else if (statement.kind === 'try') {
        const handlers = statement.handlers.map((handler) => ({ ...handler, body: inner(handler.body) }))
        result.push({
          ...statement,
          body: inner(statement.body),
          handlers,
          finally: inner(statement.finally),
        })
      } else if (statement.kind === 'if') {
        const rest = statements.slice(position + 1)
        const continued = (arm: Statement[]): Statement[] => inner(ends(arm) ? arm : [...arm, ...rest])
        return [
          ...result,
          { ...statement, then: continued(statement.then), otherwise: continued(statement.otherwise) },
        ]
      } else break
    }
    return result
  }
  return rewrite(body, 0)
}
