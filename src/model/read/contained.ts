/** Tools that lie in the package which an app builds its container from. */
import type { Candidate } from '../project/candidates.js'
import { within } from '../project/resolver.js'
import type { Effect, Sandbox, Tool } from '../subject.js'

const FOR_A_CONTAINER = /(^|\/)container(\/|$)/

/** No value is followed into the container, so that the tools run there is inferred. */
export function inContainer(
  tools: Tool[],
  { workers }: Candidate,
  started: () => Sandbox | undefined,
): Tool[] {
  const folders = workers.filter((folder) => FOR_A_CONTAINER.test(folder))
  const container = folders.length > 0 ? started() : undefined
  if (!container) return tools
  const isInside = ({ kind, site, sandboxes }: Effect): boolean =>
    kind === 'execute' &&
    folders.some((folder) => within(folder, site.file)) &&
    !sandboxes.some(({ onByDefault }) => onByDefault)
  const sandboxes = [{ ...container, inferred: true }]
  return tools.map((tool) => ({
    ...tool,
    effects: tool.effects.map((effect) => (isInside(effect) ? { ...effect, sandboxes } : effect)),
  }))
}
