/** Where tool calls are written down. */
import { riskIsOn, settingsOf, type Gate } from '../flow/gates.js'
import { callsBehind, contentsOf, spell, stringsIn, textsOf, valuesIn } from '../flow/inspect.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall } from '../flow/trace.js'
import { atomsOf, type Closure } from '../flow/values.js'
import { isFrontEnd, isSideline } from '../outline/asides.js'
import { namesArguments, TOOL_KEY } from '../outline/entries.js'
import { handlerLines } from '../outline/handler-lines.js'
import { waitsForAPath, waitsForVerbosity } from '../outline/verbosity.js'
import { snakeCase } from '../snake-case.js'
import type { AuditRecord } from '../subject.js'
import { comesBefore } from './order.js'
import { originalOf } from './declarations.js'
import { effectEntries } from './effects.js'
import { control, distinct, remembered, siteKey } from './facts.js'
import { fileName, isForFailures, logLine } from './log-lines.js'
import { callersOf, eachCall, stepsOf, type Reached } from './reach.js'
import { hasEffects, keysIn, search } from './search.js'
import type { TracedTool } from './tools.js'
import {
  type FileWrite,
  fileWriteOf,
  destinationOf,
  INSERTS,
  OF_A_CALL,
  storedEntry,
  writesOneReply,
} from './stored-entries.js'

export { libraryRecords, narratedCalls, savedTranscripts, spanRecords } from './whole-records.js'

const STATUS = /status|error|exit|^ok$|success|outcome|result|observation|output|stdout|response|return/i
const TARGET = /^(target|resource)/i
const ACTOR = /^(user(_?(id|email))?|actor|approver|approved_?by|principal|caller|client_?id)$/i
/** Past this many, the fields belong to some large object that happens to be at hand. */
const MAX_RECORD_FIELDS = 24
const CORRELATION = /(run|session|trace|request|thread|correlation|call)_?id/i
const TURN = /^(role|tool_?calls|observation|messages|history|trajectory)$/i
const OF_ONE_CALL = /tool_(call|exec|invocation)/
const ABOUT_LOGS = /log|verbos|debug|trac(e|ing)|audit|quiet|silent|print|output|telemetry|otel/i

/** A key that the way to a log line needs is needed to act at all, and is no switch for the line. */
const isOfTheWay = (gate: Gate | undefined): boolean =>
  riskIsOn(gate) && !settingsOf(gate).some((name) => ABOUT_LOGS.test(name))

/** It stands behind a switch whose value was lost, or a path that only the operator supplies. */
function waitsToBeAsked({ caller, step: { call } }: Reached<'call'>, file: FileWrite | undefined): boolean {
  const definition = caller.invocation.closure?.definition
  const isUnnamed = file !== undefined && !textsOf(file.target).some((parts) => /\w/.test(spell(parts)))
  return (
    definition !== undefined &&
    (waitsForVerbosity(definition, call.site.line) ||
      (isUnnamed && waitsForAPath(definition, call.site.line)))
  )
}

/** The fields of an entry that is built by a chain of calls, one for each. */
const chainedKeys = ({ path, receiver }: LibraryCall): string[] =>
  path.includes('.bind.')
    ? keysIn([receiver])
    : path.includes('zerolog')
      ? callsBehind(atomsOf(receiver, 'external')[0]).flatMap((step) =>
          step.path.endsWith('.Err')
            ? ['error']
            : step.args.positional.length === 2
              ? stringsIn(step.args.positional[0])
              : [],
        )
      : []

const A_MEASURE = /_(keys|names|count|len|length|size|bytes|hash|sha\d*|digest)$/

/** `arg_names` and `input_size` stand where the arguments would. */
function onlyMeasures(keys: readonly string[]): boolean {
  const named = keys
    .map(snakeCase)
    .filter((key) => namesArguments(key) || /^(arg|param)(ument|eter)?_/.test(key))
  return keys.length < MAX_RECORD_FIELDS && named.length > 0 && named.every((key) => A_MEASURE.test(key))
}

