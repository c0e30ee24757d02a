/** A model that is reached through a library which the catalog does not know, told by the shape of the call. */
import { snakeCase } from '../snake-case.js'
import { fieldOf, stringOf } from './inspect.js'
import type { Machine } from './machine.js'
import { isFunction } from './schema-shapes.js'
import type { LibraryCall, Match } from './trace.js'
import type { Args } from './values.js'

const ASKS =
  /^(a?(create|fetch|get|do|send|run|stream)_)?a?(chat|complete|completions?|generate|stream|infer(ence)?|invoke)(_|$)/
/** These take the same arguments, and only measure or record them. */
const ONLY_LOOKS = /token|cost|usage|trace|span|log|template|format|param|builder|request$|option|chunk/
const CONVERSATION = ['messages', 'inputs', 'contents']
const SETTINGS = ['model', 'modelParam', 'tools']

const ON_A_MODEL = /^[^?].*(GPT|LLM)\.(a?predict|chat|complete|generate|ask)$/
const MAKES_AN_AGENT = /^([A-Z]\w*)?(Agent|Assistant)$|^(create|make|build|[nN]ew)\w*_?[aA]gent$/
const BRIEF = ['instructions', 'system', 'systemPrompt', 'system_prompt']

/** A builder's chain, at the step that gives it tools. */
const BUILDS_WITH_TOOLS = /(^|\.)\w*Agent(Builder|\.builder)\.(.*\.)?(with_)?tools$/
const MAKES_A_TOOL = /^([nN]ew|create|make|define)\w*([tT]ool|AgentFunction)$/
const OF_AN_AGENT = [['MaxTurns'], ['SystemPrompt'], ['Instructions', 'Tools'], ['Instructions', 'Functions']]

/** Go fills in a struct, whatever that is called. A request only makes a record in some service, or asks once. */
export const isAgentStruct = (path: string, { named }: Args): boolean =>
  named.has('Model') &&
  !/Request$|\.(Create|Update)\w*(Params|Input)$/.test(path) &&
  OF_AN_AGENT.some((keys) => keys.every((key) => named.has(key)))

export function asUnlistedModel({ catalog, libraries, project }: Machine, call: LibraryCall): Match[] {
  const { path, args, callee } = call
  if (args.positional.length + args.named.size === 0) return []
  const method = path.slice(path.lastIndexOf('.') + 1)
  const has = (key: string): boolean =>
    args.named.has(key) || args.positional.some((value) => fieldOf(value, key))
  const isUnlisted = (): boolean =>
    !path.startsWith('?') && catalog.librariesOf(project.language, path).length === 0
  if (ON_A_MODEL.test(path) && isUnlisted()) return catalog.entriesFor('protocol', 'chat.ask', libraries)
  if (project.language === 'rust' && BUILDS_WITH_TOOLS.test(path) && isUnlisted())
    return catalog.entriesFor('protocol', 'chat.built', libraries)
  if (isAgentStruct(path, args) && isUnlisted())
    return catalog.entriesFor('protocol', 'chat.agent', libraries)
  // A service's client makes agents too, but those are records in that service.
  if (MAKES_AN_AGENT.test(method) && !callee?.call && isUnlisted()) {
    const isAgent = ['model', 'llm'].some(has)
      ? ['tools', ...BRIEF].some(has)
      : has('tools') && BRIEF.some(has)
    return isAgent ? catalog.entriesFor('protocol', 'chat.agent', libraries) : []
  }
  if (MAKES_A_TOOL.test(method) && args.positional.length > 2 && isUnlisted()) {
    const [name, description, third] = args.positional
    if (stringOf(name) && stringOf(description) && third && isFunction(third))
      return catalog.entriesFor('protocol', 'chat.tool', libraries)
  }
  if (!/chat|complet|generat|stream|infer|invoke/i.test(method)) return []
  if (!ASKS.test(snakeCase(method)) || ONLY_LOOKS.test(snakeCase(method))) return []
  // A receiver that was lost may be the project's own wrapper, so it has to be handed tools as well.
  const fits = path.startsWith('?')
    ? has('messages') && has('tools')
    : CONVERSATION.some(has) && SETTINGS.some(has) && isUnlisted()
  return fits ? catalog.entriesFor('protocol', 'chat.ask', libraries) : []
}
