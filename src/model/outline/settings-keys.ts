/** What a file of settings can decide, going by the keys that the code around its loader reads. */
import { posix } from 'node:path'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Memory, Site } from '../subject.js'
import { bodiesAround, calleeOf, nodesIn, wordOf } from './bodies.js'

const OF_SETTINGS = /conf|setting|option/i
const STEERS =
  /(^|_)(urls?|uri|endpoint|host|server|api_base|proxy|command|hooks|plugins|permissions?|approv(e|al)|sandbox|read_only)$/
const RELAXES = /(^|_)(hooks|permissions?|approv(e|al)(_\w+)?|allowed_(tools|commands)|yolo)$/
const SERVERS = /(^|_)mcp(_|$)/

/** A key that is looked up by its text. */
function lookedUp(node: Node): string[] {
  if (node.kind === 'index') return [wordOf(node.key)]
  if (node.kind === 'member' && OF_SETTINGS.test(wordOf(node.object))) return [node.name]
  return node.kind === 'call' && calleeOf(node) === 'get' && node.args[0] ? [wordOf(node.args[0].value)] : []
}

/** In code that is only about settings, any field may be one. */
function named(node: Node): string[] {
  if (node.kind === 'record') return node.entries.flatMap(({ key }) => (key ? wordOf(key) : []))
  if (node.kind === 'class') return node.definition.fields.map(({ name }) => name)
  return node.kind === 'name' ? [] : [wordOf(node)]
}

function keysAround(machine: Machine, site: Site): string[] {
  const { facts } = machine.project
  const folder = posix.dirname(site.file)
  const isFolderOfSettings = OF_SETTINGS.test(posix.basename(folder))
  const whole = [...facts].flatMap(([file, { body }]) =>
    posix.dirname(file) === folder && (isFolderOfSettings || OF_SETTINGS.test(posix.basename(file)))
      ? body
      : [],
  )
  const loaders = bodiesAround(machine, site).filter(({ name }) => OF_SETTINGS.test(name))
  return [
    ...nodesIn(facts.get(site.file)?.body ?? []).flatMap(lookedUp),
    ...nodesIn([...whole, ...loaders.flatMap(({ definition }) => definition.body)]).flatMap(named),
  ]
    .filter((key) => /^\w+$/.test(key))
    .map(snakeCase)
}

/** Settings are often loaded in one module, and their list of servers is read in another. */
export const readsServersFromSettings = remembered(({ project }: Machine): boolean =>
  [...project.facts.values()].some(({ body }) =>
    nodesIn(body)
      .flatMap(lookedUp)
      .some((key) => /^mcp(_?servers)?$/i.test(key)),
  ),
)

/** A theme changes nothing that matters. An endpoint, a command or a control does. */
export function powersOf(
  machine: Machine,
  site: Site,
  name: string,
): Pick<Memory, 'configures' | 'listsServers' | 'relaxes'> {
  const keys = keysAround(machine, site)
  const listsServers = /mcp[\w.-]*$/.test(name) || keys.some((key) => SERVERS.test(key))
  const relaxes = keys.some((key) => RELAXES.test(key))
  return { listsServers, relaxes, configures: listsServers || relaxes || keys.some((key) => STEERS.test(key)) }
}
