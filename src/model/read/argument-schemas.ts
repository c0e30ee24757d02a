/** What holds a tool's arguments, where that is declared apart from its handler. */
import type { Expression, Parameter, TypeReference } from '../../extract/facts.js'
import { libraryBases, lineage } from '../flow/classes.js'
import { blend, fieldOf } from '../flow/inspect.js'
import { argumentBit, MARK } from '../flow/marks.js'
import { force, type Module } from '../flow/scope.js'
import { atomsOf, type Class, type Value } from '../flow/values.js'
import type { Site } from '../subject.js'
import { originalOf, type Declaration } from './declarations.js'
import { rolesOf, stepsOf, type Reached } from './reach.js'
import type { TracedTool } from './tools.js'

/** A framework may hand on Zod as its own `z`. */
export const VALIDATORS = /^(pydantic|zod|valibot|arktype|effect[./]Schema|[^.]+\.z)\./

/** A Python parameter, or a field of a model that one is. */
export interface TypedArgument {
  name: string
  type: TypeReference | null
  fallback: Expression | null
  module: Module
  site: Site
}

export const modelsIn = (value: Value | undefined): Class[] =>
  atomsOf(value, 'class').filter((self) =>
    atomsOf(libraryBases(self), 'external').some(({ path }) => VALIDATORS.test(path)),
  )

export function modelsNamed(type: TypeReference | null, { scope }: Module): Class[] {
  const binding = type?.kind === 'named' ? scope.variables.get(type.path[0] ?? '') : undefined
  return modelsIn(binding && force(binding))
}

const lineIn = ({ file }: Module, line: number): Site => ({ file, line, endLine: line })

function fieldsOf(model: Class): TypedArgument[] {
  const fields = lineage(model).flatMap(({ definition, scope: { module } }) =>
    definition.fields
      .filter(({ type }) => type !== null)
      .map(({ name, type, value, line }) => ({
        name,
        type,
        fallback: value,
        module,
        site: lineIn(module, line),
      })),
  )
  // A subclass's field takes the place of its base's.
  return [...new Map(fields.toReversed().map((field) => [field.name, field])).values()].reverse()
}

export function typedArguments({ handler, schema }: Declaration): TypedArgument[] {
  const parameters = atomsOf(handler, 'closure')
    .map(originalOf)
    .filter(({ scope }) => scope.module.language === 'python')
    .flatMap(({ definition, scope: { module } }) =>
      definition.parameters.flatMap(({ target, type, fallback, line }): TypedArgument[] => {
        if (target.kind !== 'name') return []
        const own = { name: target.name, type, fallback, module, site: lineIn(module, line) }
        const fields = modelsNamed(type, module).flatMap(fieldsOf)
        // `params` is only the envelope of its fields.
        return fields.length > 0 && argumentBit(own.name) === 0 ? fields : [own, ...fields]
      }),
    )
  return [...parameters, ...modelsIn(schema).flatMap(fieldsOf)]
}

const PARSES_OBJECT =
  /^zod(\.z)?\.(object|strictObject)(\.(strict|describe|refine|superRefine))*\.(safeP|p)arse(Async)?$/

/** The schema that a handler parses its arguments with is the one that holds, whichever the model is shown. */
export function withParsedSchema(traced: TracedTool): TracedTool {
  const { declaration, reached } = traced
  if (declaration.validates) return traced
  const parse = stepsOf(reached, 'call').find(({ step: { call } }) => {
    if (!PARSES_OBJECT.test(call.path) || !fieldOf(call.receiver, '0')) return false
    const { marks, argument } = blend(call.args.positional.slice(0, 1))
    return (marks & (MARK.call | MARK.result)) === MARK.call && argument === 0
  })?.step.call
  return parse
    ? {
        ...traced,
        declaration: { ...declaration, schema: parse.receiver, validates: true, parsedAt: parse.site },
      }
    : traced
}

/**
 * FastMCP holds every function that it serves to its signature. The project's own kind of tool is served so where
 * a loop registers tools or nothing else does. Otherwise it may lie behind one tool that takes anything.
 */
export function servesBySignature(wired: readonly Reached[]): boolean {
  const registered = rolesOf(wired, 'tool')
  return (
    rolesOf(wired, 'server').some(({ call }) => /^(fast)?mcp\b.*\.(FastMCP|MCPServer)$/.test(call.path)) &&
    (registered.length === 0 || registered.some(({ loops }) => loops.length > 0))
  )
}

export const heldToSignature = (declaration: Declaration): Declaration =>
  declaration.handler && !declaration.schema && declaration.site.file.endsWith('.py')
    ? { ...declaration, validates: true }
    : declaration

const OWN_ARGUMENTS = /^(?!CallTool)\w+(Args|Arguments|Params|Input)$/
const WHOLE_INPUT = /json|raw|payload|body|arg|self/

/** In Go or Rust: a struct made for the tool, or a text or a number by its name. The whole input as a text is neither. */
export function isDecoded({ type, target }: Parameter, { file }: Site): boolean {
  const name = type?.kind === 'named' ? (type.path.at(-1) ?? '') : ''
  const isOneArgument =
    target.kind === 'name' && argumentBit(target.name) !== 0 && !WHOLE_INPUT.test(target.name)
  return OWN_ARGUMENTS.test(name) || (file.endsWith('.rs') && type?.kind === 'other' && isOneArgument)
}