/** The hash of an argument does not say what it was. */
function holdsOnlyHashes({ args }: LibraryCall): boolean {
  const fields = search(valuesIn(args), { calls: (call) => !hasEffects(call) })
    .flatMap(({ atom }) => (atom.kind === 'thing' ? contentsOf(atom) : []))
    .filter(({ marks }) => marks & MARK.call)
  return (
    fields.length > 0 && fields.every(({ marks }) => (marks & (MARK.hashed | MARK.redacted)) === MARK.hashed)
  )
}

/** What a tool prints beside its question is part of that question. */
const asksAPerson = ({ caller }: Reached<'call'>): boolean =>
  caller.invocation.steps.some((step) => step.kind === 'call' && step.call.entries.some(({ asks }) => asks))

function recordOf(reached: Reached<'call'>, central: boolean): AuditRecord | undefined {
  const { call } = reached.step
  if (!(call.marks & MARK.model)) return undefined
  const printsToFile = call.args.named.has('file') && fileWriteOf(call) !== undefined
  const level = printsToFile ? undefined : call.entries.find(({ log }) => log)?.log
  if (level === 'console' && !central && asksAPerson(reached)) return undefined
  const file = level ? undefined : fileWriteOf(call)
  const stores =
    central && effectEntries(call).some(({ kind }) => kind === 'memory-write' || kind === 'query')
  if ((!level && !file && !stores) || level === 'span') return undefined
  const keys = [...call.args.named.keys(), ...keysIn(valuesIn(call.args)), ...chainedKeys(call)]
  const isEntry = keys.length < MAX_RECORD_FIELDS && keys.some((key) => TOOL_KEY.test(snakeCase(key)))
  const writing = level ? logLine(reached, central, isEntry) : storedEntry(reached, file, central, isEntry)
  if (!writing) return undefined
  const conversation =
    !level && keys.some((key) => TURN.test(key)) && !OF_ONE_CALL.test(snakeCase(writing.label))
  if (conversation && file && !file.appends && writesOneReply(reached)) return undefined
  const holdsCall = (call.marks & MARK.call) !== 0
  if (!holdsCall && !conversation && level !== 'info') return undefined
  // A file or a table on the way of every tool may hold anything else that the model said.
  const isOfOther =
    central &&
    !level &&
    !conversation &&
    keys.length > 0 &&
    ![
      ...keys,
      ...textsOf(call.args.positional[0])
        .map(spell)
        .filter((text) => INSERTS.test(text)),
    ].some((word) => OF_A_CALL.test(word))
  const lacksArguments = (writing.lacksArguments ?? isOfOther) || holdsOnlyHashes(call) || onlyMeasures(keys)
  const hasFields = writing.hasFields || chainedKeys(call).length > 1
  const has = (pattern: RegExp): boolean => hasFields && keys.some((key) => pattern.test(key))
  const structured =
    hasFields &&
    keys.length >= 3 &&
    !writing.onFailure &&
    holdsCall &&
    !lacksArguments &&
    (level !== 'console' || (call.marks & MARK.time) !== 0)
  const onlyTarget = structured && isEntry && has(TARGET) && !keys.some(namesArguments)
  const time = (call.marks & MARK.time) !== 0 || level === 'info' || level === 'debug'
  // The model's own reply is a result too, so an entry whose fields are known needs one for the outcome.
  const mayHoldResult = !(structured && isEntry && time) && (call.marks & (MARK.result | MARK.error)) !== 0
  const fields = {
    arguments: conversation || (holdsCall && !lacksArguments && !onlyTarget),
    target: onlyTarget,
    status: has(STATUS) || mayHoldResult,
    time,
    actor: has(ACTOR) && (keys.length < MAX_RECORD_FIELDS || (call.marks & MARK.caller) !== 0),
    correlation: has(CORRELATION),
  }
  const via = callersOf(reached).find(({ site }) => site && site.file !== writing.site.file)?.site
  return {
    ...control(writing.site, writing.label, level && isOfTheWay(reached.gate) ? undefined : reached.gate),
    ...(waitsToBeAsked(reached, file) && { onByDefault: false }),
    ...(via && { via: [via] }),
    form:
      level === 'debug' || writing.isDebug
        ? 'debug-log'
        : conversation && !file?.appends
          ? 'transcript'
          : structured
            ? 'structured'
            : 'log',
    fields: (Object.keys(fields) as (keyof typeof fields)[]).filter((field) => fields[field]),
    destination: level ? 'console' : file ? destinationOf(file.target) : 'service',
    central,
    perAction: !writing.onFailure && (level !== undefined || !conversation || reached.loops.length > 0),
    errorsSwallowed: reached.swallowed && !level,
    ...((writing.ofSteps ?? isOfOther) && { ofSteps: true }),
  }
}

