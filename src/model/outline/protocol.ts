/** A server that speaks MCP with no SDK: one of its functions tells requests apart by their method. */
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import type { Invocation } from '../flow/trace.js'
import { atomsOf } from '../flow/values.js'
import { isCallable } from '../read/declarations.js'
import { firstLine } from '../read/facts.js'
import { withSelf } from '../read/run.js'
import { snakeCase } from '../snake-case.js'
import { bodiesOf, lineIn, nodesIn, wordOf, type Body } from './bodies.js'
import { standInCalls } from './own-loop.js'

/** As a text, or as a constant that is named for it. */
const namesMethod = (node: Node, method: string): boolean =>
  node.kind === 'literal'
    ? node.value === method
    : `_${snakeCase(wordOf(node))}`.endsWith(`_${method.replace('/', '_')}`)

const answers = ({ definition }: Body, method: string): boolean =>
  nodesIn(definition.body).some(
    (node) =>
      node.kind === 'binary' &&
      node.operator === '==' &&
      [node.left, node.right].some((side) => namesMethod(side, method)),
  )

/** The functions that a table of handlers holds for the two methods. */
function inATable(machine: Machine): Invocation | undefined {
  if (!machine.project.usage.mentions.has('inputSchema')) return undefined
  for (const { scope } of machine.loaded)
    for (const held of scope.variables.values())
      for (const { fields, site } of atomsOf(typeof held === 'function' ? undefined : held, 'thing')) {
        const [list, call] = ['tools/list', 'tools/call'].map((method) => fields.get(method))
        if (!list || !call || ![list, call].every(isCallable)) continue
        return standInCalls(machine, firstLine(site), { 'mcp.list': list, 'mcp.call': call })
      }
  return undefined
}

/** That function, registered as an SDK would have it. */
export function handWrittenServer(machine: Machine): Invocation | undefined {
  const body = bodiesOf(machine).find((each) => answers(each, 'tools/call') && answers(each, 'tools/list'))
  const closure = body && machine.closures.get(body.definition)
  if (!body || !closure) return inATable(machine)
  const decorated = withSelf(machine, closure)
  return standInCalls(machine, lineIn(body, body.definition), {
    'mcp.list': decorated,
    'mcp.call': decorated,
  })
}
