import type { Target } from '../facts.js'
import type { Locals } from '../locals.js'
import type { Node } from '../node.js'

/** What lowering needs to know about the code around a node. */
export interface Context {
  locals: Locals
  /** The function's results: their names, if they have any, and whether an error follows them. */
  results: { names: (string | null)[]; fails: boolean; error: string | null }
  /** Inside `if err != nil`. */
  failing: boolean
  /** The position in a group of constants. */
  iota: number
}

export const inner = (context: Context): Context => ({ ...context, locals: context.locals.inner() })

export function declared(node: Node, { locals }: Context): Target | null {
  return node.text === '_' ? null : { kind: 'name', name: locals.declare(node.text) }
}

export const isErrorName = (name: string): boolean => /^(e|_?err\w*|\w*[eE]rr(or)?\d*)$/.test(name)
