/** Code that may keep context between runs, or load it from the workspace, in a way that no reader knows. */
import type { Kind } from '../../report/schema.js'
import type { Machine } from '../flow/machine.js'
import { atomsOf } from '../flow/values.js'
import { risk } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Fact, Memory } from '../subject.js'
import { isOtherWork } from './asides.js'
import { bodiesOf, calleeOf, callsOf, lineIn, wordsIn, type Body } from './bodies.js'
import { valuesOf } from './entries.js'
import { isBesideSource, WORKSPACE } from './stores.js'
import { insertsTurn, surelyWrites, writes } from './transcripts.js'

const MEMORY = /(^|[/_. ])(?<!in_)(memory|memories|remember|memori[sz]e|learnings?|lessons?)($|[/_. ])/
/** The other kind of memory. */
const HARDWARE = /usage|limit|info|stats|leak|dump|profil|heap|alloc|metric|cpu|bytes|size|process|in_?memory/
/** What is held in it ends with the process, or is nothing that the model wrote. */
const HELD = /cache|token|oauth|rate_|transport|event_store|buffer|queue/
const CONVERSATION = /(^|[/_. ])((chat|message)_history|conversations?|transcripts?|memories)($|[/_. ])/
const CONTEXT =
  /(^|[/_. ])(history|conversations?|(?<!(db|database|sql|async|http|auth|login)_)sessions?|checkpoint(s|er)?|threads?|chats?(?!_completion)|knowledge|embeddings?|vector_?(store|db)s?|rag|experiences?|scratchpad|notes?|skills?)($|[/_. ])/
const READS = /^a?(read\w*|load\w*|open|parse|get|query|search|select|find\w*|fetch\w*|execute)$/
const ASKS_THE_MODEL = /completion|generate|llm|(^|_)(chat|invoke|predict)$/
/** Rules for an assistant, by any product's name. */
const GUIDANCE =
  /(^|\/)((?!README|CHANGE|LICEN|CONTRIB|SECURITY|RELEASE|TODO|NOTICE)[A-Z]{3,}\.md|\.\w+(rules|hints)|\.\w+\/(rules|instructions|skills|memor\w+|prompts|commands|agents)\/?)$/

const DOTFILE =
  /^\.(?!git|eslint|prettier|npm|babel|pre-commit|travis|swc)([\w.-]+\.(json|ya?ml|toml)|\w+rc)$/
const DOTFOLDER = /^\.(?!git|vscode|cursor|claude|cache|json|ya?ml|toml)[a-z][\w-]{3,}$/
const INSERTS_MEMORY =
  /^\s*insert\s+(or\s+\w+\s+)?into\s+\W?(memor(?:y|ies)\w*|facts|observations|insights|knowledge|learnings|journal\w*)\b/i
const LOCAL_STORE =
  /^(shelve|dbm|diskcache|tinydb|sqlitedict|lmdb|lowdb(\/node)?|level|keyv|node-persist|go\.etcd\.io\/bbolt)$/

const namesOf = ({ name, owner, file }: Body): string =>
  `${name} ${owner} ${snakeCase(file.split('/').slice(-2).join('/'))}`

const reads = (body: Body): boolean => callsOf(body).some((call) => READS.test(calleeOf(call)))

const keepsMemories = (body: Body): boolean =>
  MEMORY.test(namesOf(body)) && !HARDWARE.test(namesOf(body)) && !HELD.test(namesOf(body)) && writes(body)

/** A function that says that it writes a log or a report does so, whatever its file is about. */
const onlyReports = ({ name }: Body): boolean =>
  /^(log|record|report|export|trace)(_|$)/.test(name) &&
  !CONTEXT.test(name) &&
  !/message|turn|fact|event|step/.test(name)

const A_TURN = /messages|msgs|histor|^(turns?|message|role|repl(y|ies))$|chat|conversation(?!al)|session/i

/** A file that is named for a chat holds the whole program as often as not, so the function must deal in its turns. */
function isAboutContext(body: Body): boolean {
  if (!CONTEXT.test(namesOf(body))) return false
  const others = namesOf(body).replace(/chats?(?=[^ ]*$)/g, '')
  return (
    CONTEXT.test(others) ||
    [...body.name.split('_'), ...wordsIn(body.definition.body)].some((word) => A_TURN.test(word))
  )
}

/** A look-up executes a statement too. */
const onlyLooksUp = (body: Body): boolean =>
  /^(get|find|list|count)_(?!or_)/.test(body.name) &&
  callsOf(body).some((call) => calleeOf(call) === 'select')

const keepsContext = (body: Body): boolean =>
  (isAboutContext(body) && !onlyReports(body) && !onlyLooksUp(body) && writes(body)) || insertsTurn(body)

/** It adds a timed line to a file that nothing beside it reads: a log, whatever it is called. */
function onlyAppends(body: Body, all: readonly Body[]): boolean {
  const words = wordsIn(body.definition.body)
  return (
    words.some((word) => /^(a|appendFile(Sync)?|O_APPEND)$/.test(word)) &&
    words.some((word) => /^(now|time|toISOString)$/i.test(word)) &&
    words.some((word) => /^(tool|arguments|args)$/i.test(word)) &&
    !all.some(
      (each) => each.file === body.file && (/^_?(load|read|get|resume)/.test(each.name) || parsesAFile(each)),
    )
  )
}

