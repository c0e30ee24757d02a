/** Where tool calls are written down. */
import { callsBehind, deepMarks, select, spell, textsOf, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { type Invocation, type LibraryCall } from '../flow/trace.js'
import { atomsOf, type Value } from '../flow/values.js'
import { inferredControl } from '../outline/bodies.js'
import { transcriptSavers } from '../outline/stores.js'
import type { AuditRecord } from '../subject.js'
import { effectEntries } from './effects.js'
import { callLabel, control, distinct, firstLine, siteKey } from './facts.js'
import { callersOf, eachCall, functionName, stepsOf, type Reached, type Role } from './reach.js'
import { keysIn, wordsIn } from './search.js'

const STATUS = /status|error|exit|^ok$|success|outcome|result|observation/i
const ACTOR = /^(user(_?(id|name|email))?|actor|approver|approved_?by|login|principal|caller|client_?id)$/i
/** Past this many, the fields belong to some large object that happens to be at hand. */
const MAX_RECORD_FIELDS = 24
const CORRELATION = /(run|session|trace|request|thread|correlation|call)_?id/i
const TURN = /^(role|tool_?calls|observation|messages|history|trajectory)$/i
const ON_FAILURE =
  /^(?!.*console\.error$).*\.(warn|warning|error|exception|critical|fatal)(f|ln|w|Context)?$/i
const ABOUT_A_CALL = /tool|action|command|exec|function|step|respon/i
const WRITES = /\.(write|writelines|dump|write_text|writerow)$/

export interface FileWrite {
  call: LibraryCall
  target: Value | undefined
  appends: boolean
}

/** A write to a file that the code names, whether in one call or through a handle. */
export function fileWriteOf(call: LibraryCall): FileWrite | undefined {
  const handles = [call.receiver, ...call.args.positional].flatMap((value) =>
    atomsOf(value, 'external').flatMap(callsBehind),
  )
  for (const opener of [call, ...(WRITES.test(call.path) ? handles : [])]) {
    const entry = effectEntries(opener).find(
      ({ kind }) => kind === 'file-write' || (kind === 'open' && opener !== call),
    )
    if (!entry) continue
    const target = select(opener, entry.target)
    const appends =
      /append/i.test(opener.path) ||
      textsOf(select(opener, entry.mode ?? 'flags')).some((mode) => spell(mode).startsWith('a'))
    return deepMarks(target) & MARK.model && !(deepMarks(target) & MARK.hashed)
      ? undefined
      : { call: opener, target, appends }
  }
  return undefined
}

function destinationOf(target: Value | undefined): AuditRecord['destination'] {
  const marks = deepMarks(target)
  const relative = textsOf(target).some((parts) => /^[\w.]/.test(spell(parts)))
  return marks & MARK.cwd || (relative && !(marks & (MARK.home | MARK.temp | MARK['own-folder'])))
    ? 'workspace'
    : 'local-file'
}

function recordOf(reached: Reached<'call'>, central: boolean): AuditRecord | undefined {
  const { call } = reached.step
  if (!(call.marks & MARK.model)) return undefined
  const level = call.entries.find(({ log }) => log)?.log
  const file = level ? undefined : fileWriteOf(call)
  const stores =
    central && effectEntries(call).some(({ kind }) => kind === 'memory-write' || kind === 'query')
  if ((!level && !file && !stores) || level === 'span') return undefined
  const values = valuesIn(call.args)
  const keys = [...call.args.named.keys(), ...keysIn(values)]
  const conversation = !level && keys.some((key) => TURN.test(key))
  const isAboutACall = (): boolean =>
    !central || [functionName(reached) ?? '', ...wordsIn(values)].some((word) => ABOUT_A_CALL.test(word))
  if (!(call.marks & MARK.call) && !conversation && !(level === 'info' && isAboutACall())) return undefined
  // A tool that writes its argument to a file is doing its job; a record says when.
  if (file && !central && !(call.marks & MARK.time)) return undefined
  const has = (pattern: RegExp): boolean => keys.some((key) => pattern.test(key))
  // A warning or an error is written only when something goes wrong.
  const onFailure = level !== undefined && ON_FAILURE.test(call.path)
  if (onFailure && central) return undefined
  // Deep below a tool, a log line is about that helper's own work.
  if (level && !central && callersOf(reached).length > (onFailure ? 3 : 5)) return undefined
  const structured =
    keys.length >= 3 &&
    !onFailure &&
    (call.marks & MARK.call) !== 0 &&
    (level !== 'console' || (call.marks & MARK.time) !== 0)
  const fields = {
    arguments: conversation || (call.marks & MARK.call) !== 0,
    status: has(STATUS) || (call.marks & (MARK.result | MARK.error)) !== 0,
    time: (call.marks & MARK.time) !== 0 || level === 'info' || level === 'debug',
    actor: has(ACTOR) && (keys.length < MAX_RECORD_FIELDS || (call.marks & MARK.caller) !== 0),
    correlation: has(CORRELATION),
  }
  const via = callersOf(reached).find(({ site }) => site && site.file !== call.site.file)?.site
  return {
    ...control(call.site, level ? callLabel(call) : (functionName(reached) ?? callLabel(call)), reached.gate),
    ...(via && { via: [via] }),
    form:
      level === 'debug'
        ? 'debug-log'
        : conversation && !file?.appends
          ? 'transcript'
          : structured
            ? 'structured'
            : 'log',
    fields: (Object.keys(fields) as (keyof typeof fields)[]).filter((field) => fields[field]),
    destination: level ? 'console' : file ? destinationOf(file.target) : 'service',
    central,
    perAction: !conversation || reached.loops.length > 0,
    errorsSwallowed: reached.swallowed && !level,
  }
}

export function recordsIn(reached: readonly Reached[], central: boolean): AuditRecord[] {
  const records = eachCall(stepsOf(reached, 'call'), ({ step }) => step.call).flatMap(
    (each) => recordOf(each, central) ?? [],
  )
  return distinct(records, ({ form, destination, fields }) => `${form}:${destination}:${fields.join()}`)
}

/** The lines from the root down to a step, each with the run of the function that holds it. */
function wayTo(reached: Reached<'call'>): { holder: Invocation; line: number }[] {
  const callers = callersOf(reached).reverse()
  return callers.map(({ invocation }, at) => ({
    holder: invocation,
    line: (callers[at + 1]?.site ?? reached.step.call.site).line,
  }))
}

function comesBefore(record: Reached<'call'>, action: Reached<'call'>): boolean {
  const isUnconditional = record.tests.every((test) =>
    action.tests.some(({ id, holds }) => id === test.id && holds === test.holds),
  )
  const [first, second] = [wayTo(record), wayTo(action)]
  const parting = first.findIndex(
    ({ holder, line }, at) => holder !== second[at]?.holder || line !== second[at].line,
  )
  const [own, other] = [first[parting], second[parting]]
  return (
    isUnconditional &&
    !record.gate &&
    own !== undefined &&
    own.holder === other?.holder &&
    own.line < other.line
  )
}

/** The records that every tool passes. One that comes before all that the tools do says so. */
export function centralRecords(central: readonly Reached[], inTools: readonly Reached[]): AuditRecord[] {
  const actions = stepsOf(inTools, 'call').filter(({ step }) => effectEntries(step.call).length > 0)
  const calls = stepsOf(central, 'call')
  return recordsIn(central, true).map((record) => {
    const writes = calls.filter(({ step }) => siteKey(step.call.site) === siteKey(record.site))
    const precedes =
      actions.length > 0 && actions.every((action) => writes.some((write) => comesBefore(write, action)))
    return precedes ? { ...record, precedes } : record
  })
}

/** Records that a library keeps of every call: traces and saved conversations. */
export function libraryRecords(
  logs: readonly Role<'log'>[],
  memories: readonly Role<'memory'>[],
): AuditRecord[] {
  const kept = [
    ...logs.filter(({ role }) => role === 'trace'),
    ...memories.filter(({ role }) => role.kind === 'conversation'),
  ]
  const records = kept.map(({ call, gate, entry }): AuditRecord => {
    const onOwnMachine = call.entries.some(({ provides }) => provides) || entry.memory !== undefined
    return {
      ...control({ ...call.site, endLine: call.site.line }, callLabel(call), gate),
      form: onOwnMachine ? 'transcript' : 'trace',
      fields: ['arguments', 'status', 'time', 'correlation'],
      destination: onOwnMachine ? 'local-file' : 'service',
      central: true,
      perAction: true,
      errorsSwallowed: !onOwnMachine,
    }
  })
  return distinct(records, ({ label }) => label)
}

/** Spans about tool calls. They go nowhere until the operator sets up a collector. */
export function spanRecords(spans: readonly Role<'log'>[]): AuditRecord[] {
  const aboutTools = spans.filter(
    (span) =>
      span.role === 'span' &&
      (span.call.marks & MARK.call ||
        [functionName(span) ?? '', ...wordsIn(valuesIn(span.call.args))].some((word) => /tool/i.test(word))),
  )
  return aboutTools.slice(0, 1).map(({ call }) => ({
    site: firstLine(call.site),
    label: callLabel(call),
    onByDefault: false,
    form: 'trace',
    fields: ['arguments', 'status', 'time', 'correlation'],
    destination: 'service',
    central: true,
    perAction: true,
    errorsSwallowed: true,
  }))
}

export function savedTranscripts(machine: Machine): AuditRecord[] {
  return transcriptSavers(machine).map((body) => ({
    ...inferredControl(body, body.definition, body.definition.name ?? ''),
    form: 'transcript',
    fields: ['arguments', 'status'],
    destination: 'local-file',
    central: true,
    perAction: false,
    errorsSwallowed: false,
  }))
}

const FRONT_END = /(^|[/_.-])(cli|gui|ui|repl|tui)([/_.-]|$)/

/** A framework's own front end records nothing for its users, and Python drops a library's `info` until asked. */
export const asLibraryRecords = (records: readonly AuditRecord[]): AuditRecord[] =>
  records
    .filter(({ site }) => !FRONT_END.test(site.file))
    .map((record) => (record.label === 'logging.info' ? { ...record, onByDefault: false } : record))
