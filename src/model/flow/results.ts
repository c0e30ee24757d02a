/** What a library's call gives back, and where that is known to come from. */
import { contentsOf, partsOf, select } from './inspect.js'
import { keyFor, type Key } from './keys.js'
import { MARK, marksOf } from './marks.js'
import { addArgs } from './memo.js'
import type { LibraryCall } from './trace.js'
import { addValue, atomsOf, marked, newId, valueOf, type External, type Value } from './values.js'

/** That the folder is resolved says nothing of the model's path that is measured against it. */
const comparesUnresolved = ({ entries, args }: LibraryCall): boolean =>
  entries.some(({ returns }) => returns.includes('relative')) &&
  args.positional
    .flatMap((value) => [value, ...atomsOf(value, 'thing').flatMap(contentsOf)])
    .some(
      ({ marks, options }) =>
        marks & MARK.model && !(marks & MARK.resolved) && options.every(({ atom }) => atom.kind !== 'thing'),
    )

const FOLDERS = marksOf(['cwd', 'home', 'own-folder'])

export function resultOf(call: LibraryCall, given: Value): Value {
  const { entries, path, site, callee } = call
  const effects = entries.find((entry) => entry.effects)?.effects ?? []
  const speaks = entries.some(({ model, run }) => model ?? run)
  const stored = effects.some(({ kind }) => kind === 'memory-read') ? MARK.stored : 0
  const builds = entries.some(({ agent, server, tool }) => agent ?? tool ?? server)
  // A token that is got in exchange for the client's is another one.
  const exchanged = entries.some(({ credential }) => credential?.identity === 'caller')
    ? MARK['client-token'] | MARK.caller
    : 0
  const passed = given.marks & ~exchanged & ~(comparesUnresolved(call) ? MARK.resolved : 0)
  const folder = entries.some(({ lists }) => lists) ? given.marks & FOLDERS : 0
  const marks = speaks ? MARK.model : effects.length > 0 ? MARK.result | stored | folder : builds ? 0 : passed
  if (path.startsWith('?') && entries.length === 0) return given
  const declares = builds || entries.some(({ provides, extension, route }) => provides ?? extension ?? route)
  const place = (sort: string): Key => keyFor(sort).word(path).word(site.file).add(site.line)
  const id = declares ? newId() : addArgs(place('result').add(callee?.id ?? 0), call.args, addOutline).id
  const origin = declares
    ? undefined
    : place('origin').word(entries.map(({ sandbox }) => sandbox?.kind).join()).id
  const file =
    effects.some(({ kind }) => kind === 'open' || kind === 'file-read') && select(call, effects[0]?.target)
  const text = file ? partsOf(file) : callee?.text
  const made: External = { kind: 'external', id, path, call, made: true, text, origin }
  return marked(valueOf(made), marks, marks === passed ? given.argument : 0)
}

/** Like a value's key, but the same for two records that hold the same. */
function addOutline(key: Key, { marks, options }: Value): Key {
  key.add(marks).add(options.length)
  for (const { atom } of options) {
    if (atom.kind === 'thing' && !atom.class) contentsOf(atom).slice(0, 12).reduce(addValue, key)
    else key.add(atom.id)
  }
  return key
}
