/** Functions that store what the agent did, where the way from the loop to them was lost. */
import { riskIsOn } from '../flow/gates.js'
import type { Machine } from '../flow/machine.js'
import { snakeCase } from '../snake-case.js'
import { isAmongTools, isOfSubAgent, isOtherWork, isSideline } from './asides.js'
import { bodiesOf, lineIn, calleeOf, callsOf, wordsIn, writtenName, type Body, type Call } from './bodies.js'
import { keysOf } from './entries.js'
import { followsFailure } from './mishaps.js'

const TURNS =
  '((chat|message|conversation)_history|messages?|transcripts?|trajectory|conversations?|chat_records?)'
/** These may as well be a title and a date. */
const HOLDERS = '(sessions?|interaction|chat|history)'
const STEPS =
  '((agent_|run_|workflow_)(step|task|event|execution|record)|(step|task|run)_(record|log)|step|task)'

const saves = (what: string): RegExp =>
  new RegExp(`^a?(save|persist|store|append|write|record|insert)_(\\w+_)?${what}(_log)?$`)
const keeps = (what: string): RegExp =>
  new RegExp(`(^|_)${what}_(store|storage|manager|logger|recorder|writer|repo(sitory)?|service|dao|crud)$`)

const [SAVES_TURNS, SAVES_HOLDER] = [saves(TURNS), saves(HOLDERS)]
const [KEEPS_TURNS, KEEPS_HOLDER] = [keeps(TURNS), keeps(HOLDERS)]
const SAVES =
  /^a?((save|persist|append|record|insert)(_(unlocked|sync|async|all|batch))?|(create|add)_message)$/
const CREATES = /^a?(create|add|insert)(_message)?$/
const MENTIONS_TURNS = /(^|_)(messages|role|turns|events|trajectory)(_|$)/
const SAVES_STEP = new RegExp(`^a?(create|save|insert|record|persist)_${STEPS}$`)
const OF_THE_AGENT = /(^|[/_.])(agent|run|execution)s?([/_.]|$)/
/** Calls that put something on disk or in a database. */
const WRITES =
  /^(a?(write|append)_?(file|text|lines|json\w*)\w*|a?write|dump|a?commit|a?save|a?create(_message)?|insert\w*|upsert|exec(ute)?(_context|many)?|[hr]?set|[lr]push|put)$/
const WRITES_A_ROW = /^(a?commit|a?save|insert\w*|upsert)$/

/** A list has an `insert` too, which takes a position and an item. */
const insertsInList = ({ callee, args }: Call): boolean =>
  writtenName(callee) === 'insert' &&
  args.length === 2 &&
  !wordsIn(args.slice(0, 1).map(({ value }) => value)).some((word) => /table|collection/i.test(word))

const makesASet = ({ callee }: Call): boolean => callee.kind === 'name' && callee.name === 'set'

const WIRE = /(^|_)(std(in|out|err)|(web_?)?socket|sock|ws|pipe|queue|res|response|terminal|console)$/
const ON_SCREEN = /^insert_(widget|layout|before|after|adjacent\w*|(plain_)?text|html|tab|child\w*)$/

/** What goes down a pipe or onto the screen is not kept. */
const isPassedOn = (call: Call): boolean =>
  ON_SCREEN.test(calleeOf(call)) ||
  (call.callee.kind === 'member' && WIRE.test(snakeCase(writtenName(call.callee.object))))

const calls = (body: Body, callee: RegExp, isLeftOut?: (call: Call) => boolean): boolean =>
  callsOf(body).some(
    (call) =>
      callee.test(calleeOf(call)) &&
      !isLeftOut?.(call) &&
      !isPassedOn(call) &&
      !(body.file.endsWith('.py') && (insertsInList(call) || makesASet(call))),
  )

export const writes = (body: Body): boolean => calls(body, WRITES)

const A_STORE =
  /redis|valkey|disk|storage|database|bucket|bolt|level|idb|(^|_)(db|kv|tx|txn|client|table|ref|doc|pipe(line)?|(global|workspace)_state)(_|$)/

/** Maps, queues and flags have `set` and `put` too. */
const mayStayInMemory = (call: Call): boolean =>
  /^(set|put)$/.test(calleeOf(call)) && !wordsIn([call.callee]).some((word) => A_STORE.test(snakeCase(word)))

export const surelyWrites = (body: Body): boolean => calls(body, WRITES, mayStayInMemory)

const TABLE_OF_TURNS = /^((chat|agent|conversation)_)?messages?(_table)?$/
const DATABASE = /^(db|database|prisma|tx|trx|supabase|objects)$/
const INSERT_OF_TURN = /^\s*insert\s+(or\s+\w+\s+)?into\s+\W?((chat|agent|conversation)_)?messages?\b/i

