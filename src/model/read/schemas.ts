/** What a tool's declaration and results say about it: argument limits, hints, output. */
import type { FunctionDefinition, Parameter } from '../../extract/facts.js'
import type { TypeReference } from '../../extract/facts.js'
import { callsBehind, constantOf, deepMarks, fieldOf, stringsIn } from '../flow/inspect.js'
import { controlIsOn } from '../flow/gates.js'
import { MARK } from '../flow/marks.js'
import type { Module } from '../flow/scope.js'
import type { LibraryCall } from '../flow/trace.js'
import { atomsOf, type Atom, type Value } from '../flow/values.js'
import { calleeOf, wordsIn as writtenWords } from '../outline/bodies.js'
import type { Check, Site, Tool } from '../subject.js'
import { isDecoded, modelsIn, modelsNamed, typedArguments, VALIDATORS } from './argument-schemas.js'
import { originalOf, type Declaration } from './declarations.js'
import { aliasConstraints } from './type-aliases.js'
import { control, distinct, firstLine } from './facts.js'
import { docstringOf, ordersIn } from './orders.js'
import { outputOf } from './outputs.js'
import { siteOfClosure } from './run.js'
import { keysIn, search } from './search.js'
import { stepsOf } from './reach.js'
import { schemaSite } from './tool-sites.js'
import type { TracedTool } from './tools.js'

const CONSTRAINTS: [RegExp, Check['kind']][] = [
  [/^(max|maxLength|maximum|maxItems|max_length|max_len|le|lt|lte)$/, 'bound'],
  [/^(enum|nativeEnum)$/, 'allowlist'],
  [/^(regex|pattern|uuid)$/, 'pattern'],
]
const WRAPS = /\.(array|optional|nullable)$/
const MAX_WRAPPERS = 3
const DRY_RUN = /^(dry_?run|preview)$/i

function constraint(name: string, argument: string, site: Site, values: string[] = []): Check[] {
  const kind = CONSTRAINTS.find(([pattern]) => pattern.test(name))?.[1]
  return kind
    ? [
        {
          ...control(site, argument, undefined),
          kind,
          ...(/len|items/i.test(name) && { ofLength: true }),
          ...(kind === 'allowlist' && values.length > 0 && { values }),
        },
      ]
    : []
}

const isNone = (type: TypeReference): boolean =>
  type.kind === 'literal' ? type.value === null : type.kind === 'named' && type.path.join() === 'None'

/** The constraints of a Python type, as the keywords of a schema. */
function keywordsOf(type: TypeReference | null, module: Module): string[] {
  switch (type?.kind) {
    case 'literal':
      return isNone(type) ? [] : ['enum']
    case 'union': {
      // One member that takes anything lets anything in.
      const members = type.members.filter((each) => !isNone(each)).map((each) => keywordsOf(each, module))
      return members.every(({ length }) => length > 0) ? members.flat() : []
    }
    case 'annotated':
      return [
        ...keywordsOf(type.type, module),
        ...type.notes.flatMap((note) =>
          note.kind === 'call' ? [calleeOf(note), ...note.args.map(({ name }) => name ?? '')] : [],
        ),
      ]
    case 'named':
      return /^(list|set|sequence|array)$/i.test(type.path.at(-1) ?? '')
        ? keywordsOf(type.args[0] ?? null, module)
        : aliasConstraints(type, module)
    default:
      return []
  }
}

/** The calls that build a validator, with those of the one that it wraps. */
function buildersOf(atom: Atom, depth = MAX_WRAPPERS): LibraryCall[] {
  return callsBehind(atom).flatMap((call) =>
    depth > 0 && WRAPS.test(call.path)
      ? atomsOf(call.args.positional[0], 'external').flatMap((inner) => buildersOf(inner, depth - 1))
      : call,
  )
}

