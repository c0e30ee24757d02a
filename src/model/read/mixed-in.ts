/** Targets that hold something of the model's, but that were not seen to be one of the tool's arguments. */
import { blend, deepMarks, textsOf } from '../flow/inspect.js'
import { argumentBit, MARK } from '../flow/marks.js'
import type { Value } from '../flow/values.js'
import { isNamedForCode } from '../named-for-code.js'

/** Calls from a handler within which a value is not taken to have been lost. */
const NEAR = 4
const CODE_ARGUMENTS = ['command', 'cmd', 'code', 'script'].map(argumentBit)

const isOneArgument = (argument: number): boolean => argument !== 0 && (argument & (argument - 1)) === 0

function allPieces(target: Value | undefined, isMixed: (piece: Value) => boolean): boolean {
  const pieces = textsOf(target)
    .flat()
    .flatMap((part) => (typeof part === 'string' ? [] : [blend([part])]))
    .filter(({ marks }) => marks & MARK.model)
  return pieces.length > 0 && pieces.every(isMixed)
}

/** For a command whose shape was lost. `isText` says that it is interpreted whole, and is no list of words. */
export function isMixedCommand(
  target: Value | undefined,
  isText: boolean,
  tool: string,
  depth: number,
): boolean {
  if (isNamedForCode(tool) || /command|cmd|process|^run/i.test(tool)) return false
  return allPieces(target, ({ marks, argument }) => {
    const isCommand = isText ? isOneArgument(argument) : CODE_ARGUMENTS.includes(argument)
    // Whoever quotes a command's pieces is building one of their own.
    return (marks & MARK.quoted) !== 0 || (depth > NEAR && !isCommand)
  })
}

/** Far from the handler, a value that is not known to be one argument has been through code that was not followed. */
const isLost = ({ marks, argument }: Value, depth: number): boolean =>
  depth > NEAR && (!isOneArgument(argument) || (marks & MARK.result) !== 0)

/** A service or a store answered the model's question with this URL. */
export const isMixedUrl = (target: Value | undefined, depth: number): boolean =>
  allPieces(target, ({ marks }) => !(marks & MARK.call) || (depth > NEAR && (marks & MARK.result) !== 0))

/** A URL that is put together from several values starts with a base, which the model's were only mixed into. */
export const mayHaveOwnHost = (target: Value | undefined, depth: number): boolean =>
  allPieces(target, (piece) => isLost(piece, depth)) ||
  textsOf(target).every((parts) => parts.filter((part) => typeof part !== 'string').length > 1)

/** Code that binds the model's values as parameters wrote the statement itself. */
export const isMixedStatement = (
  target: Value | undefined,
  parameters: Value | undefined,
  depth: number,
): boolean => (deepMarks(parameters) & MARK.model) !== 0 && allPieces(target, (piece) => isLost(piece, depth))

/** The path may be one that was looked up, or made up, for what the model named. */
export const isMixedPath = (target: Value | undefined, depth: number): boolean =>
  allPieces(target, (piece) => (piece.marks & (MARK.stored | MARK.temp)) !== 0 || isLost(piece, depth))