/** A new row in a table of messages. A model's client has `messages.create` too, so it must be a database's. */
function addsRow(call: Call): boolean {
  if (wordsIn(call.args.slice(0, 2).map(({ value }) => value)).some((word) => INSERT_OF_TURN.test(word)))
    return true
  if (!/^a?(insert(_one|_many)?|create(_many)?)$/.test(calleeOf(call))) return false
  const [table] = call.args.flatMap(({ value }) => (value.kind === 'name' ? [value] : []))
  const words = wordsIn([call.callee, ...(table && calleeOf(call) === 'insert' ? [table] : [])]).map(
    snakeCase,
  )
  return words.some((word) => DATABASE.test(word)) && words.some((word) => TABLE_OF_TURNS.test(word))
}

export const insertsTurn = (body: Body): boolean => callsOf(body).some(addsRow)

/** The line that adds the row, where a function does much else. */
export const savedAt = (body: Body): { line: number } => callsOf(body).find(addsRow) ?? body.definition

/** A protocol's messages are written to a connection. */
const OF_A_PROTOCOL = /(^|[/_.-])(transports?|protocol|lsp|(json)?rpc|codec|framing|wire)([/_.-]|$)/

const savesTurns = ({ name, owner, file }: Body): boolean =>
  (SAVES_TURNS.test(name) && !(name.startsWith('write') && OF_A_PROTOCOL.test(file))) ||
  (KEEPS_TURNS.test(owner) && SAVES.test(name))

const createsMessage = ({ name, owner, file }: Body): boolean =>
  CREATES.test(name) &&
  (/^(messages?|trajectory)_(repo|dao|store|service)/.test(owner) || /(^|\/)messages?\.\w+$/.test(file))

const savesHolderOfTurns = ({ name, owner, definition }: Body): boolean =>
  (SAVES_HOLDER.test(name) || (KEEPS_HOLDER.test(owner) && SAVES.test(name))) &&
  wordsIn(definition.body).some((word) => MENTIONS_TURNS.test(snakeCase(word)))

const insertsAnswer = (body: Body): boolean =>
  body.name !== '' &&
  insertsTurn(body) &&
  wordsIn(body.definition.body).some((word) => /assistant|^(role|answer)$/i.test(word))

/** With no turn in sight, any other sort of session may be a login, or a pointer to one that is kept elsewhere. */
const SAVES_SESSION =
  /^a?(save|persist|store|write)_((chat|agent|current)_)?(session|interaction|chat)(_log)?$/

const savesSession = (body: Body): boolean =>
  SAVES_SESSION.test(body.name) &&
  !wordsIn(body.definition.body).some((word) => /cookie|(access|refresh)_?token/i.test(word))

const SAVES_A_DIGEST = /summar|compact/
const IN_MEMORY = /(^|_)in_memory_/

/** It adds one turn, or forces its writes to disk, so little is lost in a crash. */
export const savesAsItGoes = (body: Body): boolean =>
  createsMessage(body) ||
  /^a?(append|insert|save|persist)_message$/.test(body.name) ||
  calls(body, /^fsync(_sync)?$/)

/** It is one tool's, or is named for something that is kept beside the conversation, or for one side of it. */
export const savesAnAside = (name: string, file: string): boolean =>
  [isAmongTools, isSideline].some((lies) => lies({ file, line: 1, endLine: 1 })) ||
  /summar|compact|compress|archiv|export|backup|memor(y|ies)|review|(^|_)(user|human|system)_(message|turn)/.test(
    snakeCase(`${name} ${file.split('/').slice(-2).join(' ')}`),
  )

export const onFirst = (bodies: Body[]): Body[] =>
  bodies
    .sort(
      (first, second) =>
        Number(riskIsOn(second.gate)) - Number(riskIsOn(first.gate)) ||
        Number(savesAnAside(first.name, first.file)) - Number(savesAnAside(second.name, second.file)),
    )
    .slice(0, 1)

/** The function that saves the conversation. One that is named for the turns is surer than one for a session. */
export const conversationSavers = (machine: Machine): Body[] =>
  onFirst(
    [savesTurns, savesHolderOfTurns, createsMessage, insertsAnswer, savesSession].flatMap((fits) =>
      bodiesOf(machine).filter(
        (body) =>
          fits(body) &&
          surelyWrites(body) &&
          !IN_MEMORY.test(body.owner) &&
          !SAVES_A_DIGEST.test(body.name) &&
          !isOfSubAgent(lineIn(body, body.definition)) &&
          !isOtherWork(lineIn(body, body.definition)),
      ),
    ),
  )

