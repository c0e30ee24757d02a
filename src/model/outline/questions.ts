/** Questions to a person that leave out what they are about. */
import type { FunctionDefinition } from '../../extract/facts.js'
import { calleeOf, callsIn, nodesIn } from './bodies.js'

/** The function uses nothing that it is given, and calls nothing that could show it before it asks. */
export function asksBlindly({ parameters, body }: FunctionDefinition, line: number): boolean {
  const names = new Set(nodesIn(body).flatMap((node) => (node.kind === 'name' ? [node.name] : [])))
  return (
    parameters.length > 0 &&
    parameters.every(({ target }) => target.kind === 'name' && !names.has(target.name)) &&
    callsIn(body).every(
      (call) =>
        call.line >= line || /^(create_interface|print(f|ln)?|new_reader|flush|\$\w+)$/.test(calleeOf(call)),
    )
  )
}