/** The keywords of one argument's JSON Schema, or the calls that build its validator. */
function constraintsOn(argument: string, { options }: Value): Check[] {
  return options.flatMap(({ atom }) => {
    if (atom.kind !== 'thing')
      return buildersOf(atom).flatMap(({ path, site, args }) =>
        constraint(path.split('.').at(-1) ?? '', argument, site, stringsIn(args.positional[0])),
      )
    const keys = [...atom.fields.keys()].map((key) => key.charAt(0).toLowerCase() + key.slice(1))
    return keys.includes('type')
      ? keys.flatMap((key) => constraint(key, argument, atom.site, stringsIn(atom.fields.get(key))))
      : []
  })
}

function schemaChecks(declaration: Declaration): Check[] {
  const declared = search([declaration.schema], { calls: () => true }).flatMap(({ atom }) =>
    atom.kind === 'thing' ? [...atom.fields].flatMap(([key, value]) => constraintsOn(key, value)) : [],
  )
  const annotated = typedArguments(declaration).flatMap(({ name, type, fallback, site, module }) => [
    ...keywordsOf(type, module).flatMap((keyword) => constraint(keyword, name, site)),
    ...(fallback?.kind === 'call' ? fallback.args : []).flatMap((keyword) =>
      constraint(keyword.name ?? '', name, site),
    ),
  ])
  return distinct([...declared, ...annotated])
}

function hintsOf({ hints, site }: Declaration): Tool['hints'] {
  const flag = (...names: string[]): boolean | undefined => {
    const given = names.map((name) => fieldOf(hints, name)).find(Boolean)
    const value = constantOf(given)?.value
    if (typeof value === 'boolean') return value
    // A hint that is worked out at run time is given, but is not known to claim anything.
    return given && value === undefined ? false : undefined
  }
  const readOnly = flag('readOnlyHint', 'read_only_hint')
  const destructive = flag('destructiveHint', 'destructive_hint')
  const other = flag('idempotentHint', 'idempotent_hint', 'openWorldHint', 'open_world_hint')
  if ([readOnly, destructive, other].every((each) => each === undefined)) return undefined
  // Where one line registers many tools, each has its own constant in a table.
  const own = atomsOf(fieldOf(hints, 'readOnlyHint') ?? fieldOf(hints, 'read_only_hint'), 'constant')
  const [written] = [
    ...own.filter((each) => each.value === readOnly && each.site.file === site.file).map((each) => each.site),
    ...atomsOf(hints, 'thing').map((record) => record.site),
    ...atomsOf(hints, 'external').flatMap(({ call }) => call?.site ?? []),
  ]
  return {
    site: written ?? site,
    ...(readOnly !== undefined && { readOnly }),
    ...(destructive !== undefined && { destructive }),
  }
}

const parametersOf = (handler: Value | undefined) =>
  atomsOf(handler, 'closure').flatMap((closure) => originalOf(closure).definition.parameters)

/** An argument that no code of the tool mentions skips nothing. */
function offersPreview({ declaration, reached, ownTrace }: TracedTool): boolean {
  if (!argumentNames(declaration).some((name) => DRY_RUN.test(name))) return false
  const closures = [
    ...atomsOf(declaration.handler, 'closure').map(originalOf),
    ...reached.flatMap(({ caller }) => caller.invocation.closure ?? []),
  ]
  const bodies = [...new Set(closures.map(({ definition }) => definition.body))]
  return !ownTrace || bodies.length === 0 || writtenWords(bodies.flat()).some((word) => DRY_RUN.test(word))
}

/** The handler's first line, unless it is an adapter that lies elsewhere. */
const signatureOf = ({ handler, site }: Declaration): Site | undefined =>
  atomsOf(handler, 'closure')
    .map((closure) => firstLine(siteOfClosure(originalOf(closure))))
    .find(({ file }) => file === site.file)

export const argumentNames = ({ schema, handler }: Declaration): string[] => [
  ...keysIn([schema]),
  ...parametersOf(handler).flatMap(({ target }) => (target.kind === 'name' ? [target.name] : [])),
]

