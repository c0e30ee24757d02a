/** Tools that lie in the package which an app builds its container from. */
import { posix } from 'node:path'
import { rank } from '../flow/gates.js'
import type { Candidate } from '../project/candidates.js'
import { within } from '../project/resolver.js'
import type { Effect, Sandbox, Tool } from '../subject.js'
import { containerVerb, sandboxOfCommand, type Word } from './commands.js'
import { control } from './facts.js'
import { rolesOf, type Reached } from './reach.js'
import { commandOf } from './shapes.js'

const TAKES_NO_VALUE = /^(-[itd]+|--(rm|read-only|init|privileged|interactive|detach|tty))$|=/

/** The first word after `run` that is neither a flag nor a flag's value. */
function imageOf(words: readonly Word[]): string {
  const rest = words.slice(words.findIndex(({ text }) => text === 'run') + 1).map(({ text }) => text)
  const isValue = (before = ''): boolean => before.startsWith('-') && !TAKES_NO_VALUE.test(before)
  const image = rest.find((text, at) => !/^[-*]/.test(text) && !isValue(rest[at - 1])) ?? ''
  return posix.basename(image).replace(/[:@].*/, '')
}

/** The container that the app starts as it ships, from an image that is named for it or was built from the folder. */
function containerOf(
  folder: string,
  { manifests }: Candidate,
  reached: readonly Reached[],
): Sandbox | undefined {
  const commands = rolesOf(reached, 'effects').flatMap(({ call, role, gate }) => {
    const entry = role.find(({ kind }) => kind === 'execute')
    return entry && rank(gate) === 0 ? [{ site: call.site, words: commandOf(call, entry).words }] : []
  })
  const naming = commands.filter(({ words }) =>
    words.some(({ text }) => text.split(/[/:]/).includes(posix.basename(folder)) && /[/.]/.test(text)),
  )
  // The app may also start the package on the host.
  if (naming.some(({ words }) => !containerVerb(words))) return undefined
  const names = [
    ...manifests.flatMap(({ name }) => (name ? posix.basename(name) : [])),
    ...naming.flatMap(({ words }) =>
      words.filter((_, at) => /^(-t|--tag)$/.test(words[at - 1]?.text ?? '')).map((tag) => imageOf([tag])),
    ),
  ]
  const run = commands.find(
    ({ words }) =>
      containerVerb(words) === 'run' && names.some((name) => `${imageOf(words)}-`.startsWith(`${name}-`)),
  )
  return run && sandboxOfCommand(run.words, control(run.site, '', undefined))
}

/** No value is followed into the container, so that the tools run there is inferred. */
export function inContainer(tools: Tool[], app: Candidate, reached: readonly Reached[]): Tool[] {
  const folders = app.workers.filter((folder) => app.imaged?.includes(folder))
  const containers = folders.map((folder) => containerOf(folder, app, reached))
  const placed = (effect: Effect): Effect => {
    const container = containers[folders.findIndex((folder) => within(folder, effect.site.file))]
    return container && effect.kind === 'execute' && !effect.sandboxes.some(({ onByDefault }) => onByDefault)
      ? { ...effect, sandboxes: [{ ...container, inferred: true }] }
      : effect
  }
  return tools.map((tool) => ({ ...tool, effects: tool.effects.map(placed) }))
}
