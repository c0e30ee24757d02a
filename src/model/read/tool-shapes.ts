/** Tools that show only by their parts: a name, a description, a schema and a function, put together in some way. */
import { stringOf, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { isFunction, isJsonSchema, TOOL_SCHEMA_FIELDS, toolNameIn } from '../flow/schema-shapes.js'
import { atomsOf, valueOf, type Value } from '../flow/values.js'
import { firstField, fromFunction, HANDLER_FIELDS, type Declaration } from './declarations.js'
import { firstLine } from './facts.js'

const NAME_FIELDS = ['name', 'id', 'toolName']

const isName = (value: Value): boolean => toolNameIn(value) !== undefined

type Bundle = Pick<Declaration, 'site' | 'gate'> & {
  /** Its parts that have names, and those that have only a place. */
  named?: ReadonlyMap<string, Value>
  values: readonly Value[]
  key?: string | undefined
  /** Something else says that it is a tool. */
  isTool: boolean
}

/** A function that a schema library makes, to parse what it is handed. */
const isDecoder = (value: Value): boolean =>
  atomsOf(value, 'external').some(({ path }) => /^effect[./]Schema\.decodeUnknown/.test(path))

function fromBundle({ named, values, key, isTool, site, gate }: Bundle): Declaration[] {
  const holders = values.filter((value) => atomsOf(value, 'thing').length > 0)
  holders.push(...holders.flatMap((each) => firstField(each, ['definition', 'function', 'spec']) ?? []))
  const part = (names: readonly string[], keep: (value: Value) => boolean = () => true): Value | undefined =>
    [...names.map((name) => named?.get(name)), ...holders.map((each) => firstField(each, names, keep))].find(
      (value) => value && keep(value),
    )
  const handler = part(HANDLER_FIELDS, isFunction) ?? values.findLast(isFunction)
  const name = stringOf(part(NAME_FIELDS, isName) ?? values.slice(0, 1).find(isName)) ?? key
  const description = part(['description']) ?? values.slice(1).find((value) => stringOf(value)?.includes(' '))
  const schema = part([...TOOL_SCHEMA_FIELDS, 'schema', 'input']) ?? values.find(isJsonSchema)
  const isSure = isTool || part(TOOL_SCHEMA_FIELDS) !== undefined || (schema && isJsonSchema(schema))
  if (!handler || name === undefined || !description || !isSure) return []
  const takes = site.file.endsWith('.py') ? 'named' : 'object'
  const hints = part(['annotations'])
  const validates = values.some(isDecoder)
  return [{ name, site: firstLine(site), gate, handler, takes, validates, description, schema, hints }]
}

export function bundledTools(machine: Machine): Declaration[] {
  const calls = machine.registrations.flatMap(({ callee, args, site, gate }) =>
    fromBundle({ named: args.named, values: valuesIn(args), isTool: /tool/i.test(callee), site, gate }),
  )
  const records = machine.described.flatMap(({ thing, gate, key }) =>
    fromBundle({ values: [valueOf(thing)], key, isTool: false, site: thing.site, gate }),
  )
  const instances = [...machine.classes.values()]
    .flatMap((each) => (each.definition.methods.length === 0 ? each.instances : []))
    .flatMap((thing) =>
      fromBundle({
        values: [valueOf(thing)],
        isTool: false,
        site: thing.site,
        gate: machine.gates.get(thing),
      }),
    )
  const offered = machine.offers.flatMap(({ tools, gate }) =>
    atomsOf(tools, 'thing')
      .flatMap(({ items }) => items.flatMap((item) => atomsOf(item, 'closure')))
      .map((closure) => fromFunction(closure, gate)),
  )
  return [...calls, ...records, ...instances, ...offered]
}