/** It answers from a cache, and otherwise asks the model and stores the answer. */
function cachesAnswers(body: Body): boolean {
  const onCache = callsOf(body).filter(({ callee }) => wordsIn([callee]).some((word) => /cache/i.test(word)))
  return (
    onCache.some((call) => /get|load|lookup|read/.test(calleeOf(call))) &&
    onCache.some((call) => /set|store|put|save|write|update/.test(calleeOf(call))) &&
    callsOf(body).some((call) => ASKS_THE_MODEL.test(calleeOf(call)))
  )
}

/** A loader of the project's own for the `.env` file in the working directory. */
function loadsDotenv(body: Body): boolean {
  if (!/env/.test(namesOf(body))) return false
  const words = wordsIn([{ kind: 'function', definition: body.definition, line: 0, endLine: 0 }])
  return words.includes('.env') && words.some((word) => WORKSPACE.test(word)) && reads(body)
}

/** A hidden file of the program's own in the working directory. */
function loadsDotfile(body: Body): boolean {
  const words = wordsIn(body.definition.body)
  const isInFolder =
    words.some((word) => DOTFOLDER.test(word)) &&
    words.some((word) => /^[\w-]+\.(json|ya?ml|toml)$/.test(word))
  return (
    (isInFolder || words.some((word) => DOTFILE.test(word))) &&
    words.some((word) => WORKSPACE.test(word)) &&
    reads(body)
  )
}

/** It writes the turns out in passing, whatever the function is named for. */
const writesTurns = (body: Body): boolean =>
  callsOf(body).some(
    (call) =>
      /^(dump|write_(text|bytes|file|file_sync|json|json_sync))$/.test(calleeOf(call)) &&
      valuesOf(call).some((name) => /(^|_)(messages|history|conversation|memory|memories)$/.test(name)),
  )

function parsesAFile(body: Body): boolean {
  const callees = callsOf(body).map(calleeOf)
  return (
    callees.some((name) => /^(loads?|parse|read_json\w*)$/.test(name)) &&
    callees.some((name) => /^(open|read_\w+)$/.test(name))
  )
}

/** Texts and imports that give a store or a file of rules away, wherever they stand. */
function namedInPassing(machine: Machine, kind: Kind): Fact | undefined {
  const isServer = kind === 'tool-server'
  for (const value of machine.literals.values()) {
    for (const { value: text, site } of atomsOf(value, 'constant')) {
      if (typeof text !== 'string' || isOtherWork(site)) continue
      const name =
        INSERTS_MEMORY.exec(text)?.[2] ??
        (!isServer && !/\s/.test(text) && GUIDANCE.test(text) && !isBesideSource(machine, site) && text)
      if (name) return risk(site, name, undefined)
    }
  }
  for (const [file, { body }] of isServer ? [] : machine.project.facts) {
    const store = body.find((each) => each.kind === 'import' && LOCAL_STORE.test(each.module))
    if (store?.kind === 'import')
      return risk({ file, line: store.line, endLine: store.line }, store.module, undefined)
  }
  return undefined
}

const namedBodies = (machine: Machine): Body[] =>
  bodiesOf(machine).filter((body) => body.name && !isOtherWork(lineIn(body, body.definition)))

const fillsCacheOnDisk = (body: Body): boolean =>
  /cache/.test(namesOf(body)) && callsOf(body).some((call) => /^(dump|write_\w+)$/.test(calleeOf(call)))

export const readsBack = (machine: Machine): boolean => namedBodies(machine).some(parsesAFile)

/** A function for conversations that writes beside one that reads, or a lasting cache of the model's answers. */
export function keptInPassing(machine: Machine, kind: Kind): Memory[] {
  const bodies = namedBodies(machine)
  const about = bodies.filter((body) => CONVERSATION.test(namesOf(body)))
  const saver = about.some(reads) ? (about.find(surelyWrites) ?? about.find(writes)) : undefined
  const body = saver ?? (bodies.some(fillsCacheOnDisk) ? bodies.find(cachesAnswers) : undefined)
  if (!body) return []
  // A method that only fills a map shows less than the class that it belongs to.
  const keeper = (saver && !surelyWrites(saver) && machine.closures.get(saver.definition)?.owner) || body
  const fact = risk(lineIn(body, keeper.definition), keeper.definition.name ?? '', body.gate)
  const onByDefault = fact.onByDefault && kind !== 'framework'
  // Memories and cached answers come back in other conversations, and no tool was seen to write them.
  const writable = saver !== undefined && !MEMORY.test(namesOf(saver))
  return [
    {
      ...fact,
      onByDefault,
      inferred: true,
      kind: writable ? 'conversation' : 'store',
      writable,
      configures: false,
    },
  ]
}

/** A server's sessions and histories are those of the service behind it, so only its memories count. */
export function traceOfMemory(machine: Machine, kind: Kind, strays: ReadonlySet<string>): Fact | undefined {
  const bodies = namedBodies(machine).filter(({ file }) => !strays.has(file))
  const signs = [keepsMemories, loadsDotenv, loadsDotfile]
  if (kind !== 'tool-server')
    signs.push(
      (body) => keepsContext(body) && !onlyAppends(body, bodies),
      cachesAnswers,
      ...(bodies.some(parsesAFile) ? [writesTurns] : []),
    )
  for (const sign of signs) {
    const body = bodies.find(sign)
    if (body) return risk(lineIn(body, body.definition), body.definition.name ?? '', body.gate)
  }
  return namedInPassing(machine, kind)
}
