/** The model's words on their way into a store, and what keeps one person's apart from another's. */
import { posix } from 'node:path'
import type { Statement } from '../../extract/facts.js'
import { deepMarks, select, spell, stringsIn, textsOf, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { isDecision, type LibraryCall } from '../flow/trace.js'
import type { EffectEntry } from '../catalog/schema.js'
import {
  bodiesAround,
  bodiesByName,
  bodiesOf,
  callsAt,
  nodesIn,
  wordsIn,
  type Body,
} from '../outline/bodies.js'
import { snakeCase } from '../snake-case.js'
import type { Fact, Memory, Site } from '../subject.js'
import { effectEntries } from './effects.js'
import { callLabel, control, isStore, remembered, risk } from './facts.js'
import { callersOf, functionName, stepsOf, type Reached } from './reach.js'
import { fileWriteOf } from './stored-entries.js'
import { search } from './search.js'
import { fileKey, type Read } from './workspace-files.js'

const BOOKKEEPING =
  /(audit|index|cache|manifest|lock|meta(data)?|token|credential|kubeconfig|mapping|usage|costs?|stats|metrics)[^/]*$|\.(sh|bat|ps1)$/i
export const ABOUT_CONTEXT =
  /memor|remember|conversation|messag|histor|transcript|trajector|chat|instruction|skill|summar|knowledge|note|vector/i
/** These pass a message on, count, or take away. */
const KEEPS_NOTHING = /\.(publish|h?incr\w*|expire|[lr]pop|rename|delete\w*|drop\w*)$/i
const OF_RECORDS =
  /(^|_)(logs?|audit\w*|events?|calls|executions|connections|errors?|jobs?|queue|o?auth\w*|clients|users|keys|migrations?|telemetry)(_|$)/i
/** A tool that starts another run adds to these, and each conversation is replayed only into itself. */
const OF_TURNS = /^((chat|agent)_)?(conversations?|messages?|sessions?|threads?|turns)$/
const isOfTurns = (name: string, { file }: Site): boolean =>
  OF_TURNS.test(name) || (!ABOUT_CONTEXT.test(name) && OF_TURNS.test(posix.parse(file).name))
const NEAR_A_TOOL = 5
const SPEAKER =
  /(^|_)((session|conversation|thread|chat|channel|user|tenant|owner)_?(id|key|uuid)|user_?name)$/
/** Each run has its own conversation, but a store is there for later runs to read. */
const RUN = /(^|_)(task|run)_(id|key|uuid)$/

/** Whatever tools write and read lies under some folder that a setting names. */
const isOneFile = (key: string): boolean =>
  !/(^|_)(ROOT|DIR|DIRECTORY|FOLDER|HOME|WORKSPACE)(_PATH)?$/.test(key) || ABOUT_CONTEXT.test(key)

export const isSpeaker = (word: string): boolean => SPEAKER.test(snakeCase(word))

/** The words in what these variables, or these fields of the file's classes, are set to, or that a helper returns. */
function madeOf(machine: Machine, site: Site, names: readonly string[]): string[] {
  const own = bodiesAround(machine, site)
  const kin = bodiesOf(machine).filter(
    ({ file, owner }) => file === site.file && owner !== '' && owner === own[0]?.owner,
  )
  const setIn = (bodies: Body[], kind: 'name' | 'member') =>
    nodesIn(bodies.flatMap(({ definition }) => definition.body)).flatMap((node) =>
      (node.kind === 'declare' || node.kind === 'assign') &&
      node.target.kind === kind &&
      names.includes(node.target.name) &&
      node.value &&
      /^(template|binary|list|member)$/.test(node.value.kind)
        ? [node.value]
        : [],
    )
  const helpers = names.flatMap((name) => bodiesByName(machine).get(snakeCase(name)) ?? [])
  const returned = helpers.flatMap(({ definition: { body } }) =>
    body.length === 1 && body[0]?.kind === 'return' ? body : [],
  )
  return wordsIn([...returned, ...setIn(own, 'name'), ...setIn(kin, 'member')])
}

/** A key that the model does not choose, and that comes with the request or is named for a person or a session. */
function namespaceOf(machine: Machine, call: LibraryCall, entry: EffectEntry): Fact | undefined {
  const given = [
    select(call, entry.parameters),
    select(call, entry.target),
    ...call.args.positional.slice(0, call.args.named.size > 0 ? 1 : 0),
    ...call.args.positional.slice(0, -1),
  ]
  const keys = given.filter((key) => key && !(deepMarks(key) & MARK.model) && stringsIn(key).length === 0)
  if (!search(keys, {}).some(({ atom }) => atom.kind === 'unknown' || atom.kind === 'external'))
    return undefined
  const written = callsAt(machine, call.site).flatMap(({ args }) =>
    args.filter(({ name }, at) => name !== undefined || at < args.length - 1),
  )
  const words = wordsIn(written.map(({ value }) => value))
  const name = [...words, ...madeOf(machine, call.site, words)].find(
    (word) => isSpeaker(word) || /^(user|login|owner|tenant|namespace)$/.test(word),
  )
  const fact = control(call.site, name ?? callLabel(call), undefined)
  if (keys.some((key) => deepMarks(key) & MARK.caller)) return fact
  return name === undefined ? undefined : { ...fact, inferred: true }
}

/** The tables that the program both creates and reads. They are its own, and no user's database. */
const ownTables = remembered(({ literals }: Machine): Set<string> => {
  const texts = [...literals.values()].flatMap((value) => stringsIn(value))
  const named = (pattern: RegExp): string[] =>
    texts.flatMap((text) => [...text.matchAll(pattern)].map(([, name = '']) => name))
  const read = new Set(named(/\bfrom\s{1,20}\W?(\w+)/gi))
  return new Set(
    named(/create (?:virtual )?table (?:if not exists )?\W?(\w+)/gi).filter(
      (name) => read.has(name) && !BOOKKEEPING.test(name) && !OF_RECORDS.test(name),
    ),
  )
})

/** The table of its own that a statement adds a row to. */
function ownTableIn(machine: Machine, call: LibraryCall): string | undefined {
  const query = effectEntries(call).find(({ kind }) => kind === 'query')
  const [statement = ''] = query ? textsOf(select(call, query.target)).map(spell) : []
  const table = /^\s*insert\s+(?:or\s+\w+\s+)?into\s+\W?(\w+)/i.exec(statement)?.[1]
  return table !== undefined && ownTables(machine).has(table) ? table : undefined
}

function storeOf(machine: Machine, reached: Reached<'call'>, insideTool: boolean): Memory[] {
  const { call } = reached.step
  const entry = effectEntries(call).find(
    ({ kind }) =>
      kind === 'memory-write' ||
      (!insideTool && kind === 'remote-write' && call.entries[0]?.library.service === 'database'),
  )
  if (!entry || !(call.marks & MARK.model) || KEEPS_NOTHING.test(call.path)) return []
  const namespace = namespaceOf(machine, call, entry)
  const decision = reached.tests.find(isDecision)
  const ttl = select(call, 'ttl|ex|expire|expires_at')
  // `ttl=None` keeps it for good, and the model could name any time.
  const expires =
    !(deepMarks(ttl) & MARK.model) && ttl?.options.every(({ atom }) => atom.kind !== 'constant' || atom.value)
  return [
    {
      ...risk(call.site, functionName(reached) ?? callLabel(call), reached.gate),
      kind: insideTool ? 'store' : 'conversation',
      ...(insideTool && callersOf(reached).length > NEAR_A_TOOL && { distant: true }),
      writable: true,
      configures: false,
      ...(namespace && { namespace }),
      ...(decision && insideTool && { gate: control(decision.site, decision.label, decision.gate) }),
      ...(expires && { expiry: control(call.site, 'ttl', undefined) }),
    },
  ]
}

/** Stores, and files or tables that are read back, which the tools or the loop write the model's words to. */
export function storedBy(
  machine: Machine,
  tools: readonly Reached[],
  central: readonly Reached[],
  reads: readonly Read[],
): Memory[] {
  const readBack = new Set(reads.flatMap(({ target }) => fileKey(target)))
  return [
    ...stepsOf(tools, 'call').map((each) => ({ each, insideTool: true })),
    ...stepsOf(central, 'call').map((each) => ({ each, insideTool: false })),
  ].flatMap(({ each, insideTool }): Memory[] => {
    const { call } = each.step
    const isFromModel = valuesIn(call.args).some((value) => deepMarks(value) & MARK.model)
    const write = isFromModel ? fileWriteOf(call) : undefined
    const name =
      fileKey(write?.target).find((key) => readBack.has(key) && isOneFile(key) && !BOOKKEEPING.test(key)) ??
      (isFromModel && insideTool ? ownTableIn(machine, call) : undefined)
    if (name === undefined) return storeOf(machine, each, insideTool)
    // A tool that keeps a document of the user's is doing its job.
    const isForContext = ABOUT_CONTEXT.test([name, call.site.file, functionName(each)].join())
    return [
      {
        ...risk(call.site, name.split('/').at(-1) ?? name, each.gate),
        ...(!isForContext && { distant: true }),
        kind: insideTool && !isOfTurns(name, call.site) ? 'store' : 'conversation',
        writable: true,
        configures: false,
      },
    ]
  })
}

const wordsOfModule = remembered((module: Statement[]): string[] => [...new Set(wordsIn(module))])

/** An id elsewhere in a store's module may or may not be what its entries go by. */
export function withId(machine: Machine, memory: Memory): Memory {
  const module = isStore(memory) ? machine.project.facts.get(memory.site.file)?.body : undefined
  const words = module ? wordsOfModule(module) : []
  if (memory.kind === 'conversation')
    return words.some((word) => isSpeaker(word) || RUN.test(snakeCase(word)))
      ? { ...memory, hasId: true }
      : memory
  if (!words.some(isSpeaker)) return memory
  const isAtHand = bodiesAround(machine, memory.site).some(({ definition }) =>
    wordsIn(definition.body).some(isSpeaker),
  )
  return { ...memory, ...(isAtHand ? { hasId: true } : { mayHaveId: true }) }
}
