/** Log lines that are written only when someone asks for more detail, where the switch's value was lost. */
import type { Expression, FunctionDefinition, Span } from '../../extract/facts.js'
import { remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import { spans } from '../spans.js'
import { leaves, nodesIn, wordsIn } from './bodies.js'

type Shape = (test: Expression) => boolean

const MORE_DETAIL = /(^|_)(verbos(e|ity)|debug|log_to_file)(_|$)/

const RECORDING =
  /(^|_)(log|logging|audit)_(\w+_)?enabled$|(^|_)enable_(\w+_)?(log|logging|audit)(_|$)|(^|_)log_tool_calls$/

const isSwitch = (named: RegExp, test: Expression, { parameters }: FunctionDefinition): boolean =>
  wordsIn([test]).some(
    (word) =>
      named.test(snakeCase(word)) &&
      !parameters.some(
        ({ target, fallback }) =>
          'name' in target && target.name === word && fallback?.kind === 'literal' && fallback.value,
      ),
  )

const isDenial = (test: Expression): boolean =>
  test.kind === 'not' || (test.kind === 'binary' && test.operator === 'or' && isDenial(test.left))

/** The branches on such a switch, and all that follows a return for the lack of it. */
const spansBehind = (named: RegExp, fits: Shape, definition: FunctionDefinition): Span[] =>
  nodesIn(definition.body).flatMap((node): Span[] => {
    if (node.kind !== 'if' || !isSwitch(named, node.test, definition)) return []
    if (!fits(node.test.kind === 'not' ? node.test.operand : node.test)) return []
    if (!isDenial(node.test)) return node.then
    return leaves(node.then) ? [{ line: node.endLine + 1, endLine: definition.endLine }] : []
  })

function waitsFor(
  named: RegExp,
  fits: Shape = () => true,
): (definition: FunctionDefinition, line: number) => boolean {
  const spansOf = remembered((definition: FunctionDefinition) => spansBehind(named, fits, definition))
  return (definition, line) => spansOf(definition).some((span) => spans(span, line))
}

export const waitsForVerbosity = waitsFor(MORE_DETAIL)

/** Only for lines that the run did not follow, since it may know that such a switch is on. */
export const waitsForRecording = waitsFor(RECORDING)

/** `if log_file:`, which decides whether there is anywhere to write. */
export const waitsForAPath = waitsFor(
  /(^|_)(file|filename|path|dir)$/,
  ({ kind }) => kind === 'name' || kind === 'member',
)
