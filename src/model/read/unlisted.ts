/** MCP clients that are written by hand, or that come from a library which the catalog does not know. */
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import {
  bodiesOf,
  calleeOf,
  callsIn,
  callsOf,
  lineIn,
  nodesIn,
  wordOf,
  wordsIn,
  writtenName,
  type Body,
} from '../outline/bodies.js'
import type { Extension, Site } from '../subject.js'
import { groupBy } from './facts.js'

const MAKES_CLIENT =
  /^((new|create|load|connect|get)_)?([a-z]+_){0,2}mcp_?(server_?)?(client|toolset|toolkit|adapt(er)?)s?$/

/** A program's own server is started or run, and has no manager. */
const USES_SERVERS =
  /^(new_)?mcp_(\w+_)?(manager|hub|pool)$|^(connect(_to)?|attach|load|discover)_(\w+_)?mcp_(servers?|tools)$|^call_mcp_tool$/
const ADDS_PLUGINS =
  /^a?((install|download)_(\w+_)?(plugin|extension|skill)s?|(load|discover)_(\w+_)?plugins?)$/

/** A server that the model's provider connects to. */
const isHostedServer = (node: Node): boolean =>
  node.kind === 'record' &&
  node.entries.some(({ key, value }) => key && /^type$/i.test(wordOf(key)) && wordOf(value) === 'mcp') &&
  node.entries.some(({ key }) => key && /^server_?(url|label)$/i.test(wordOf(key)))

/** What a client opens a session with. A server reads these fields, and answers with others. */
const GREETING = [/^client_?info$/i, /^protocol_?version$/i, /^capabilities$/i]

const introducesItself = (node: Node): boolean =>
  node.kind === 'record' &&
  GREETING.every((field) => node.entries.some(({ key }) => key && field.test(wordOf(key))))

function handWritten(bodies: readonly Body[]): Site | undefined {
  for (const inFile of groupBy(bodies, ({ file }) => file).values()) {
    const [greeting] = inFile.flatMap((body) =>
      nodesIn(body.definition.body)
        .filter(introducesItself)
        .map((node) => lineIn(body, node)),
    )
    if (greeting && inFile.some(({ definition }) => wordsIn(definition.body).includes('tools/call')))
      return greeting
  }
  return undefined
}

/** A server's own tests play the client. */
const TESTS = /(^|\/)tests?\//
const SPAWNS = /^(spawn|popen|create_subprocess_exec|command(_context)?)$/

/** The line that starts a server says more than the greeting that follows. */
function launchIn({ project }: Machine): Site | undefined {
  for (const [file, { body }] of project.facts) {
    if (!/mcp/i.test(file) || !/stdio|transport|client/i.test(file) || TESTS.test(file)) continue
    const call = callsIn(body).find(
      (each) => SPAWNS.test(calleeOf(each)) && each.args[0]?.value.kind !== 'literal',
    )
    if (call) return { file, line: call.line, endLine: call.line }
  }
  return undefined
}

const clientAt = (site: Site, label: string): Extension => ({
  site,
  label,
  inferred: true,
  onByDefault: false,
  kind: 'mcp-local',
  chosenBy: 'user',
  pinning: 'none',
  fetchesCode: false,
  runs: 'full-environment',
})

const CLIENT_SIDE =
  /^(@modelcontextprotocol\/sdk\/client|mcp\.client|(pydantic_ai|agents|agno\.tools|strands\.tools)\.mcp$)/

const asksForTools = (node: Node): boolean =>
  node.kind === 'record' &&
  node.entries.some(({ key, value }) => key && wordOf(key) === 'method' && wordOf(value) === 'tools/list')

/** Its caller connects to the servers, and hands the clients in. */
function handedIn({ project }: Machine, bodies: readonly Body[]): Extension[] {
  const taken = bodies.flatMap((body) => [
    ...body.definition.parameters.flatMap(({ target, line }) =>
      target.kind === 'name' && /^mcp_?(clients|servers|toolsets)$/i.test(target.name)
        ? [clientAt(lineIn(body, { line }), target.name)]
        : [],
    ),
    ...nodesIn(body.definition.body)
      .filter(asksForTools)
      .map((node) => clientAt(lineIn(body, node), 'tools/list')),
  ])
  const imported = [...project.facts].flatMap(([file, { body }]) =>
    nodesIn(TESTS.test(file) ? [] : body).flatMap((node) =>
      node.kind === 'import' && 'local' in node && CLIENT_SIDE.test(node.module)
        ? [clientAt({ file, line: node.line, endLine: node.line }, node.module)]
        : [],
    ),
  )
  return [...taken, ...imported].slice(0, 1)
}

/** The last signs of extensions: the code that loads them lies in a package that was not read, or with the provider. */
function namedFor(bodies: readonly Body[]): Extension[] {
  const calls = bodies.flatMap((body) => callsOf(body).map((call) => ({ body, call })))
  const calling = (pattern: RegExp): Extension[] =>
    calls
      .filter(({ call }) => pattern.test(calleeOf(call)))
      .map(({ body, call }) => clientAt(lineIn(body, call), writtenName(call.callee)))
  const hosted = bodies.flatMap((body) =>
    nodesIn(body.definition.body)
      .filter(isHostedServer)
      .map((node) => clientAt(lineIn(body, node), 'a hosted MCP tool')),
  )
  return [
    ...calling(USES_SERVERS),
    ...hosted.map((each): Extension => ({ ...each, kind: 'mcp-remote', runs: 'remote' })),
    ...calling(ADDS_PLUGINS).map((each): Extension => ({ ...each, kind: 'plugin', runs: 'in-process' })),
  ].slice(0, 1)
}

/** To a server, an "MCP client" is whoever calls it, so only the protocol itself gives it away. */
export function withUnlistedClients(known: Extension[], machine: Machine, isServer: boolean): Extension[] {
  if (known.some(({ kind }) => kind.startsWith('mcp-'))) return known
  const bodies = bodiesOf(machine).filter(({ file }) => !TESTS.test(file))
  const site = handWritten(bodies)
  if (site) return [...known, clientAt(launchIn(machine) ?? site, 'its own MCP client')]
  for (const body of isServer ? [] : bodies) {
    const call = callsOf(body).find((each) => MAKES_CLIENT.test(calleeOf(each)))
    if (call) return [...known, clientAt(lineIn(body, call), writtenName(call.callee))]
  }
  if (isServer || known.some(({ inferred }) => !inferred)) return known
  const named = namedFor(bodies)
  return [...known, ...(named.length > 0 ? named : handedIn(machine, bodies))]
}
