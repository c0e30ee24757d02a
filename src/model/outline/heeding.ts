/** Whether a function acts on the answer to a question that it asks. */
import type { Target } from '../../extract/facts.js'
import { callsIn, leaves, nodesIn, wordsIn, type Body, type Call } from './bodies.js'

/** A branch on the answer gives the call up. `namesOf` says what the answer goes by once it is assigned. */
export function isHeeded(
  { definition }: Body,
  question: Call,
  namesOf: (target: Target) => string[],
  isInPlace: (line: number) => boolean,
): boolean {
  const nodes = nodesIn(definition.body)
  const answers = nodes.flatMap((node) =>
    'target' in node && 'value' in node && node.value && callsIn([node.value]).includes(question)
      ? namesOf(node.target)
      : [],
  )
  return nodes.some(
    (node) =>
      node.kind === 'if' &&
      isInPlace(node.line) &&
      (leaves(node.then) || leaves(node.otherwise)) &&
      (callsIn([node.test]).includes(question) ||
        wordsIn([node.test]).some((word) => answers.includes(word))),
  )
}
