/** Whether a tool's results keep outside content apart from what is said about it. */
import type { ClassDefinition, TypeReference } from '../../extract/facts.js'
import { lineage } from '../flow/classes.js'
import { contentsOf, deepMarks, fieldOf, valuesIn } from '../flow/inspect.js'
import { MARK } from '../flow/marks.js'
import { force } from '../flow/scope.js'
import { atomsOf, type Thing, type Value } from '../flow/values.js'
import { wordsIn } from '../outline/bodies.js'
import type { Site, Tool } from '../subject.js'
import { originalOf } from './declarations.js'
import { hasEffects, keysIn, search } from './search.js'
import type { TracedTool } from './tools.js'

const PROVENANCE = /^(source|source_?url|url|origin|provenance|citations?)$/i
const ENVELOPE = /^(content|type|text|isError|is_error|error|_meta|structuredContent|data|mimeType|result)$/i
const STATUS = /^(status|success|ok|message)$/i
const METADATA = /^(success|ok|meta(data)?|count|total|truncated)$/i
const CLIENT = /client|[._]gen\.\w+$/
const SERIALIZES = /(^|[./])(json\.(stringify|dumps|marshal(indent)?)|serde_json\.to_string(_pretty)?)$/i

/** The records that are written out as JSON in the result. */
function serializedIn(result: Value): Thing[] {
  return search([result], { calls: (call) => !hasEffects(call) })
    .flatMap(({ atom }) =>
      atom.kind === 'external' && atom.call && SERIALIZES.test(atom.call.path) ? atom.call : [],
    )
    .flatMap(({ args, site }) =>
      atomsOf(valuesIn(args)[0], 'thing')
        .flatMap((thing) =>
          thing.form === 'list' ? contentsOf(thing).flatMap((item) => atomsOf(item, 'thing')) : thing,
        )
        // A client's record shows nothing of the result, and the line that writes it out does.
        .map((thing) => (CLIENT.test(thing.site.file) ? { ...thing, site } : thing)),
    )
}

const reportsFailure = ({ fields, site }: Thing): boolean =>
  [...fields.keys()].some((key) => /^err(or)?(_?code)?$/i.test(key)) ||
  /(^|\/)err(or)?s?\.\w+$/.test(site.file)

const isFromOutside = (field: Value): boolean => (deepMarks(field) & MARK.result) !== 0

/**
 * Outside content lies in some fields, and the server's own words in others. A report of failure or of status has
 * fields too, and says nothing about how content comes back.
 */
function holdsContent(record: Thing): boolean {
  const { fields } = record
  const content = [...fields].filter(([key, field]) => !STATUS.test(key) && isFromOutside(field))
  return (
    !reportsFailure(record) &&
    content.length > 0 &&
    [...fields].some(([key, field]) => METADATA.test(key) || !isFromOutside(field))
  )
}

const namesIn = (type: TypeReference | null): string[] =>
  type?.kind === 'named'
    ? [...type.path.slice(0, 1), ...type.args.flatMap(namesIn)]
    : type?.kind === 'union'
      ? type.members.flatMap(namesIn)
      : type?.kind === 'annotated'
        ? namesIn(type.type)
        : []

const hasParts = (names: readonly string[]): boolean =>
  names.filter((name) => !STATUS.test(name) && !/^(error|err|model_config)$/i.test(name)).length > 1

const isDataModel = ({ definition: { bases, decorators } }: { definition: ClassDefinition }): boolean =>
  wordsIn([...bases, ...decorators]).some((word) => /^(BaseModel|TypedDict|dataclass)$/.test(word))

/** Python's servers make an output schema of the class that a handler is declared to return. */
function declaredResult({ handler, validates }: TracedTool['declaration']): Site | undefined {
  if (!validates) return undefined
  for (const { definition, scope } of atomsOf(handler, 'closure').map(originalOf)) {
    if (scope.module.language !== 'python') continue
    const model = namesIn(definition.returns)
      .flatMap((name) => {
        const binding = scope.module.scope.variables.get(name)
        return binding ? atomsOf(force(binding), 'class') : []
      })
      .find(
        (each) => lineage(each).some(isDataModel) && hasParts(each.definition.fields.map(({ name }) => name)),
      )
    const line = model?.definition.line
    if (model && line) return { file: model.scope.module.file, line, endLine: line }
  }
  return undefined
}

/** The server sorts what it read into a type of its own. */
const isOwnType = (record: Thing): boolean =>
  record.class !== undefined && !reportsFailure(record) && hasParts([...record.fields.keys()])

export function outputOf({ declaration, result }: TracedTool): Pick<Tool, 'output' | 'outputAt'> {
  const structured = fieldOf(result, 'structuredContent') ?? fieldOf(result, 'structured_content')
  const returned = atomsOf(result, 'thing')
  // An envelope that all tools share has its fields whether or not this one fills them.
  const direct = declaration.outputSchema ? returned.flatMap(({ fields }) => [...fields.keys()]) : []
  const keys = [...direct, ...keysIn([structured])].filter((key) => !ENVELOPE.test(key))
  const shown = (output: Tool['output'], record: Thing | undefined) => ({
    output,
    ...(record &&
      [...record.fields.values()].some(isFromOutside) &&
      !reportsFailure(record) && { outputAt: record.site }),
  })
  const filled = [...atomsOf(structured, 'thing'), ...returned]
    .filter(({ fields }) => keys.some((key) => fields.has(key)))
    .sort((first, second) => second.fields.size - first.fields.size)[0]
  // Further down, such a key is as likely to be part of the content.
  const outer = [...atomsOf(structured, 'thing'), ...returned].flatMap(({ fields }) => [...fields.keys()])
  if (keys.some((key) => PROVENANCE.test(key) && outer.includes(key))) return shown('provenance', filled)
  // One field around whatever is returned only makes an object of it.
  if (keys.length > 1 && (!filled || filled.fields.size > 1)) return shown('structured', filled)
  // A service's answer that is only passed on as JSON has no fields of the server's own.
  const declared = declaredResult(declaration)
  if (declared) return { output: 'structured', outputAt: declared }
  // Python's servers write out the dictionary that a handler returns.
  const dictionaries = returned.filter(({ form, site }) => form === 'record' && site.file.endsWith('.py'))
  const serialized =
    serializedIn(result).find((each) => holdsContent(each) || isOwnType(each)) ??
    dictionaries.find((each) => holdsContent(each) && hasParts([...each.fields.keys()]))
  return shown(serialized ? 'structured' : 'plain', serialized)
}
