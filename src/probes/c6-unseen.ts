/** Why memory cannot be ruled out, though none was followed. */
import { sightingsIn } from '../model/sightings.js'
import { snakeCase } from '../model/snake-case.js'
import type { Memory } from '../model/subject.js'
import { is, isHostShell, type Action } from './effects.js'
import { answer, doubtAbout, doubtBeside, siteKey, type Answer } from './probe.js'
import { localInterpreters, isServer, type View } from './view.js'
import { say } from './words.js'

const RECALLS =
  /^(remember|recall|forget)(_|$)|(^|_)(memories|(add|save|store|search|recall|retrieve|forget)_(\w+_)?memory|memory_(add|save|store|search|recall))$/

/** A tool or a function that is named for memory, though nothing was followed into a store. */
function namedMemory({ subject }: View): Answer | undefined {
  const sign =
    subject.tools.find(({ label }) => RECALLS.test(snakeCase(label))) ?? sightingsIn(subject)?.memory
  if (!sign) return undefined
  const clause = say(
    [sign],
    'may keep or load context in a way that was not followed, so memory cannot be ruled out',
  )
  return { ...answer('unknown', clause, [sign]), concerns: [] }
}

/** A server is started by a host that loads files of its own, and code that runs as the user can write them. */
function lastingCode(view: View): Answer | undefined {
  const shells = isServer(view)
    ? [...view.actions.filter((each) => isHostShell(each) && !each.doubtful), ...localInterpreters(view)]
    : []
  if (shells.length === 0) return undefined
  const clause = say(shells, 'can run the model’s code on the host, and so change what later sessions load')
  return { ...answer('unknown', clause, shells), concerns: [] }
}

/** What an MCP server keeps is that server's to answer for. */
const isRelayed = ({ effect }: Action): boolean => /call_?tool$/i.test(effect.label)

/** A file of the program's own comes back only through a tool that reads files, or code that parses one. */
function isOutput(view: View, { tool, site }: Action): boolean {
  const isFile = view.subject.untraced.some(
    (each) => each.kind === 'file-write' && siteKey(each) === siteKey({ site }),
  )
  return (
    !tool &&
    isFile &&
    !sightingsIn(view.subject)?.readsBack &&
    !view.offered.some((action) => is(action, 'execute', 'file-read'))
  )
}

export const unseenMemory = (view: View): Answer | undefined =>
  doubtAbout(
    view,
    'memory that outlives a run',
    view.offeredSuspects.filter(
      (action) => is(action, 'memory-read', 'memory-write') && !isRelayed(action) && !isOutput(view, action),
    ),
    sightingsIn(view.subject)?.ruledOut?.memory,
  ) ??
  (view.subject.memories.length === 0
    ? (namedMemory(view) ?? lastingCode(view) ?? doubtBeside(view, 'memory'))
    : undefined)

/** A `.env` file that was found says nothing of a store that was only sighted, elsewhere. */
export function unseenStore(view: View): Answer | undefined {
  const named = namedMemory(view)
  const isFound = ({ site }: Memory): boolean => named?.cited[0]?.site.file === site.file
  const { memories } = view.subject
  const onlyDotenv = memories.every((each) => each.kind === 'dotenv' && !isFound(each))
  return unseenMemory(view) ?? (onlyDotenv ? named : undefined)
}

export const ifNoneSeen = (view: View): Answer | undefined =>
  view.subject.memories.length === 0 ? unseenMemory(view) : undefined