const APPENDS_EVENT = /^_?a?(append|record|persist|write|store|insert)_(\w+_)?(event|journal_entry)s?$/
const KEEPS_EVENTS =
  /(^|_)(event|journal|turn|run|trace|activity)_?(log|logger|store|journal|writer|recorder)$/
const APPENDS = /^a?(append|record|write|log)(_\w+)?$/
const OF_A_RUN = /session|journal|transcript|rollout|turn|run|event_?(log|store)/i
const OTHER_EVENTS = /ingest|index(er|ing)|webhook|billing|analytics|calendar|migration/i
const TOOL_EVENT =
  /^(\w+[._])?tool[._:-]?(call|use|exec\w*)?[._:-]?(start(ed)?|end|result|completed|finished)(_?event)?$/i

const appendsEvent = (body: Body): boolean =>
  (APPENDS_EVENT.test(body.name) || (KEEPS_EVENTS.test(body.owner) && APPENDS.test(body.name))) &&
  OF_A_RUN.test(`${body.owner} ${body.file}`) &&
  (surelyWrites(body) || calls(body, /^_?(write|append)_(entry|record|line)$/) || callsOf(body).some(tableOf))

/** A plain table of events may be a calendar's, unless it is the agent's own. */
const insertsEvent = (body: Body): boolean =>
  APPENDS.test(body.name) &&
  /agent|session|run/i.test(`${body.owner} ${body.file}`) &&
  callsOf(body).some((call) => /^((agent|run|session|execution)_)?events$/.test(tableOf(call)))

/** The function that adds each event of a run to a lasting log, in a program that has events for its tool calls. */
export function eventSavers(machine: Machine): Body[] {
  const savers = bodiesOf(machine).filter(
    (body) =>
      (appendsEvent(body) || insertsEvent(body)) &&
      !isOtherWork(lineIn(body, body.definition)) &&
      !OTHER_EVENTS.test(`${body.owner}/${body.file.split('/').at(-1) ?? ''}`),
  )
  const hasToolEvents = ({ definition }: Body): boolean =>
    wordsIn(definition.body).some((word) => TOOL_EVENT.test(word))
  return savers.length > 0 && bodiesOf(machine).some(hasToolEvents) ? onFirst(savers) : []
}

const ADDS_ENTRY = /^a?((add|create|insert|save|write)_(\w+_)?log|insert(_one)?)$/
const ENTRY_OF_A_CALL = [/^(tool|function)_name$/, /^(tool_)?(args|arguments|input|params|parameters)$/]

const INSERTS_INTO = /^\s*insert\s+(?:or\s+\w+\s+)?into\s+\W?(\w+)/i

/** The table that a call adds a row to, by a statement or by the table's name. */
export function tableOf(call: Call): string {
  const [first = ''] = wordsIn(call.args.slice(0, 1).map(({ value }) => value))
  const byName =
    /^insert(_into)?$/.test(calleeOf(call)) && wordsIn([call.callee]).some((word) => DATABASE.test(word))
  return snakeCase(INSERTS_INTO.exec(first)?.[1] ?? (byName ? first : ''))
}

const insertsCall = ({ name }: Body, call: Call): boolean =>
  /^tool_(call|execution|invocation)s?$/.test(tableOf(call)) ||
  (name.includes('tool_call') && /(^|_)events$/.test(tableOf(call)))

/** An entry with a tool's name and arguments, which is handed to a log's store or committed to a database. */
export function callEntry(body: Body): Call | undefined {
  const commits = calls(body, /^a?commit$/)
  return (
    callsOf(body).find((call) => insertsCall(body, call)) ??
    callsOf(body).find(
      (call) =>
        (ADDS_ENTRY.test(calleeOf(call)) ||
          (commits && /^[A-Z]\w*(Event|Log|Call|Execution)$/.test(writtenName(call.callee)))) &&
        ENTRY_OF_A_CALL.every((field) => keysOf(call).some((key) => field.test(key))) &&
        !followsFailure(body.definition, call.line),
    )
  )
}

/** The function that adds a row to a database for each step of a run. */
export const stepSavers = (machine: Machine): Body[] =>
  onFirst(
    bodiesOf(machine).filter(
      (body) =>
        SAVES_STEP.test(body.name) &&
        OF_THE_AGENT.test(`${body.file}/${body.owner}`) &&
        !/tool/.test(body.file) &&
        calls(body, WRITES_A_ROW),
    ),
  )
