/** Classes that are a tool, or a kit whose methods are tools. */
import type { FunctionDefinition } from '../../extract/facts.js'
import { dialectOf } from '../dialects/index.js'
import { toolOfStruct } from '../dialects/tools.js'
import { callValue } from '../flow/calls.js'
import { lineage } from '../flow/classes.js'
import { defaultInstance } from '../flow/instances.js'
import type { Gate } from '../flow/gates.js'
import { fieldOf, stringOf, stringsIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { itemsOf, readMember } from '../flow/members.js'
import { isFunction, isJsonSchema, SCHEMA_FIELDS, toolNameIn } from '../flow/schema-shapes.js'
import type { Frame } from '../flow/scope.js'
import {
  argsOf,
  atomsOf,
  recordOf,
  UNKNOWN,
  valueOf,
  type Class,
  type Thing,
  type Value,
} from '../flow/values.js'
import { nodesIn, wordOf } from '../outline/bodies.js'
import { givenBy } from '../outline/hints.js'
import type { Site } from '../subject.js'
import {
  firstField,
  fromRecord,
  fromValue,
  HANDLER_FIELDS,
  isCallable,
  type Declaration,
} from './declarations.js'
import { rootFrame } from './run.js'

const HANDLER_METHODS = [
  '_arun',
  '_run',
  '_execute',
  '_call',
  'execute',
  'aexecute',
  'arun',
  'run',
  'call',
  'forward',
  'apply',
  'invoke',
  'handle',
  'handler',
  '__call__',
]
const INPUT_SCHEMA = /^(input_?schema|args_schema)$/i
const DEFINITION = /^(get_?)?(tool_?)?(definition|declaration|spec)$|^(get_?)?tool_?config$/i
const TOOL_BASE = /Tool(Base|Handler)?$/
const KIT_BASE = /Tool(kit|set|spec)$/i

const siteOfClass = ({ scope, definition: { line } }: Class): Site => ({
  file: scope.module.file,
  line,
  endLine: line,
})

const memberNames = (self: Class): string[] =>
  lineage(self).flatMap(({ definition }) =>
    [...definition.fields, ...definition.methods].map(({ name }) => name ?? ''),
  )

/** One that the code makes has its dependencies, unlike one that was made with defaults to stand in. */
export const anInstanceOf = (machine: Machine, self: Class): Thing | undefined =>
  self.instances.find((each) => each !== machine.standIns.get(self)?.options[0]?.atom) ??
  atomsOf(defaultInstance(rootFrame(machine, self.scope.module.file), self), 'thing')[0]

/** A tool that works in one way, sync or async, leaves the other method to throw. */
const onlyThrows = ({ body }: FunctionDefinition): boolean =>
  body.at(-1)?.kind === 'throw' && body.every(({ kind }) => kind === 'throw' || kind === 'expression')

/** The method that runs a tool, which may be written as a field that holds a function. */
function handlerOf({ definition: { methods, fields } }: Class): string | undefined {
  const own = [...methods, ...fields.filter(({ value }) => value?.kind === 'function')]
  const named = HANDLER_METHODS.filter((name) => own.some((each) => each.name === name))
  const refuses = (name: string): boolean => methods.some((each) => each.name === name && onlyThrows(each))
  return named.find((name) => !refuses(name)) ?? named[0]
}

export function isToolClass(machine: Machine, self: Class): boolean {
  const classes = lineage(self)
  // A base class may run each tool, and leave it only a step to fill in.
  const isFilledIn = self.definition.fields.some(({ name }) => name === 'name') && classes.some(handlerOf)
  if (handlerOf(self) === undefined && !isFilledIn) return false
  const baseNames = classes.flatMap(({ bases }) =>
    bases.flatMap(({ options }) =>
      options.map(({ atom }) =>
        atom.kind === 'class' ? (atom.definition.name ?? '') : atom.kind === 'external' ? atom.path : '',
      ),
    ),
  )
  const members = memberNames(self)
  const isDefined = members.some((name) => DEFINITION.test(name))
  const described = isDefined || members.includes('description')
  const named =
    baseNames.some((name) => TOOL_BASE.test(name)) ||
    ((described || classes.length > 1) && TOOL_BASE.test(self.definition.name ?? ''))
  // Whatever it is called, a class with a name, a description and a schema for its input is a tool.
  const isShaped = described && members.includes('name')
  if (named || (isShaped && members.some((name) => INPUT_SCHEMA.test(name)))) return true
  // A command or a pipeline's step has parameters and a definition too, but they are no schema for a model.
  const mayBe = isDefined || (isShaped && members.includes('parameters'))
  const instance = mayBe && !dialectOf(machine.project.language) ? anInstanceOf(machine, self) : undefined
  if (!instance) return false
  const site = siteOfClass(self)
  const frame = rootFrame(machine, site.file)
  const schema = definitionOf(frame, instance, site)?.schema ?? said(frame, instance, 'parameters', site)
  return (
    isJsonSchema(schema) ||
    atomsOf(schema, 'external').some(({ path }) => /zod|typebox|json_schema/.test(path))
  )
}

/** What a field holds, or a method gives. */
function said(frame: Frame, instance: Thing, name: string, site: Site): Value {
  const held = readMember(frame, valueOf(instance), name, site)
  return isCallable(held) ? callValue(frame, held, argsOf(), site) : held
}

/** What a tool's object says of itself in one field or method. */
function definitionOf(frame: Frame, instance: Thing, site: Site): Declaration | undefined {
  const name = instance.class && memberNames(instance.class).find((each) => DEFINITION.test(each))
  const [record] = atomsOf(name ? said(frame, instance, name, site) : UNKNOWN, 'thing')
  return record && fromRecord(record, undefined)
}

/** A getter that goes by fields which a stand-in lacks: the hint is given, and what it claims is not known. */
const workedOutHints = (self: Class, site: Site): Value | undefined =>
  lineage(self)
    .flatMap(({ definition }) => definition.methods)
    .flatMap(({ name, body }) => (name === 'annotations' ? nodesIn(body).flatMap(givenBy) : []))
    .some(({ name }) => name === 'readOnlyHint')
    ? recordOf([['readOnlyHint', UNKNOWN]], site)
    : undefined

export function fromInstance(
  machine: Machine,
  instance: Thing,
  gate: Gate | undefined,
): Declaration | undefined {
  const self = instance.class
  if (!self) return undefined
  if (dialectOf(machine.project.language))
    return toolOfStruct(machine, instance, gate) ?? fromRecord(instance, gate)
  const wrapped = firstField(valueOf(instance), HANDLER_FIELDS, isCallable)
  const method = lineage(self).map(handlerOf).find(Boolean)
  const isOwn = method !== undefined && wrapped === instance.fields.get(method)
  if (wrapped && !isOwn) {
    // With no name of its own, it goes by its function's.
    const [inner] = fromValue(machine, wrapped, gate)
    const hints = fieldOf(valueOf(instance), 'annotations')
    return fromRecord(instance, gate) ?? (inner && { ...inner, hints: inner.hints ?? hints })
  }
  if (method === undefined) return fromRecord(instance, gate)
  const site = siteOfClass(self)
  const frame = rootFrame(machine, site.file)
  const member = (name: string): Value => readMember(frame, valueOf(instance), name, site)
  const definition = definitionOf(frame, instance, site)
  const isBase = self.subclasses.length > 0 && stringOf(member('name')) === ''
  return {
    // A base class often has an empty name, which each subclass replaces in a way of its own.
    name:
      [
        stringOf(member('name')),
        toolNameIn(self.statics.get('name')),
        ...['toolName', 'tool_name'].map((key) =>
          stringOf(self.statics.get(key) ?? instance.fields.get(key)),
        ),
        definition?.name,
        isBase ? undefined : self.definition.name,
      ].find(Boolean) ?? 'tool',
    site,
    gate,
    handler: member(method),
    takes: frame.module.language === 'python' ? 'named' : 'object',
    // A base such as `BaseModel` checks the tool's own fields, and not what it is called with.
    validates: atomsOf(instance.base, 'external').some(({ path }) => /Tool/.test(path)),
    description: member('description'),
    schema: firstField(valueOf(instance), SCHEMA_FIELDS) ?? definition?.schema,
    hints: fieldOf(valueOf(instance), 'annotations') ?? definition?.hints ?? workedOutHints(self, site),
  }
}

/** The methods that a subclass of a library's toolkit offers: those that it lists, or registers as it is made. */
export function toolsOfKit(machine: Machine, instance: Thing): Value[] {
  const self = instance.class
  if (!self || !atomsOf(instance.base, 'external').some(({ path }) => KIT_BASE.test(path))) return []
  const site = siteOfClass(self)
  const registered = lineage(self)
    .flatMap(({ definition }) => definition.methods.filter(({ name }) => name === 'constructor'))
    .flatMap(({ body }) => nodesIn(body))
    .flatMap((node) =>
      node.kind === 'call' && /^(register|add_(tool|function))$/.test(wordOf(node.callee))
        ? node.args.slice(0, 1).flatMap(({ value }) => (value.kind === 'member' ? [value.name] : []))
        : [],
    )
  const named = [...registered, ...stringsIn(instance.fields.get('spec_functions'))]
  const frame = rootFrame(machine, site.file)
  const listed = fieldOf(valueOf(instance), 'tools')
  return [
    ...(listed ? itemsOf(listed, site) : []),
    ...named.map((name) => readMember(frame, valueOf(instance), name, site)),
  ].filter(isFunction)
}