const HANDED_OVER = /^(self|cls|ctx|context)$/

const ownParameters = ({ parameters }: FunctionDefinition): Parameter[] =>
  parameters.filter(({ target }) => target.kind !== 'name' || !HANDED_OVER.test(target.name))

/** Its schema lists no property, or it has none and its handler takes nothing. */
function takesNothing({ schema, handler }: Declaration): boolean {
  const isEmpty = (value: Value | undefined): boolean =>
    value?.options.every(({ atom }) => atom.kind === 'thing' && atom.fields.size === 0 && !atom.rest) === true
  const closures = atomsOf(handler, 'closure').map(originalOf)
  return schema
    ? isEmpty(schema) || isEmpty(fieldOf(schema, 'properties'))
    : closures.length > 0 && closures.every(({ definition }) => ownParameters(definition).length === 0)
}

/** A project's own kind of tool, whose arguments are described with a library that parses them. */
function hasValidator({ schema, handler }: Declaration): boolean {
  // A model among its later parameters is something that the program hands over, such as the user.
  const annotated = atomsOf(handler, 'closure').some(({ definition, scope }) =>
    ownParameters(definition)
      .slice(0, 1)
      .some(({ type }) => modelsNamed(type, scope.module).length > 0),
  )
  return (
    annotated ||
    modelsIn(schema).length > 0 ||
    // A record of one validator for each argument is a schema too.
    [schema, ...atomsOf(schema, 'thing').flatMap(({ fields }) => [...fields.values()])].some((each) =>
      atomsOf(each, 'external').some(({ path }) => VALIDATORS.test(path)),
    )
  )
}

export function describe(
  traced: TracedTool,
  validatedAt: Site | undefined,
): Pick<
  Tool,
  | 'typed'
  | 'typedAt'
  | 'takesNothing'
  | 'schemaChecks'
  | 'hints'
  | 'hintedByDefault'
  | 'preview'
  | 'output'
  | 'outputAt'
  | 'orders'
  | 'masked'
> {
  const { declaration, ownTrace } = traced
  const { schema, handler, description, site } = declaration
  const isOwn = declaration.validates || hasValidator(declaration)
  const typedAt = declaration.parsedAt ?? (!isOwn && schema !== undefined && validatedAt)
  const validates = isOwn || Boolean(typedAt)
  // Go and Rust cannot use an argument before its type has been checked.
  const isCompiled = /\.(go|rs)$/.test(site.file)
  const parameters = parametersOf(handler)
  const shownAt = isCompiled
    ? (schemaSite(declaration) ?? signatureOf(declaration))
    : typedAt || schemaSite(declaration)
  const hints = hintsOf(declaration)
  const masks =
    ownTrace && deepMarks(traced.result) & MARK.redacted ? stepsOf(traced.reached, 'redaction') : []
  const mask = masks.find(({ gate }) => controlIsOn(gate))
  const orders = ordersIn(description ?? docstringOf(handler), ownTrace ? traced.result : undefined)
  return {
    ...(shownAt && { typedAt: shownAt }),
    typed:
      (isCompiled && (schema !== undefined || parameters.some((each) => isDecoded(each, site)))) ||
      (validates &&
        (schema !== undefined ||
          parameters.every(
            ({ type, target }) => type ?? (target.kind === 'name' && target.name === 'self'),
          ))),
    ...(takesNothing(declaration) && { takesNothing: true }),
    schemaChecks: validates ? schemaChecks(declaration) : [],
    ...(hints && { hints }),
    ...(fieldOf(declaration.hints, 'Preset') && { hintedByDefault: true }),
    ...(offersPreview(traced) && { preview: site }),
    ...(ownTrace ? outputOf(traced) : { output: 'plain' }),
    ...(orders && { orders }),
    ...(mask && { masked: mask.step.site }),
  }
}
