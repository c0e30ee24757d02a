/** Checks of a request that answer with a refusal, and serve it all the same. */
import type { FunctionDefinition } from '../../extract/facts.js'
import { calleeOf, callsIn, nodesIn, wordsIn } from './bodies.js'

const REFUSAL = /^Status(Unauthorized|Forbidden)$/

/** The branch on this line writes the refusal and goes on, to the handler that it guards. */
export const servesAfterRefusing = ({ body }: FunctionDefinition, line: number): boolean =>
  body.some(
    (node, at) =>
      node.kind === 'if' &&
      node.test.line <= line &&
      line <= node.test.endLine &&
      wordsIn(node.then).some((word) => REFUSAL.test(word)) &&
      !nodesIn(node.then).some(({ kind }) => /^(return|throw|raise|assign)$/.test(kind)) &&
      !callsIn(node.then).some((call) => /abort|panic|fatal|exit/.test(calleeOf(call))) &&
      callsIn(body.slice(at + 1, at + 2).filter(({ kind }) => kind !== 'if')).some(
        (call) => calleeOf(call) === 'serve_http',
      ),
  )
