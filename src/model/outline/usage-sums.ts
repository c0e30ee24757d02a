/** A running total of the tokens that the model reports, whatever it is called. */
import type { FunctionDefinition } from '../../extract/facts.js'
import { remembered } from '../read/facts.js'
import { nodesIn, wordsIn, writtenName } from './bodies.js'

const linesTested = remembered(({ body }: FunctionDefinition): Set<number> => {
  const nodes = nodesIn(body)
  const totals = nodes.flatMap((node) => {
    if (node.kind !== 'assign' || !('name' in node.target) || node.value.kind !== 'binary') return []
    const words = node.value.operator === '+' ? wordsIn([node.value]) : []
    const adds =
      words.includes(node.target.name) &&
      words.some((word) => /^(usage(_?metadata)?|(completion|response)_cost)$/i.test(word))
    return adds ? [node.target.name] : []
  })
  return new Set(
    nodes.flatMap((node) =>
      node.kind === 'binary' && /^[<>]/.test(node.operator) && totals.includes(writtenName(node.left))
        ? [node.line]
        : [],
    ),
  )
})

/** This line compares such a total with a bound. */
export const sumsUsage = (definition: FunctionDefinition | undefined, line: number): boolean =>
  definition !== undefined && linesTested(definition).has(line)
