/** Tools in the project's own terms: its records, decorators, classes and toolkits. */
import { structTools } from '../dialects/tools.js'
import { callMethod } from '../flow/calls.js'
import { defaultInstance, instancesOf } from '../flow/classes.js'
import { fieldOf, stringOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { force, type Module } from '../flow/scope.js'
import { argsOf, atomsOf, valueOf, type Value } from '../flow/values.js'
import {
  fromFunction,
  fromInstance,
  fromRecord,
  fromValue,
  isToolClass,
  type Declaration,
} from './declarations.js'
import { rootFrame } from './run.js'

const TOOLKIT = /Tool(kit|set|spec|box|s)$/i
const LISTS_TOOLS = /^(get_?tools|to_tool_list)$/i

/** What each class that bundles tools says that it holds. */
function toolkitTools(machine: Machine): Declaration[] {
  return [...machine.classes.values()].flatMap((self) => {
    const { name, methods, line } = self.definition
    const lister = methods.find((method) => LISTS_TOOLS.test(method.name ?? ''))?.name
    if (!lister || !TOOLKIT.test(name ?? '')) return []
    const site = { file: self.scope.module.file, line, endLine: line }
    const frame = rootFrame(machine, site.file)
    const [instance] = atomsOf(instancesOf(frame, self), 'thing')
    if (!instance) return []
    const listed = callMethod(frame, valueOf(instance), lister, argsOf(), site)
    return fromValue(machine, listed, machine.gates.get(instance)).filter(({ handler }) => handler)
  })
}

/** A module's default export that pairs a definition with its handler, for a loader that walks a folder. */
function pairedIn(exports: Module['exports']): Declaration[] {
  const exported = exports.get('default')
  return atomsOf(exported && force(exported), 'thing')
    .filter(({ form, fields }) => form === 'record' && !fields.has('name'))
    .flatMap((record) => fromRecord(record, undefined) ?? [])
    .filter(({ handler, schema }) => handler && schema)
}

/** A first argument may as well be the description. */
const toolName = (value: Value | undefined): string | undefined =>
  /^[\w.-]+$/.exec(stringOf(value) ?? '')?.[0]

/** Tools in the project's own shapes, wherever they stand. */
export function ownShapes(machine: Machine): Declaration[] {
  const records = machine.described.flatMap(({ thing, gate }) => {
    const declaration = fromRecord(thing, gate)
    return declaration?.handler && declaration.schema ? [declaration] : []
  })
  const paired = machine.loaded.flatMap(({ exports, language }) =>
    language === 'typescript' ? pairedIn(exports) : [],
  )
  const decorated = machine.decoratedTools.flatMap(({ value, args, gate }) => {
    const option = (key: string): Value | undefined => args.named.get(key) ?? fieldOf(args.positional[0], key)
    return atomsOf(value, 'closure').map((closure) => ({
      ...fromFunction(closure, gate, stringOf(option('name')) ?? toolName(args.positional[0])),
      validates: false,
      hints: option('annotations'),
    }))
  })
  const classes = [...machine.classes.values()].filter(isToolClass).flatMap((self) => {
    const instance =
      self.instances[0] ??
      atomsOf(defaultInstance(rootFrame(machine, self.scope.module.file), self), 'thing')[0]
    // A subclass of the same name adapts a tool for one front end; the tool is still the original.
    const isExtended = self.subclasses.some(({ definition }) => definition.name !== self.definition.name)
    const isBase = isExtended && stringOf(instance?.fields.get('name')) === undefined
    return (instance && !isBase && fromInstance(machine, instance, machine.gates.get(instance))) || []
  })
  return [...records, ...paired, ...decorated, ...classes, ...toolkitTools(machine), ...structTools(machine)]
}
