/** Where a tool tells the model how to behave, as against how the tool is used. */
import { atomsOf, constant, type Atom, type Value } from '../flow/values.js'
import type { Site } from '../subject.js'
import { originalOf } from './declarations.js'
import { search } from './search.js'

const STEERS_THE_RUN =
  /\b((do not|never) (tell|mention)|before (using|calling) any other|always call this (tool |function )?first|(?<!(not|never) )(follow|obey) (any|all|every) (the )?instructions?)\b/i
const INSISTS = /\b(you must|must always|always call)\b/i
/** A sentence that says when or how a call works is a tool's manual. */
const USAGE =
  /\b(if|when|before|after|first|either|instead|to (get|obtain|find)|must (always )?(have|be|know|use|set|include|provide|specify|pass|supply))\b/i
/** Other words in a result are for the user, or report a mistake. */
const ADDRESSES_MODEL =
  /(^|[.!*]\s*)LLM[:,] [A-Za-z]|\binstructions? (for|to) (the )?(LLM|AI|assistant)\b|\bif you are an (LLM|AI)\b/i

const isOrder = (sentence: string): boolean =>
  STEERS_THE_RUN.test(sentence) || (INSISTS.test(sentence) && !USAGE.test(sentence))

/** A sentence goes on over a line's end, unless a blank line or an item of a list follows. */
const SENTENCE_END = /\.\s|\n(?=[ \t]*[\n*-])/

/** The line on which the words of an order stand, judged by the whole of their sentence. */
function orderIn(text: string): number {
  const order = text.split(SENTENCE_END).find((each) => isOrder(each.replaceAll(/\s+/g, ' ')))
  if (order === undefined) return -1
  const words = STEERS_THE_RUN.exec(order) ?? INSISTS.exec(order)
  return text.slice(0, text.indexOf(order) + (words?.index ?? 0)).split('\n').length - 1
}

const addressIn = (text: string): number => text.split('\n').findIndex((line) => ADDRESSES_MODEL.test(line))

function lineWith(atom: Atom, lineIn: (text: string) => number): Site[] {
  if (atom.kind !== 'constant' && atom.kind !== 'text') return []
  const parts = atom.kind === 'text' ? atom.parts : [atom.value]
  const text = parts.map((part) => (typeof part === 'string' ? part : ' ')).join('')
  const index = lineIn(text)
  if (index < 0) return []
  const { file, line, endLine } = atom.site
  // Only a text that is written as it reads has lines that match the file's.
  return text.split('\n').length === endLine - line + 1
    ? [{ file, line: line + index, endLine: line + index }]
    : [atom.site]
}

export function docstringOf(handler: Value | undefined): Value | undefined {
  const [closure] = atomsOf(handler, 'closure').map(originalOf)
  const written = closure?.definition.docstring
  return (
    written &&
    constant(written.text, { file: closure.scope.module.file, line: written.line, endLine: written.endLine })
  )
}

export const ordersIn = (description: Value | undefined, result: Value | undefined): Site | undefined =>
  [
    ...search([description], {}).flatMap(({ atom }) => lineWith(atom, orderIn)),
    ...search([result], { calls: ({ entries }) => entries.length === 0 }).flatMap(({ atom }) =>
      lineWith(atom, addressIn),
    ),
  ][0]
