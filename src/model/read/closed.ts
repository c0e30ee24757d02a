/** Arguments that a schema or a pattern closes to free text: a number, a flag, a listed word or a plain name. */
import type { TypeReference } from '../../extract/facts.js'
import { libraryBases } from '../flow/classes.js'
import { controlIsOn } from '../flow/gates.js'
import { blend, defaultsOf, fieldOf, select, stringsIn, textsOf } from '../flow/inspect.js'
import { argumentBit, MARK } from '../flow/marks.js'
import { force, type Module } from '../flow/scope.js'
import type { LibraryCall, Test } from '../flow/trace.js'
import { atomsOf, type Value } from '../flow/values.js'
import type { Check, Effect } from '../subject.js'
import { typedArguments } from './argument-schemas.js'
import { isRawText } from './commands.js'
import type { Declaration } from './declarations.js'
import { effectEntries } from './effects.js'
import { control, groupBy, remembered, siteKey } from './facts.js'
import { stepsOf, type Reached } from './reach.js'
import { kindOfStatement } from './shapes.js'
import type { TracedTool } from './tools.js'

/** A class of plain characters, one of them, or a count. A lone dot matches anything. */
const PLAIN_PIECE = /\[(?:\\[wd.-]|[\w.:@-]){1,60}\]|\\[wd.]|\{[\d,]{1,9}\}|[\w+*?-]/g
const CLOSED_SCHEMA =
  /^zod(\.z|\.coerce)*\.(number|int|boolean|enum|nativeEnum|literal)(\.(?!or\b|transform\b)\w+)*$/

const isPlainPattern = (pattern: string): boolean =>
  /^\^.*\$$/.test(pattern) && pattern.slice(1, -1).replace(PLAIN_PIECE, '') === ''

function isEnum(name: string, { scope }: Module): boolean {
  const binding = scope.variables.get(name)
  return atomsOf(binding && force(binding), 'class').some((self) =>
    atomsOf(libraryBases(self), 'external').some(({ path }) => path.startsWith('enum.')),
  )
}

function isClosed(type: TypeReference | null, module: Module): boolean {
  switch (type?.kind) {
    case 'named':
      return /^(int|float|bool)$/.test(type.path.join('.')) || isEnum(type.path.join('.'), module)
    case 'union':
      return type.members.every((member) => isClosed(member, module))
    case 'annotated':
      return isClosed(type.type, module)
    default:
      return type?.kind === 'literal'
  }
}

function argumentsOf(declaration: Declaration): [name: string, closed: boolean][] {
  const { schema, takes } = declaration
  if (takes === 'named')
    return typedArguments(declaration).map(({ name, type, module }) => [name, isClosed(type, module)])
  const [shape] = [schema, fieldOf(schema, '0')].flatMap((value) => atomsOf(value, 'thing'))
  return [...(shape?.fields ?? [])].map(([name, field]) => [
    name,
    defaultsOf(field).every(({ atom }) => atom.kind === 'external' && CLOSED_SCHEMA.test(atom.path)),
  ])
}

/** The bits of the closed arguments. None, if an open one could be mistaken for them. */
function closedBits(declaration: Declaration): number {
  const all = declaration.validates ? argumentsOf(declaration) : []
  const bitsOf = (closed: boolean): number[] =>
    all.filter((each) => each[1] === closed).map(([name]) => argumentBit(name))
  const union = (bits: number[]): number => bits.reduce((sum, bit) => sum | bit, 0)
  return bitsOf(false).includes(0) ? 0 : union(bitsOf(true)) & ~union(bitsOf(false))
}

/** The model's values in what the call acts on. */
function piecesOf(call: LibraryCall): Value[] {
  const targets = effectEntries(call).flatMap(({ target, args }) => [
    select(call, target),
    select(call, args),
  ])
  return targets
    .flatMap((value) => textsOf(value).flat())
    .flatMap((part) => (typeof part === 'string' ? [] : [blend([part])]))
    .filter(({ marks }) => marks & MARK.model)
}

/** The whole text must be made of letters, digits, and marks that mean nothing to a shell, a path or SQL. */
function admitsOnlyWords({ kind, holds, label, against }: Test): boolean {
  if (kind !== 'pattern' || !holds) return false
  const [pattern] = [...atomsOf(against, 'regex').map(({ source }) => source), ...stringsIn(against)]
  if (pattern === undefined) return false
  return isPlainPattern(label.endsWith('fullmatch') ? `^${pattern.replace(/^\^|\$$/g, '')}$` : pattern)
}

/** A list for one piece of a statement or a path, such as its order or its ending, leaves the other pieces open. */
function withoutSideLists(effect: Effect, ways: readonly Reached<'call'>[], closed: number): Effect {
  if (effect.kind !== 'query' && !effect.kind.startsWith('file-')) return effect
  const hasOpenPiece = ({ step: { call }, tests }: Reached<'call'>): boolean => {
    const tested = tests.reduce((bits, { subject }) => bits | subject.argument, closed)
    const pieces = piecesOf(call).filter((piece) => isRawText(piece) && piece.argument !== 0)
    const open = pieces.filter(({ argument }) => (argument & tested) === 0)
    return open.length > 0 && open.length < pieces.length
  }
  return ways.every(hasOpenPiece)
    ? { ...effect, checks: effect.checks.filter(({ kind }) => kind !== 'allowlist') }
    : effect
}

const callsBySite = remembered((reached: readonly Reached[]) =>
  groupBy(stepsOf(reached, 'call'), ({ step }) => siteKey(step.call.site)),
)

/** A command, statement, path or URL that only such arguments go into is the code's own. */
export function byClosedArguments(effect: Effect, { declaration, reached }: TracedTool): Effect {
  if (effect.reach !== 'whole' || effect.shapeless) return effect
  const ways = callsBySite(reached).get(siteKey(effect.site)) ?? []
  const bySchema = closedBits(declaration)
  const isClosedWay = ({ step: { call }, tests }: Reached<'call'>): boolean => {
    const closed = tests
      .filter((test) => admitsOnlyWords(test) && controlIsOn(test.gate))
      .reduce((bits, { subject }) => bits | subject.argument, bySchema)
    const pieces = piecesOf(call)
    return !call.fed && pieces.every(({ argument }) => argument !== 0 && (argument & ~closed) === 0)
  }
  const [call] = ways.map(({ step }) => step.call).filter((each) => piecesOf(each).length > 0)
  if (!call) return effect
  if (!ways.every(isClosedWay)) return withoutSideLists(effect, ways, bySchema)
  const used = blend(piecesOf(call)).argument
  const [name = ''] = argumentsOf(declaration).find(([each]) => argumentBit(each) & used) ?? []
  const site = declaration.parsedAt ?? declaration.site
  const schema: Check = { ...control(site, name, undefined), kind: 'allowlist' }
  return {
    ...effect,
    reach: 'part',
    checks: effect.checks.some(({ kind }) => kind === 'pattern') ? effect.checks : [...effect.checks, schema],
    ...(effect.kind === 'query' && {
      kind: kindOfStatement(select(call, effectEntries(call)[0]?.target)),
      service: 'database',
    }),
    ...(effect.kind === 'fetch' && { kind: 'remote-read' }),
  }
}
