/** The words of a child process's command line, as values. */
import type { Site } from '../subject.js'
import { defaultsOf, partsOfAtom, select, spell, stringsIn, textsOf } from './inspect.js'
import type { LibraryCall } from './trace.js'
import { constant, type Value } from './values.js'

export const INTERPRETERS =
  /^(sh|bash|zsh|dash|fish|cmd(\.exe)?|powershell|pwsh|python[\d.]*|node|deno|bun|ruby|perl|osascript|npx|uvx?|ssh)$/

/** The interpreter that runs the program itself. */
export const OWN_INTERPRETERS = new Map([
  ['sys.executable', 'python'],
  ['process.execPath', 'node'],
  ['globalThis.process.execPath', 'node'],
])

function wordsOf(value: Value | undefined, isLine: boolean, site: Site, seen = new Set<unknown>()): Value[] {
  if (!value) return []
  const [longest] = defaultsOf(value)
    .flatMap(({ atom }) => (atom.kind === 'thing' && atom.form === 'list' ? [atom] : []))
    .sort((first, second) => second.items.length - first.items.length)
  if (longest && seen.has(longest)) return []
  if (longest) return longest.items.flatMap((item) => wordsOf(item, false, site, seen.add(longest)))
  if (!isLine) return [value]
  return (textsOf(value)[0] ?? []).flatMap((part) =>
    typeof part === 'string' ? (part.match(/[^\s"']+/g) ?? []).map((word) => constant(word, site)) : [part],
  )
}

/** None, where the call starts no process. */
export function argvOf(call: LibraryCall): Value[] {
  const entry = call.entries.find(({ effects }) => effects)?.effects?.find(({ kind }) => kind === 'execute')
  if (entry?.target === undefined) return []
  const rest = wordsOf(select(call, entry.args), false, call.site)
  return entry.args === 'all'
    ? rest
    : [...wordsOf(select(call, entry.target), rest.length < 2, call.site), ...rest]
}

/** What a program may be called, whether it is named outright or looked up by name. */
export const namesOf = (program: Value): string[] =>
  program.options
    .flatMap(({ atom }) => [
      spell(partsOfAtom(atom, program)),
      ...(atom.kind === 'external'
        ? [OWN_INTERPRETERS.get(atom.path) ?? [], stringsIn(atom.call?.args.positional[0])].flat()
        : []),
    ])
    .map((path) => path.replace(/^.*[/\\]|\.(exe|cmd)$/g, ''))
