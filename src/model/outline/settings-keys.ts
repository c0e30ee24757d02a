/** What a file of settings can decide, going by the keys that the code around its loader reads. */
import { posix } from 'node:path'
import { boundNames, type Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Memory, Site } from '../subject.js'
import { bodiesAround, calleeOf, innermost, nodesIn, wordOf } from './bodies.js'

/** Caches, logs and tokens are named for the protocol too. */
export const SERVER_LIST = /(^|\/)\.?mcp([._-]?(servers?|config|settings|local))*\.json$/i

const OF_SETTINGS = /conf|setting|option/i
const STEERS =
  /(^|_)(urls?|uri|endpoint|host|server|api_base|proxy|command|hooks|plugins|permissions?|approv(e|al)|sandbox|read_only)$/
/** An address that is only shown, or a note of what happened. */
const INERT =
  /(^|_)(docs?|documentation|help|home|homepage|website|icon|logo|avatar|image|issues?|bugs?|changelog|schema|last|recent|show)_/
const RELAXES = /(^|_)(hooks|permissions?|approv(e|al)(_\w+)?|allowed_(tools|commands)|yolo)$/
const SERVERS = /(^|_)mcp(_(servers?|configs?|clients?))?$/
const GETS = /^get(_(string|bool|int)\w*)?$/
/** These hold what the process was started with, whatever any file says. */
const NO_FILE = /^(env|environ|meta|headers|process|os|request|req|location)$/

interface Lookup {
  from: Node
  key: string
}

function lookupIn(node: Node): Lookup | undefined {
  if (node.kind === 'index') return { from: node.object, key: wordOf(node.key) }
  if (node.kind === 'member') return { from: node.object, key: node.name }
  return node.kind === 'call' && node.callee.kind === 'member' && GETS.test(calleeOf(node)) && node.args[0]
    ? { from: node.callee.object, key: wordOf(node.args[0].value) }
    : undefined
}

/** A key that is looked up by its text, or a field of something that is named for settings. */
function lookedUp(node: Node): string[] {
  const lookup = lookupIn(node)
  if (!lookup || NO_FILE.test(wordOf(lookup.from))) return []
  return node.kind !== 'member' || OF_SETTINGS.test(wordOf(lookup.from)) ? [lookup.key] : []
}

/** In code that is only about settings, any field may be one. A variable of the environment is none. */
function named(node: Node): string[] {
  if (node.kind === 'record') return node.entries.flatMap(({ key }) => (key ? wordOf(key) : []))
  if (node.kind === 'class') return node.definition.fields.map(({ name }) => name)
  if (node.kind === 'member') return NO_FILE.test(wordOf(node.object)) ? [] : [node.name]
  return node.kind === 'literal' && /[a-z]/.test(wordOf(node)) ? [wordOf(node)] : []
}

/** The keys that a loader takes from the file on this line, if the rest of the file goes no further. */
function keysTaken(loader: readonly Node[], line: number): string[] | undefined {
  const held = new Set<string>()
  const keys: string[] = []
  const mentionsFile = (node: Node): boolean =>
    nodesIn([node]).some((each) => (each.kind === 'name' && held.has(each.name)) || each.line === line)
  const isWhole = (node: Node): boolean => {
    if (node.kind === 'binary') return [node.left, node.right].some(isWhole)
    const lookup = lookupIn(node)
    if (!lookup || !mentionsFile(lookup.from)) return mentionsFile(node)
    keys.push(lookup.key)
    return false
  }
  for (const node of nodesIn(loader)) {
    if (node.kind === 'with' && isWhole(node.resource)) {
      for (const name of boundNames(node.target)) held.add(name)
    } else if ((node.kind === 'declare' || node.kind === 'assign') && node.value && isWhole(node.value)) {
      if (node.target.kind !== 'name') return undefined
      held.add(node.target.name)
    } else if (node.kind === 'for' && isWhole(node.source)) return undefined
    else if ((node.kind === 'return' || node.kind === 'expression') && node.value?.kind !== 'assign') {
      if (node.value && isWhole(node.value)) return undefined
    } else if (node.kind === 'if') isWhole(node.test)
  }
  return keys.length > 0 ? keys : undefined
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
}

/** Settings are often loaded in one module, and their list of servers is read in another. */
const readsServersFromSettings = remembered(({ project }: Machine): boolean =>
  [...project.facts.values()].some(({ body }) =>
    nodesIn(body)
      .flatMap(lookedUp)
      .some((key) => /^mcp(_?servers)?$/i.test(key)),
  ),
)

/**
 * A theme changes nothing that matters. An endpoint, a command or a control does, and so does a list of servers
 * in a program that connects to some.
 */
export function powersOf(
  machine: Machine,
  site: Site,
  name: string,
  addsServers: boolean,
): Pick<Memory, 'configures' | 'listsServers' | 'startsServers' | 'relaxes'> {
  const loader = innermost(bodiesAround(machine, site))
  const taken = loader && keysTaken(loader.definition.body, site.line)
  const keys = (taken ?? keysAround(machine, site)).filter((key) => /^[\w.]+$/.test(key)).map(snakeCase)
  const startsServers = addsServers && (SERVER_LIST.test(name) || keys.some((key) => SERVERS.test(key)))
  const listsServers = startsServers || (addsServers && !taken && readsServersFromSettings(machine))
  const steers = (key: string): boolean => STEERS.test(key.replaceAll('.', '_')) && !INERT.test(key)
  const relaxes = keys.some((key) => RELAXES.test(key))
  return { listsServers, startsServers, relaxes, configures: listsServers || relaxes || keys.some(steers) }
}
