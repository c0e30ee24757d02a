/** The MCP servers that come with an agent, whose tools it has only once something connects it to them. */
import { riskIsOn, settingGate } from '../flow/gates.js'
import { select } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import type { Extension } from '../subject.js'
import type { Declaration } from './declarations.js'
import { rolesOf, type Reached } from './reach.js'
import { waitingFor } from './switches.js'
import type { TracedTool } from './tools.js'

/** Beside the agent's own tools, those of a server that nothing launches are there for other programs. */
export function withUnservedOff(
  { project }: Machine,
  tools: TracedTool[],
  extensions: readonly Extension[],
  reached: readonly Reached[],
): TracedTool[] {
  // Another product's agent reads its servers from settings that were not followed.
  const mayConnect =
    extensions.some(({ kind, onByDefault }) => kind.startsWith('mcp-') && onByDefault) ||
    rolesOf(reached, 'agent').some(
      ({ role, entry, gate }) => riskIsOn(gate) && (role.separate || entry.library.language === 'command'),
    )
  const hasOwn = tools.some(({ declaration: { servedIn, implied, step } }) => !servedIn && !implied && !step)
  if (mayConnect || !hasOwn) return tools
  const files = new Set(tools.flatMap(({ declaration }) => declaration.servedIn ?? []))
  const makers = new Set(files.size > 0 ? rolesOf(reached, 'server').map(({ call }) => call.site.file) : [])
  const launched = new Set([...makers].filter((file) => project.mayBeLaunched(file)))
  return tools.map((tool) => {
    const { servedIn, site } = tool.declaration
    const isOff = servedIn && (makers.has(servedIn) ? !launched.has(servedIn) : launched.size === 0)
    return isOff ? waitingFor(tool, settingGate({ name: 'servers', source: 'config', site })) : tool
  })
}

/** An agent may offer itself to others as a tool. That one runs the agent, and is none of its own. */
export function servesTheAgent(
  { site }: Declaration,
  reached: readonly Reached[],
  wired: readonly Reached[],
): boolean {
  return (
    rolesOf(reached, 'model').some(({ call, role, loops }) => loops.length > 0 && select(call, role.tools)) &&
    rolesOf(wired, 'server').some(({ call }) => call.site.file === site.file)
  )
}
