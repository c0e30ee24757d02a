/** Tools in the project's own terms: its records, decorators, classes and toolkits. */
import { structTools } from '../dialects/tools.js'
import { callMethod } from '../flow/calls.js'
import { libraryBases } from '../flow/classes.js'
import { instancesOf } from '../flow/instances.js'
import type { Gate } from '../flow/gates.js'
import { fieldOf, stringOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { membersOf } from '../flow/reflection.js'
import { toolNameIn } from '../flow/schema-shapes.js'
import { force, type Module } from '../flow/scope.js'
import { argsOf, atomsOf, recordOf, valueOf, type Class, type Value } from '../flow/values.js'
import { snakeCase } from '../snake-case.js'
import type { Site } from '../subject.js'
import { fromFunction, fromRecord, fromValue, type Declaration } from './declarations.js'
import { rootFrame } from './run.js'
import { anInstanceOf, fromInstance, isToolClass, toolsOfKit } from './tool-classes.js'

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

/** The methods of the project's subclasses of a library's toolkit. */
function kitMethods(machine: Machine): Declaration[] {
  return [...machine.classes.values()].flatMap((self) => {
    const isKit = atomsOf(libraryBases(self), 'external').some(({ path }) => TOOLKIT.test(path))
    const instance = isKit ? anInstanceOf(machine, self) : undefined
    if (!instance) return []
    return toolsOfKit(machine, instance).flatMap((each) =>
      fromValue(machine, each, machine.gates.get(instance)),
    )
  })
}

/** A class under a tool's decorator is one tool where it has a method to run it by. Otherwise each method is one. */
function decoratedClass(machine: Machine, self: Class, gate: Gate | undefined): Declaration[] {
  const instance = anInstanceOf(machine, self)
  if (!instance || isToolClass(machine, self)) return []
  const single = fromInstance(machine, instance, gate)
  if (single?.handler) return [single]
  const methods = membersOf(rootFrame(machine, instance.site.file), valueOf(instance), instance.site)
  return atomsOf(methods, 'thing')
    .flatMap(({ fields }) => [...fields.values()].flatMap((each) => atomsOf(each, 'closure')))
    .map((closure) => ({ ...fromFunction(closure, gate), validates: false }))
}

/** A project's decorator may take each hint as an option of its own. */
function hintsAmong(option: (key: string) => Value | undefined, site: Site): Value | undefined {
  const given = ['readOnlyHint', 'destructiveHint'].flatMap((hint): [string, Value][] => {
    const value = option(hint) ?? option(snakeCase(hint))
    return value ? [[hint, value]] : []
  })
  return given.length > 0 ? recordOf(given, site) : undefined
}

/** Tools in the project's own shapes, wherever they stand. */
export function ownShapes(machine: Machine): Declaration[] {
  const records = machine.described.flatMap(({ thing, gate }) => {
    const declaration = fromRecord(thing, gate)
    return declaration?.handler && declaration.schema ? [declaration] : []
  })
  const paired = machine.loaded.flatMap(({ exports, language }) =>
    language === 'typescript' ? pairedIn(exports) : [],
  )
  const decorated = machine.decoratedTools.flatMap(({ value, args, gate, site }) => {
    const option = (key: string): Value | undefined => args.named.get(key) ?? fieldOf(args.positional[0], key)
    return atomsOf(value, 'closure').map((closure) => ({
      ...fromFunction(closure, gate, stringOf(option('name')) ?? toolNameIn(args.positional[0])),
      validates: false,
      hints: option('annotations') ?? hintsAmong(option, site),
    }))
  })
  const classes = [...machine.classes.values()]
    .filter((self) => isToolClass(machine, self))
    .flatMap((self) => {
      const instance = anInstanceOf(machine, self)
      // A subclass of the same name adapts a tool for one front end; the tool is still the original.
      const isExtended = self.subclasses.some(({ definition }) => definition.name !== self.definition.name)
      const isBase = isExtended && !stringOf(instance?.fields.get('name'))
      return (instance && !isBase && fromInstance(machine, instance, machine.gates.get(instance))) || []
    })
  const kits = machine.decoratedTools.flatMap(({ value, gate }) =>
    atomsOf(value, 'class').flatMap((self) => decoratedClass(machine, self, gate)),
  )
  return [
    ...records,
    ...paired,
    ...decorated,
    ...classes,
    ...kits,
    ...kitMethods(machine),
    ...toolkitTools(machine),
    ...structTools(machine),
  ]
}