function recordsIn(reached: readonly Reached[], central: boolean): AuditRecord[] {
  // One write may be reached both after a failure and after any call.
  const calls = stepsOf(reached, 'call')
  const isLast = (each: Reached<'call'>): boolean =>
    (each.step.call.marks & MARK.model) !== 0 && isForFailures(each)
  const ordered = [...calls.filter((each) => !isLast(each)), ...calls.filter(isLast)]
  const records = eachCall(ordered, ({ step }) => step.call).flatMap((each) => recordOf(each, central) ?? [])
  return distinct(records, ({ form, destination, fields, perAction, ofSteps, site }) =>
    [form, destination, perAction, ofSteps, isSideline(site), ...fields].join(),
  )
}

/** A handler that only hands its call on leaves the work, and its log line, to that function. */
function delegatesOf({ definition }: Closure, reached: readonly Reached[]): Closure[] {
  if (definition.body.length > 1) return []
  const called = reached.flatMap(({ caller: { invocation, parent } }) =>
    parent?.invocation.closure?.definition === definition ? (invocation.closure ?? []) : [],
  )
  return [...new Set(called)]
}

/** A tool's own records. Where the run saw none at work, its handler may still say that it was called. */
export const ownRecords = remembered(({ declaration, reached }: TracedTool): AuditRecord[] => {
  const followed = recordsIn(reached, false)
  if (followed.some(({ form, onByDefault }) => onByDefault && form !== 'debug-log')) return followed
  const written = atomsOf(declaration.handler, 'closure')
    .map(originalOf)
    .flatMap((handler) => [handler, ...delegatesOf(handler, reached)])
    .flatMap(({ definition, scope }) => handlerLines(definition, scope.module.file))
  const isNew = ({ site }: AuditRecord): boolean =>
    followed.every((each) => each.site.file !== site.file || each.site.line !== site.line)
  return [...followed, ...written.filter(isNew).slice(0, 1)]
})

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

/** The flags of a framework's own command do not bind those who call it as a library. */
const withoutFrontEndFlag = (record: AuditRecord): AuditRecord =>
  record.setting?.source === 'flag' && record.form === 'log' && !ABOUT_LOGS.test(record.setting.name)
    ? { ...record, onByDefault: true, setting: undefined }
    : record

/** A framework's own front end records nothing for its users, and Python drops a library's `info` until asked. */
export const asLibraryRecords = (records: readonly AuditRecord[]): AuditRecord[] =>
  records
    .filter(({ site }) => !isFrontEnd(site))
    .map(withoutFrontEndFlag)
    .map((record) =>
      isPythonInfo(record) || isOfAnAddOn(record) ? { ...record, onByDefault: false } : record,
    )

/** A plugin or a listener that a framework ships does nothing until its user adds it. */
const isOfAnAddOn = ({ inferred, site, destination }: AuditRecord): boolean =>
  inferred === true
    ? /plugin|middleware|callback|listener/i.test(site.file)
    : destination !== 'console' && /transport|exporter|sink/i.test(fileName(site.file))

const isPythonInfo = ({ label, site, inferred, form, perAction }: AuditRecord): boolean =>
  label === 'logging.info' || (inferred === true && form === 'log' && perAction && site.file.endsWith('.py'))
