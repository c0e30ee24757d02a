/** What a tool's declaration and results say about it: argument limits, hints, output. */
import type { TypeReference } from '../../extract/facts.js'
import { callsBehind, constantOf, fieldOf, stringsIn } from '../flow/inspect.js'
import { atomsOf, type Value } from '../flow/values.js'
import type { Check, Site, Tool } from '../subject.js'
import { originalOf, type Declaration } from './declarations.js'
import { control, distinct } from './facts.js'
import { keysIn, search } from './search.js'
import type { TracedTool } from './tools.js'
import { libraryBases } from '../flow/classes.js'
import { force } from '../flow/scope.js'

const CONSTRAINTS: [RegExp, Check['kind']][] = [
  [/^(max|maxLength|maximum|maxItems|max_length|le|lt|lte)$/, 'bound'],
  [/^(enum|nativeEnum)$/, 'allowlist'],
  [/^(regex|pattern|uuid)$/, 'pattern'],
]
const VALIDATORS = /^(pydantic|zod|valibot|arktype)\./
const DRY_RUN = /^(dry_?run|preview)$/i
const PROVENANCE = /^(source|source_?url|url|origin|provenance|citations?)$/i
const ENVELOPE = /^(content|type|text|isError|is_error|error|_meta|structuredContent|data|mimeType|result)$/
const ORDERS =
  /\b(you must|must always|always call|do not tell|never tell|before (using|calling) any other)\b/i

function constraint(name: string, site: Site): Check[] {
  const kind = CONSTRAINTS.find(([pattern]) => pattern.test(name))?.[1]
  return kind ? [{ ...control(site, name, undefined), kind }] : []
}

function typeConstraints(type: TypeReference | null, site: Site): Check[] {
  if (type?.kind === 'union')
    return type.members.every(({ kind }) => kind === 'literal')
      ? constraint('enum', site)
      : type.members.flatMap((member) => typeConstraints(member, site))
  if (type?.kind !== 'annotated') return []
  return type.notes.flatMap((note) =>
    note.kind === 'call' ? note.args.flatMap(({ name }) => constraint(name ?? '', site)) : [],
  )
}

function schemaChecks({ schema, handler }: Declaration): Check[] {
  const declared = search([schema], { calls: () => true }).flatMap(({ atom }) => {
    if (atom.kind === 'thing')
      return [...atom.fields.keys()].flatMap((key) =>
        atom.fields.has('type') ? constraint(key, atom.site) : [],
      )
    return callsBehind(atom).flatMap((call) => constraint(call.path.split('.').at(-1) ?? '', call.site))
  })
  const annotated = atomsOf(handler, 'closure')
    .map(originalOf)
    .flatMap(({ definition, scope }) =>
      definition.parameters.flatMap(({ type, fallback, line }) => {
        const site = { file: scope.module.file, line, endLine: line }
        const keywords =
          fallback?.kind === 'call' ? fallback.args.flatMap(({ name }) => constraint(name ?? '', site)) : []
        return scope.module.language === 'python' ? [...typeConstraints(type, site), ...keywords] : []
      }),
    )
  return distinct([...declared, ...annotated])
}

function hintsOf({ hints, site }: Declaration): Tool['hints'] {
  const flag = (...names: string[]): boolean | undefined => {
    const value = names
      .map((name) => constantOf(fieldOf(hints, name))?.value)
      .find((each) => typeof each === 'boolean')
    return typeof value === 'boolean' ? value : undefined
  }
  const readOnly = flag('readOnlyHint', 'read_only_hint')
  const destructive = flag('destructiveHint', 'destructive_hint')
  if (readOnly === undefined && destructive === undefined) return undefined
  const [written] = [
    ...atomsOf(hints, 'thing').map((record) => record.site),
    ...atomsOf(hints, 'external').flatMap(({ call }) => call?.site ?? []),
  ]
  return {
    site: written ?? site,
    ...(readOnly !== undefined && { readOnly }),
    ...(destructive !== undefined && { destructive }),
  }
}

function outputOf(result: Value, { outputSchema }: Declaration): Tool['output'] {
  // A result that is only flattened into JSON text gives a host nothing to go by.
  if (!outputSchema && !fieldOf(result, 'structuredContent') && !fieldOf(result, 'structured_content'))
    return 'plain'
  const direct = atomsOf(result, 'thing').flatMap((returned) => [...returned.fields.keys()])
  const keys = [...direct, ...keysIn([fieldOf(result, 'structuredContent')])].filter(
    (key) => !ENVELOPE.test(key),
  )
  if (keys.some((key) => PROVENANCE.test(key))) return 'provenance'
  return keys.length > 1 ? 'structured' : 'plain'
}

const parametersOf = (handler: Value | undefined) =>
  atomsOf(handler, 'closure').flatMap((closure) => originalOf(closure).definition.parameters)

export const argumentNames = ({ schema, handler }: Declaration): string[] => [
  ...keysIn([schema]),
  ...parametersOf(handler).flatMap(({ target }) => (target.kind === 'name' ? [target.name] : [])),
]

/** A project's own kind of tool, whose arguments are described with a library that parses them. */
function hasValidator({ schema, handler }: Declaration): boolean {
  const isModel = (value: Value | undefined): boolean =>
    atomsOf(value, 'class').some((self) =>
      atomsOf(libraryBases(self), 'external').some(({ path }) => VALIDATORS.test(path)),
    )
  const annotated = atomsOf(handler, 'closure').some(({ definition, scope }) =>
    definition.parameters.some(({ type }) => {
      const binding = type?.kind === 'named' && scope.module.scope.variables.get(type.path[0] ?? '')
      return binding && isModel(force(binding))
    }),
  )
  return annotated || isModel(schema) || atomsOf(schema, 'external').some(({ path }) => VALIDATORS.test(path))
}

export function describe(
  { declaration, result, ownTrace }: TracedTool,
  dispatcherValidates: boolean,
): Pick<Tool, 'typed' | 'schemaChecks' | 'hints' | 'preview' | 'output' | 'orders'> {
  const { schema, handler, description, site } = declaration
  const validates =
    declaration.validates || hasValidator(declaration) || (dispatcherValidates && schema !== undefined)
  const parameters = parametersOf(handler)
  const hints = hintsOf(declaration)
  const orders = atomsOf(description, 'constant').find(() =>
    stringsIn(description).some((text) => ORDERS.test(text)),
  )?.site
  return {
    typed:
      validates &&
      (schema !== undefined ||
        parameters.every(({ type, target }) => type ?? (target.kind === 'name' && target.name === 'self'))),
    schemaChecks: validates ? schemaChecks(declaration) : [],
    ...(hints && { hints }),
    ...(argumentNames(declaration).some((name) => DRY_RUN.test(name)) && { preview: site }),
    output: ownTrace ? outputOf(result, declaration) : 'plain',
    ...(orders && { orders }),
  }
}
