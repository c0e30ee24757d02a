/** Whether memories and conversations are filed under the person whom the run is for. */
import { constantOf, select, stringOf, stringsIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { bodiesAround, callsAt, nodesIn, wordsIn } from '../outline/bodies.js'
import type { Fact, Site, Tool } from '../subject.js'
import { control } from './facts.js'
import { rolesOf, type Reached } from './reach.js'
import { isSpeaker } from './stored.js'

/** The names in a call's arguments, and in what its local variables were made from. */
function wordsGiven(machine: Machine, site: Site): string[] {
  const given = wordsIn(callsAt(machine, site).flatMap(({ args }) => args.map(({ value }) => value)))
  const locals = bodiesAround(machine, site)
    .flatMap(({ definition }) => nodesIn(definition.body))
    .flatMap((node) =>
      node.kind === 'declare' && node.target.kind === 'name' && given.includes(node.target.name) && node.value
        ? wordsIn([node.value])
        : [],
    )
  return [...given, ...locals]
}

/** Some statement reads the table that these words insert into, and asks for nobody's rows in particular. */
function isReadWhole({ literals }: Machine, words: readonly string[]): boolean {
  const table = words.map((word) => /^\s*insert\s+into\s+(\w+)/i.exec(word)?.[1]).find(Boolean)
  return [...literals.values()]
    .flatMap(stringsIn)
    .filter((text) => table !== undefined && /^\s*select\s/i.test(text))
    .map((text) => text.split(/\W+/))
    .some((tokens) => tokens.includes(table ?? '') && !tokens.some(isSpeaker))
}

/** Whatever the tool is called, it adds the model's words to a table of memories. */
export const insertsMemories = (machine: Machine, { effects }: Tool): boolean =>
  effects.some(
    ({ kind, reach, site }) =>
      kind === 'remote-write' &&
      reach !== 'fixed' &&
      wordsGiven(machine, site).some((word) => /^\s*insert\s+into\s+\W?(\w+_)?memor(y|ies)\b/i.test(word)),
  )

/** A tool that sets a time to live on what it stores. */
export function expiryIn({ effects }: Tool): Fact | undefined {
  const timed = effects.find(({ label }) => /\.(p?expire(at)?|p?setex)$/i.test(label))
  return timed && { ...control(timed.site, timed.label, undefined), inferred: true }
}

/** An id among the tool's own arguments is the model's to choose, and keeps nobody apart. */
export function namespaceIn(
  machine: Machine,
  { effects }: Tool,
  ownArguments: readonly string[],
): Fact | undefined {
  const write = effects.find(({ kind, reach }) => kind.endsWith('-write') && reach !== 'fixed')
  if (!write || ownArguments.length === 0 || ownArguments.some(isSpeaker)) return undefined
  const words = wordsGiven(machine, write.site)
  const name = words.find((word) => /^\w+$/.test(word) && isSpeaker(word))
  return name === undefined || isReadWhole(machine, words)
    ? undefined
    : { ...control(write.site, name, undefined), inferred: true }
}

/** Where every run is given the same written thread, so that all of a service's users share one conversation. */
export function sharedThread(reached: readonly Reached[]): Site | undefined {
  const threads = rolesOf(reached, 'run').map(({ call }) =>
    select(call, 'config.configurable.thread_id|1.configurable.thread_id'),
  )
  return threads.every((thread) => thread?.options.length === 1 && stringOf(thread))
    ? constantOf(threads[0])?.site
    : undefined
}
