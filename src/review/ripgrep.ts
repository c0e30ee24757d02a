/** Reads a recorded `rg` command as data. Nothing in it is ever run. */
import { posix } from 'node:path'
import { parseArgs } from 'node:util'
import picomatch from 'picomatch'
import { RE2JS } from 're2js'
import { split } from 'shlex'
import { quoted } from '../report/wording.js'

export class Unrepeatable extends Error {}

const flag = (short?: string) => ({ type: 'boolean', ...(short && { short }) }) as const
const list = (short: string) => ({ type: 'string', short, multiple: true }) as const

const OPTIONS = {
  'line-number': flag('n'),
  'no-line-number': flag('N'),
  'with-filename': flag('H'),
  'no-heading': flag(),
  'smart-case': flag('S'),
  'ignore-case': flag('i'),
  'case-sensitive': flag('s'),
  'word-regexp': flag('w'),
  'fixed-strings': flag('F'),
  'files-with-matches': flag('l'),
  count: flag('c'),
  hidden: flag('.'),
  regexp: list('e'),
  glob: list('g'),
  type: list('t'),
}

/** ripgrep's names for the languages that did-score reads. */
const TYPES = new Map(
  Object.entries({
    py: 'py,pyi',
    python: 'py,pyi',
    js: 'js,jsx,vue,cjs,mjs',
    ts: 'ts,tsx,cts,mts',
    typescript: 'ts,tsx,cts,mts',
    go: 'go',
    rust: 'rs',
    yaml: 'yaml,yml',
  }),
)
const MAX_WILDCARDS = 4
/** Matching takes time in proportion to this, times the text's length. */
const MAX_PROGRAM = 5000

export interface Query {
  /** Whether a file that lies in a searched folder is read. `inner` is its path from that folder. */
  admits(path: string, inner: string): boolean
  /** How many lines `rg` would print for this file. */
  hits(text: string): number
}

function reading<T>(what: string, read: () => T): T {
  try {
    return read()
  } catch (cause) {
    throw new Unrepeatable(what, { cause })
  }
}

export const wordsOf = (command: string): string[] =>
  reading('its quotation marks do not pair', () => split(command))

/** As in `.gitignore`: the last glob that matches decides, and one without a slash matches at any depth. */
function globFilter(globs: string[]): (path: string) => boolean | undefined {
  const rules = globs.map((glob) => {
    const bare = glob.replace(/^!/, '').replace(/\/$/, '')
    if (bare === '' || (bare.match(/\*+/g) ?? []).length > MAX_WILDCARDS)
      throw new Unrepeatable(`the glob ${quoted(glob)} is empty, or has too many wildcards`)
    const pattern = bare.includes('/') ? bare.replace(/^\//, '') : `**/${bare}`
    const include = !glob.startsWith('!')
    const options = { dot: true, nonegate: true, noextglob: true }
    return { include, matches: picomatch(include ? pattern : [pattern, `${pattern}/**`], options) }
  })
  const otherwise = rules.some(({ include }) => include) ? false : undefined
  return (path) => rules.findLast(({ matches }) => matches(path))?.include ?? otherwise
}

function endingsOf(type: string): string[] {
  const endings = TYPES.get(type)
  if (endings === undefined) throw new Unrepeatable(`the file type ${quoted(type)} is not supported`)
  return endings.split(',').map((ending) => `.${ending}`)
}

export function parseQuery(command: string): Query {
  const [program, ...args] = wordsOf(command)
  if (program !== 'rg') throw new Unrepeatable('only `rg` searches are understood')
  const { values, positionals, tokens } = reading('it has an option that is not supported', () =>
    parseArgs({ args, options: OPTIONS, allowPositionals: true, tokens: true }),
  )
  const patterns = values.regexp ?? positionals.splice(0, 1)
  if (patterns.length === 0 || positionals.length > 0)
    throw new Unrepeatable('it is not one pattern with options; paths belong in `scope`')

  const literal = values['fixed-strings'] === true
  const casing = tokens.flatMap((each) =>
    each.kind === 'option' && each.name.includes('case') ? each.name : [],
  )
  const hasCapital = patterns.some((each) => /\p{Lu}/u.test(literal ? each : each.replace(/\\./g, '')))
  const anyCase = casing.at(-1) === 'ignore-case' || (casing.at(-1) === 'smart-case' && !hasCapital)
  const any = patterns.map((each) => `(?:${literal ? RE2JS.quote(each) : each})`).join('|')
  // RE2 takes linear time, as ripgrep does, so no pattern can stall a run.
  const regex = reading('its pattern is not supported', () =>
    RE2JS.compile(
      values['word-regexp'] ? `(?:^|\\W)(?:${any})(?:\\W|$)` : any,
      anyCase ? RE2JS.CASE_INSENSITIVE : 0,
    ),
  )
  if (regex.programSize() > MAX_PROGRAM) throw new Unrepeatable('its pattern is too large')

  const byGlob = globFilter(values.glob ?? [])
  const endings = values.type?.flatMap(endingsOf)
  return {
    admits(path, inner) {
      const hidden = values.hidden ? [] : inner.split('/').map((name) => name.startsWith('.'))
      if (hidden.slice(0, -1).includes(true)) return false
      return byGlob(path) ?? endings?.includes(posix.extname(path)) ?? hidden.at(-1) !== true
    },
    hits(text) {
      const lines = text === '' ? [] : text.replace(/\n$/, '').split('\n')
      const matching = lines.filter((line) => regex.test(line)).length
      return values['files-with-matches'] || values.count ? Math.min(matching, 1) : matching
    },
  }
}
