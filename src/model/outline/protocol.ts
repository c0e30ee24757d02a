/** A server that speaks MCP with no SDK: one of its functions tells requests apart by their method. */
import type { Machine } from '../flow/machine.js'
import type { Invocation } from '../flow/trace.js'
import { withSelf } from '../read/run.js'
import { bodiesOf, lineIn, nodesIn, wordOf, type Body } from './bodies.js'
import { standInCalls } from './own-loop.js'

const answers = ({ definition }: Body, method: string): boolean =>
  nodesIn(definition.body).some(
    (node) =>
      node.kind === 'binary' &&
      node.operator === '==' &&
      [node.left, node.right].map(wordOf).includes(method),
  )

/** That function, registered as an SDK would have it. */
export function handWrittenServer(machine: Machine): Invocation | undefined {
  const body = bodiesOf(machine).find((each) => answers(each, 'tools/call') && answers(each, 'tools/list'))
  const closure = body && machine.closures.get(body.definition)
  if (!body || !closure) return undefined
  const decorated = withSelf(machine, closure)
  return standInCalls(machine, lineIn(body, body.definition), ['mcp.list', 'mcp.call'], { decorated })
}
