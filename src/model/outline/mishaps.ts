/** Code that runs only once something has gone wrong, and so says nothing about the calls that go right. */
import type { Expression, FunctionDefinition } from '../../extract/facts.js'
import { groupBy, remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import { spans } from '../spans.js'
import { callsIn, nodesIn, writtenName } from './bodies.js'

const HANDLES_FAILURE =
  /^(fix|repair|recover)_|^(on|handle|log|report|record)_(\w+_)?(error|failure|exception)s?$/

const handlersIn = remembered((definition: FunctionDefinition) =>
  nodesIn(definition.body).flatMap((node) => (node.kind === 'try' ? node.handlers : [])),
)

export const followsFailure = (definition: FunctionDefinition | undefined, line: number): boolean =>
  definition !== undefined &&
  (HANDLES_FAILURE.test(snakeCase(definition.name ?? '')) ||
    handlersIn(definition).some((handler) => spans(handler, line)))

const ERROR = /^(err|error|is_error|failed)[^a-z]*$/

/** `err != nil`, or `result.isError`. */
function meansFailure(test: Expression): boolean {
  if (test.kind !== 'not') return test.kind !== 'call' && ERROR.test(snakeCase(writtenName(test)))
  const { operand } = test
  return (
    operand.kind === 'binary' &&
    operand.operator === '==' &&
    operand.right.kind === 'literal' &&
    operand.right.value === null &&
    meansFailure(operand.left)
  )
}

const callsOnFailure = remembered(
  (definition: FunctionDefinition) =>
    new Set(
      nodesIn(definition.body).flatMap((node) =>
        node.kind === 'if' && meansFailure(node.test) ? callsIn(node.then) : [],
      ),
    ),
)

const callsByCallee = remembered(({ body }: FunctionDefinition) =>
  groupBy(callsIn(body), ({ callee }) => writtenName(callee)),
)

/** Each of a function's calls of this name waits for an error. */
export function callsOnlyOnFailure(definition: FunctionDefinition, name: string): boolean {
  if (callsOnFailure(definition).size + handlersIn(definition).length === 0) return false
  const calls = callsByCallee(definition).get(name) ?? []
  return (
    calls.length > 0 &&
    calls.every((call) => callsOnFailure(definition).has(call) || followsFailure(definition, call.line))
  )
}
