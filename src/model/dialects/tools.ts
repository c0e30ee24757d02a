/** Tools in Go and Rust: what a handler is called with, and structs that are tools by their methods. */
import type { TypeReference } from '../../extract/facts.js'
import { callMethod } from '../flow/calls.js'
import { defaultInstance } from '../flow/instances.js'
import type { Gate } from '../flow/gates.js'
import { constantOf, fieldOf, stringOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { TOOL_ARGUMENT } from '../flow/marks.js'
import { readMember } from '../flow/members.js'
import { asDeclared } from '../flow/types.js'
import {
  argsOf,
  atomsOf,
  unknown,
  UNKNOWN,
  valueOf,
  type Args,
  type Class,
  type Closure,
  type Constant,
  type Thing,
  type Value,
} from '../flow/values.js'
import type { Declaration } from '../read/declarations.js'
import { attributedTool } from './attributed-tools.js'
import { dialectOf } from './index.js'
import { writtenAs } from './structs.js'

const FROM_RUNTIME = /Context$|^(Peer|Extension|State|Logger|\w*Client|\w*Session|Option)$/
const HANDLER =
  /^(invokable_?run|streamable_?run|execute(_?tool|_?with_?(context|ctx))?|call_?tool|run|call|invoke|handle|exec)$/i
const ONLY_OF_TOOLS = /^(Invokable|Streamable)Run$/
const HANDLER_FIELD = /^(handler(_?func)?|execute|run|call|fn|func(tion)?)$/i
const DEFINITION = /^(get_?)?(tool_?|function_?)?(info|definition|def|spec|declaration|schema|tool)$/i
const NAME = /^(get_?)?(tool_?)?name$/i
const DESCRIPTION = /^(get_?)?desc(ription)?$/i
const SCHEMA = /^(get_?)?((input|json|args|param(eter)?s?)_?schema|schema|parameters|params(OneOf)?)$/i

const INPUT_SCHEMA = /^(get_?)?input_?schema$/i

const nameOf = (type: TypeReference | null): string =>
  type?.kind === 'named' ? (type.path.at(-1) ?? '') : ''

/** Every parameter is the model's, but for those whose type is something that the program supplies. */
export function handlerArguments(machine: Machine, { definition, scope }: Closure): Args {
  const frame = machine.frame(scope)
  const isService = (type: TypeReference | null): boolean =>
    atomsOf(
      asDeclared(
        frame,
        scope,
        UNKNOWN,
        type?.kind === 'named' && !/Request|Args|Params|Input|Call/.test(nameOf(type)) ? type : null,
      ),
      'thing',
    ).some(
      (instance) =>
        instance.class &&
        writtenAs(instance.class).name !== nameOf(type) &&
        instance.class.definition.methods.length > 0,
    )
  return argsOf(
    ...definition.parameters.map(({ type }) =>
      FROM_RUNTIME.test(nameOf(type)) || isService(type) ? UNKNOWN : unknown(TOOL_ARGUMENT),
    ),
  )
}

/** The names of a struct's own members, and of those that it embeds. */
function membersOf(instance: Thing): { methods: string[]; fields: string[] } {
  const inner = atomsOf(instance.base, 'thing').map(membersOf)
  return {
    methods: [...(instance.class?.statics.keys() ?? []), ...inner.flatMap(({ methods }) => methods)],
    fields: [...instance.fields.keys(), ...inner.flatMap(({ fields }) => fields)],
  }
}

/** LangChainGo's tools take one text, and so have no schema. */
const takesText = (methods: readonly string[]): boolean =>
  ['Name', 'Description', 'Call'].every((name) => methods.includes(name))

const declarations = new WeakMap<Thing, Declaration | undefined>()

/** A struct that says what it is called and can be run: by its methods, or by a function that it holds. */
export function toolOfStruct(
  machine: Machine,
  instance: Thing,
  gate: Gate | undefined,
): Declaration | undefined {
  if (!declarations.has(instance)) declarations.set(instance, declarationOf(machine, instance))
  const declaration = declarations.get(instance)
  return declaration && { ...declaration, gate }
}

/** A config may give a tool another name than the one that is written. An adapter has the names of all that it wraps. */
function writtenName(value: Value | undefined): Constant | undefined {
  const names = atomsOf(value, 'constant').filter(
    (each) => typeof each.value === 'string' && /[a-z]/i.test(each.value),
  )
  return stringOf(value) ? constantOf(value) : names.length === 1 ? names[0] : undefined
}

function declarationOf(machine: Machine, instance: Thing): Declaration | undefined {
  const self = instance.class
  if (!self || !dialectOf(self.scope.module.language)) return undefined
  const frame = machine.frame(self.scope)
  const site = { file: self.scope.module.file, line: self.definition.line, endLine: self.definition.line }
  const { methods, fields } = membersOf(instance)
  const member = (name: string): Value => readMember(frame, valueOf(instance), name, site)
  const said = (pattern: RegExp): Value | undefined => {
    const method = methods.find((name) => pattern.test(name))
    const field = method ?? fields.find((name) => pattern.test(name))
    if (field === undefined) return undefined
    const isFunction = atomsOf(member(field), 'closure').length > 0
    return isFunction ? callMethod(frame, valueOf(instance), field, argsOf(), site) : member(field)
  }
  const method = methods
    .filter((name) => HANDLER.test(name))
    .sort((first, second) => Number(/^[a-z]/.test(first)) - Number(/^[a-z]/.test(second)))[0]
  const held = fields.find((name) => HANDLER_FIELD.test(name) && atomsOf(member(name), 'closure').length > 0)
  const handler = method ?? held
  if (handler === undefined) return undefined
  const outer = said(DEFINITION)
  const definition = fieldOf(outer, 'function') ?? outer
  const name = writtenName(said(NAME)) ?? writtenName(fieldOf(definition, 'name'))
  const description = said(DESCRIPTION) ?? fieldOf(definition, 'description') ?? fieldOf(definition, 'desc')
  const schema =
    ['inputSchema', 'input_schema', 'parameters', 'paramsOneOf', 'properties']
      .map((name) => fieldOf(definition, name))
      .find(Boolean) ?? said(SCHEMA)
  // A method with this name is a tool's and nothing else's, though the tool's name is known only at run time.
  // So is one beside a name, a description and a schema, where the name is no plain text.
  const isShaped = methods.some((each) => NAME.test(each)) && stringOf(description) && schema
  if (!name && method && (ONLY_OF_TOOLS.test(method) || isShaped))
    return {
      name: self.definition.name ?? '',
      site,
      gate: undefined,
      handler: member(method),
      takes: 'object',
      validates: false,
      description,
      schema,
    }
  const isTool = description
    ? (schema ?? (takesText(methods) || /tool/i.test(self.definition.name ?? '')))
    : methods.some((each) => INPUT_SCHEMA.test(each))
  if (!name || !isTool) return undefined
  const hints = fieldOf(definition, 'annotations')
  return {
    name: String(name.value),
    site: method ? site : name.site,
    gate: undefined,
    handler: member(handler),
    takes: 'object',
    validates: false,
    description,
    schema,
    hints,
  }
}

const looksLikeTool = ({ definition, statics }: Class): boolean =>
  [...statics.keys()].some((name) => HANDLER.test(name))
    ? [...statics.keys()].some((name) =>
        [DESCRIPTION, DEFINITION, INPUT_SCHEMA].some((each) => each.test(name)),
      )
    : definition.fields.some(({ name }) => HANDLER_FIELD.test(name)) && /tool/i.test(definition.name ?? '')

/** The structs that are tools, wherever they stand. */
export function structTools(machine: Machine): Declaration[] {
  if (!dialectOf(machine.project.language)) return []
  return [...machine.classes.values()].flatMap((self) => {
    if (!looksLikeTool(self)) return attributedTool(machine, self)
    const made =
      self.instances.length > 0
        ? [...self.instances]
        : atomsOf(defaultInstance(machine.frame(self.scope), self), 'thing')
    return made.flatMap((instance) => toolOfStruct(machine, instance, machine.gates.get(instance)) ?? [])
  })
}
