import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from 'yaml'
import { UsageError } from '../errors.js'
import { quoted } from '../report/wording.js'
import { reasonOf } from './exit.js'
import { checkPlainText } from './files.js'
import { parseOptions, type Options } from './options.js'

const MAX_LENGTH = 200_000

/** Where the key or item at `path` starts, or else the nearest one that holds it. */
function offsetOf(node: unknown, [step, ...rest]: PropertyKey[]): number | undefined {
  const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === step) : undefined
  const item = isSeq(node) && typeof step === 'number' ? node.items[step] : undefined
  const start = pair?.key ?? item
  return isNode(start) ? (offsetOf(pair?.value ?? item, rest) ?? start.range?.[0]) : undefined
}

/** Reads a config's text; `file` only names it in messages. */
export function parseConfig(text: string, file: string): Partial<Options> {
  checkPlainText(text, file)
  if (text.length > MAX_LENGTH) throw new UsageError(`${file}: longer than ${MAX_LENGTH} characters.`)
  const lineCounter = new LineCounter()
  const at = (offset: number) => `${file}:${lineCounter.linePos(offset).line}`
  // The failsafe schema keeps every scalar as text, so a key takes exactly what its flag takes.
  const settings = { schema: 'failsafe', prettyErrors: false, logLevel: 'error', lineCounter } as const
  // Text that is pasted from a web page brings no-break spaces, which YAML does not count as spaces.
  const document = parseDocument(text.replace(/\r\n?/g, '\n').replaceAll('\u00A0', ' '), settings)
  const [error] = document.errors
  if (error) {
    const reason = error.code === 'MULTIPLE_DOCS' ? 'a second document starts here' : error.message
    throw new UsageError(`${at(error.pos[0])}: invalid YAML: ${reason}.`)
  }
  const { contents } = document
  if (contents === null || (isScalar(contents) && contents.value === '')) return {}
  if (!isMap(contents)) {
    throw new UsageError(`${at(contents.range[0])}: expected \`key: value\` lines, such as \`min-score: 5\`.`)
  }
  let values: Record<string, unknown>
  try {
    values = document.toJS() as Record<string, unknown>
  } catch (cause) {
    throw new UsageError(`${file}: invalid YAML: ${reasonOf(cause)}.`, { cause })
  }
  return parseOptions({
    values,
    noun: 'key',
    label: (name, path) => `${at(offsetOf(contents, [name, ...path]) ?? 0)}: ${quoted(name)}`,
  })
}
