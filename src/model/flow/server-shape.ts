/** An MCP server that is made through a library which the catalog does not know, told by the names of the calls. */
import { snakeCase } from '../snake-case.js'
import { fieldOf } from './inspect.js'
import type { Machine } from './machine.js'
import { isFunction } from './schema-shapes.js'
import type { LibraryCall, Match } from './trace.js'

/** A client has such names too, for the servers that it connects to. */
const OF_A_CLIENT = /stdio|sse|http|remote|connect|config|param|option/i
const MAKES_A_SERVER = /^((new|create|make)_(\w+_)?(mcp|server|app)(_with_\w+)?|(\w+_)?mcp(_server)?|server)$/
const ONLY_USES = /^(get|add|use|load|find|start|stop|remove|list|call|is|has|with)_/
const REGISTERS = /^((add|register|define)_(\w+_)?)?tool$/
const FUNCTION_FIELDS = ['handler', 'execute']

/** Where a registration has its parts: beside the handler, in a record, or as a name in front. */
function toolIn({ args, decorated }: LibraryCall): Match['tool'] {
  const { positional } = args
  const handler = positional.findLastIndex(isFunction)
  const record = positional.findLastIndex((value) =>
    ['name', '0', ...FUNCTION_FIELDS].some((name) => fieldOf(value, name)),
  )
  const part = (...names: string[]): string =>
    names.flatMap((name) => (record < 0 ? [name] : [name, `${record}.${name}`])).join('|')
  const holdsOne = FUNCTION_FIELDS.some((name) => args.named.has(name) || fieldOf(positional[record], name))
  if (!decorated && handler < 0 && !holdsOne) return undefined
  return {
    name: `${part('name')}|${record < 0 ? '' : `${record}.0|`}0`,
    description: part('description'),
    schema: part('inputSchema', 'input_schema', 'parameters', 'input', 'schema'),
    hints: part('annotations'),
    handler: handler < 0 ? part(...FUNCTION_FIELDS) : String(handler),
    takes: decorated ? 'named' : 'object',
    registers: true,
    validates: false,
  }
}

export function asUnlistedServer({ catalog, libraries, project }: Machine, call: LibraryCall): Match[] {
  const { path } = call
  if (!/mcp/i.test(path) || /^\?|client/i.test(path)) return []
  if (catalog.librariesOf(project.language, path).length > 0) return []
  const method = snakeCase(path.slice(path.lastIndexOf('.') + 1))
  const entries = (name: string): Match[] => catalog.entriesFor('protocol', name, libraries)
  if (MAKES_A_SERVER.test(method) && !ONLY_USES.test(method))
    return OF_A_CLIENT.test(method.split('_with_')[0] ?? '') ? [] : entries('mcp.serve')
  const tool = REGISTERS.test(method) && toolIn(call)
  return tool ? entries('mcp.register').map((entry) => ({ ...entry, tool })) : []
}
