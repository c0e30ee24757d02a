/** What stands between a macro's or an attribute's brackets, which the grammar leaves as loose tokens. */
import * as build from '../build.js'
import type { Expression } from '../facts.js'
import { maskRust } from '../masks.js'
import type { Node } from '../node.js'
import { parse } from '../parser.js'
import type { Context } from './context.js'
import { expression } from './expressions.js'

export const inside = (tree: Node | undefined): Node[] => tree?.children.slice(1, -1) ?? []

/** The runs of tokens between one kind of separator. */
export function split(tokens: readonly Node[], separator: string): Node[][] {
  const runs: Node[][] = [[]]
  for (const token of tokens) {
    if (token.type === separator) runs.push([])
    else runs.at(-1)?.push(token)
  }
  return runs.filter((run) => run.length > 0)
}

export function textOf(tokens: readonly Node[]): string {
  return tokens[0]?.source.text.slice(tokens[0].start, tokens.at(-1)?.end) ?? ''
}

/** Undefined where the text is no expression. */
export function reparse(text: string, line: number): Node | undefined {
  const item = `const _:()=${text}\n;`
  const { root, errorLine } = parse('rust', item, maskRust(item), line)
  return errorLine === null ? root.first.get('value') : undefined
}

/** Tokens that are no expression still carry the values that they name. */
export function valueOf(tokens: readonly Node[], context: Context): Expression {
  const [first] = tokens
  if (!first) return build.opaque({ line: 1, endLine: 1 })
  const node =
    tokens.length === 1 && first.type !== 'token_tree' ? first : reparse(textOf(tokens), first.line)
  if (node) return expression(node, context)
  const parts = (token: Node): Expression[] =>
    token.type === 'identifier' ? [expression(token, context)] : token.children.flatMap(parts)
  return build.opaque(first, tokens.flatMap(parts))
}

/** `a = 1, b, c(d = 2)` in an attribute. A name alone is true. */
export function optionsIn(tree: Node | undefined, context: Context): [string, Expression][] {
  return split(inside(tree), ',').flatMap(([name, next, ...value]): [string, Expression][] => {
    if (!name) return []
    if (next?.type === 'token_tree') return [[name.text, build.record(next, optionsIn(next, context))]]
    return [[name.text, next?.type === '=' ? valueOf(value, context) : build.literal(name, true)]]
  })
}
