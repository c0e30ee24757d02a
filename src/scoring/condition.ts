/** Evaluates a condition to the tree that explains it, so that words and levels cannot disagree. */
import type { Questions, Reply } from '../probes/index.js'
import { isOne, list } from '../probes/words.js'
import type { Condition } from './rubric.js'

export type Verdict = 'true' | 'false' | 'unknown'

export type Tree = { verdict: Verdict } & (
  { operator: 'probe'; reply: Reply } | { operator: 'all' | 'any' | 'not'; children: Tree[] }
)

const OPPOSITE = { true: 'false', false: 'true', unknown: 'unknown' } as const

function leaf(reply: Reply, enough: boolean): Tree {
  if (reply.outcome === 'unknown') return { operator: 'probe', reply, verdict: 'unknown' }
  return { operator: 'probe', reply, verdict: reply.outcome === 'found' && enough ? 'true' : 'false' }
}

export function combine(operator: 'all' | 'any', children: Tree[]): Tree {
  const settles = operator === 'all' ? 'false' : 'true'
  const has = (verdict: Verdict): boolean => children.some((child) => child.verdict === verdict)
  return {
    operator,
    children,
    verdict: has(settles) ? settles : has('unknown') ? 'unknown' : OPPOSITE[settles],
  }
}

export function evaluate(condition: Condition, inquiry: Questions): Tree {
  if (typeof condition === 'string') return leaf(inquiry.ask(condition), true)
  if ('probe' in condition) {
    const reply = inquiry.ask(condition.probe)
    const enough =
      'share' in condition ? (reply.share ?? 0) >= condition.share : (reply.count ?? 0) >= condition.atLeast
    return leaf(reply, enough)
  }
  if ('not' in condition) {
    const child = evaluate(condition.not, inquiry)
    return { operator: 'not', children: [child], verdict: OPPOSITE[child.verdict] }
  }
  const each = (conditions: Condition[]): Tree[] => conditions.map((child) => evaluate(child, inquiry))
  return 'all' in condition ? combine('all', each(condition.all)) : combine('any', each(condition.any))
}

export const isInferred = (tree: Tree): boolean => reasons(tree).some((reply) => reply.inferred)

/** The answers that decided the verdict, in the rubric's order. Of several options, the first speaks. */
export function reasons(tree: Tree): Reply[] {
  if (tree.operator === 'probe') return [tree.reply]
  if (tree.operator === 'not') return tree.children.flatMap(reasons)
  const deciding = tree.children.filter((child) => child.verdict === tree.verdict)
  if (tree.operator === 'all') return deciding.flatMap(reasons)
  const best = tree.verdict === 'true' ? deciding.find((child) => !isInferred(child)) : undefined
  return (best ? [best] : deciding.slice(0, 1)).flatMap(reasons)
}

export const PLACEHOLDER = /\{([a-z-]+(?:, [a-z-]+)*) or ([^}]+)\}/g

/** Puts the project's own names into a sentence of the rubric. Names that come twice become a pronoun. */
export function fill(template: string, inquiry: Questions): string {
  let previous: string | undefined
  return template.replace(PLACEHOLDER, (_, ids: string, otherwise: string) => {
    const concerns = ids.split(', ').map((id) => inquiry.ask(id).concerns)
    const named = concerns.find((each) => each.length > 0)
    if (!named) return otherwise
    const names = list(named)
    if (names === previous) return isOne(named) ? 'it' : 'them'
    return (previous = names)
  })
}
