/** A model that is reached through a library which the catalog does not know, told by the shape of the call. */
import { snakeCase } from '../snake-case.js'
import { fieldOf } from './inspect.js'
import type { Machine } from './machine.js'
import type { LibraryCall, Match } from './trace.js'

const ASKS =
  /^(a?(create|fetch|get|do|send|run|stream)_)?a?(chat|complete|completions?|generate|stream|infer(ence)?|invoke)(_|$)/
/** These take the same arguments, and only measure or record them. */
const ONLY_LOOKS = /token|cost|usage|trace|span|log|template|format|param|builder|request$|option|chunk/
const CONVERSATION = ['messages', 'inputs', 'contents']
const SETTINGS = ['model', 'modelParam', 'tools']

export function asUnlistedModel({ catalog, libraries, project }: Machine, call: LibraryCall): Match[] {
  const { path, args } = call
  if (args.positional.length + args.named.size === 0) return []
  const method = path.slice(path.lastIndexOf('.') + 1)
  if (!/chat|complet|generat|stream|infer|invoke/i.test(method)) return []
  if (!ASKS.test(snakeCase(method)) || ONLY_LOOKS.test(snakeCase(method))) return []
  const has = (key: string): boolean =>
    args.named.has(key) || args.positional.some((value) => fieldOf(value, key))
  // A receiver that was lost may be the project's own wrapper, so it has to be handed tools as well.
  const fits = path.startsWith('?')
    ? has('messages') && has('tools')
    : CONVERSATION.some(has) && SETTINGS.some(has) && catalog.librariesOf(project.language, path).length === 0
  return fits ? catalog.entriesFor('protocol', 'chat.ask', libraries) : []
}
