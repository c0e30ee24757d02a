import { existsSync, readFileSync, realpathSync } from 'node:fs'
import { dirname, isAbsolute, join, relative, resolve, sep } from 'node:path'
import { isMap, isNode, isScalar, LineCounter, parseDocument, type Document } from 'yaml'
import { UsageError } from '../errors.js'
import { quoted } from '../report/wording.js'
import { reasonOf } from './exit.js'
import { parseOptions, withDefaults, type Options, type OptionSource } from './options.js'

const CONFIG_FILE = join('.github', 'did-score.yml')

/** The repository that holds the folder, or else the folder itself. */
export function rootOf(path: string): string {
  const start = existsSync(path) ? realpathSync(path) : resolve(path)
  for (let folder = start; ; folder = dirname(folder)) {
    if (existsSync(join(folder, '.git'))) return folder
    if (dirname(folder) === folder) return start
  }
}

export function isInside(folder: string, path: string): boolean {
  const way = relative(folder, path)
  return way.split(sep)[0] !== '..' && !isAbsolute(way)
}

function findConfig(path: string): string | undefined {
  const root = rootOf(path)
  for (const folder of [path, root]) {
    const file = join(folder, CONFIG_FILE)
    if (existsSync(file)) {
      // Messages quote the config, so a link would let the scanned project print any file.
      if (!isInside(root, realpathSync(file))) throw new UsageError(`${file}: links outside the repository.`)
      return file
    }
    const misnamed = file.replace(/yml$/, 'yaml')
    if (existsSync(misnamed))
      throw new UsageError(`${misnamed}: rename it to \`did-score.yml\` to have it read.`)
  }
  return undefined
}

/** Where the value at `path` starts, or else the key that holds it. */
function offsetOf(document: Document, name: string, path: PropertyKey[]): number {
  const value = path.length > 0 ? document.getIn([name, ...path], true) : undefined
  const pairs = isMap(document.contents) ? document.contents.items : []
  const node = value ?? pairs.find(({ key }) => isScalar(key) && key.value === name)?.key
  return (isNode(node) ? node.range?.[0] : undefined) ?? 0
}

/** Reads a config's text; `file` only names it in messages. */
export function parseConfig(text: string, file: string): Partial<Options> {
  if (text.includes('\0')) throw new UsageError(`${file}: this is not UTF-8 text. Save it as UTF-8.`)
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
    label: (name, path) => `${at(offsetOf(document, name, path))}: ${quoted(name)}`,
  })
}

function readConfig(file: string): Partial<Options> {
  let text: string
  try {
    text = new TextDecoder().decode(readFileSync(file))
  } catch (cause) {
    throw new UsageError(`Cannot read the config file ${quoted(file)}: ${reasonOf(cause)}`, { cause })
  }
  return parseConfig(text, file)
}

/** Flags or inputs, over the config file, over the defaults. */
export function resolveOptions(source: OptionSource): Options {
  const given = parseOptions(source)
  const { path, ref, config } = withDefaults(given)
  // A commit that is being vetted does not get to set its own thresholds.
  const file = config ?? (ref === undefined ? findConfig(path) : undefined)
  return withDefaults({ ...(file === undefined ? {} : readConfig(file)), ...given })
}
