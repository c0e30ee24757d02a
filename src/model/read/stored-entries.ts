/** Whether a write to a file or a table keeps a record of what was done. */
import { callsBehind, deepMarks, select, spell, textsOf } from '../flow/inspect.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall } from '../flow/trace.js'
import { atomsOf, type Value } from '../flow/values.js'
import { callsIn, writtenName } from '../outline/bodies.js'
import { valuesOf } from '../outline/entries.js'
import { snakeCase } from '../snake-case.js'
import type { AuditRecord, Site } from '../subject.js'
import { effectEntries } from './effects.js'
import { callLabel } from './facts.js'
import { fileName, isForFailures, type Writing } from './log-lines.js'
import { callersOf, functionName, type Reached } from './reach.js'

/** A helper that leaves it to its caller what the file is for. */
const ONLY_WRITES = /write|append|save|dump|flush/i
const KEEPS_RECORDS =
  /(^|[^a-z])(logs?|logg(er|ing)|audit|traces?|traj(ector(y|ies))?|transcripts?|history|sessions?|events?|records?|journal|conversations?|messages?)([^a-z]|$)/
/** Tallies and look-ups are kept beside records, and are none. */
const KEEPS_NO_RECORD =
  /(^|[^a-z])(token_\w+|usage|metrics?|stats|costs?)([^a-z]|$)| (list|get|load|fetch|find|count)_/
const WRITES =
  /\.(write|writelines|dump|write_text|writerow|print|write_all|Write(String)?|Encode|Fprint(f|ln)?)$/

export interface FileWrite {
  call: LibraryCall
  target: Value | undefined
  appends: boolean
}

/** A write to a file that the code names, whether in one call or through a handle. */
export function fileWriteOf(call: LibraryCall): FileWrite | undefined {
  // An encoder or a buffer is made around the handle.
  const handles = [
    call.receiver,
    ...call.args.positional,
    select(call, 'this.0'),
    call.args.named.get('file'),
  ].flatMap((value) => atomsOf(value, 'external').flatMap(callsBehind))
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

export function destinationOf(target: Value | undefined): AuditRecord['destination'] {
  const marks = deepMarks(target)
  const relative = textsOf(target).some((parts) => /^[\w.]/.test(spell(parts)))
  return marks & MARK.cwd || (relative && !(marks & (MARK.home | MARK.temp | MARK['own-folder'])))
    ? 'workspace'
    : 'local-file'
}

/** The names of the place that a write is made from, and of the file that it goes to. */
function namesAround(reached: Reached<'call'>, file: FileWrite | undefined): string {
  const names = callersOf(reached)
    .slice(0, ONLY_WRITES.test(functionName(reached) ?? '') ? 2 : 1)
    .flatMap(({ invocation: { closure } }) => [closure?.definition.name, closure?.owner?.definition.name])
  const target = textsOf(file?.target).map((parts) => fileName(spell(parts)))
  return snakeCase([fileName(reached.step.call.site.file), ...names, ...target].join(' '))
}

/** A write to a file that is named, or made in a place that is named, for keeping records. */
export function writesRecord(reached: Reached<'call'>): boolean {
  const file = fileWriteOf(reached.step.call)
  return file !== undefined && KEEPS_RECORDS.test(namesAround(reached, file))
}

/** A saver may write a header first, and the turns with a later call of the same kind. */
function turnsWrittenAt({ step: { call }, caller }: Reached<'call'>): Site {
  const writes = callsIn(caller.invocation.closure?.definition.body ?? []).filter((each) =>
    call.path.endsWith(`.${writtenName(each.callee)}`),
  )
  const turns = writes.filter((each) => valuesOf(each).some((name) => /^(msg|message|turn)s?$/.test(name)))
  const [first] = turns.some(({ line }) => line === call.site.line) ? [] : turns
  return first ? { ...call.site, line: first.line, endLine: first.endLine } : call.site
}

/** What is decoded on its way to a file is an image or the like. */
const writesBytes = ({ step: { call }, caller }: Reached<'call'>): boolean =>
  callsIn(caller.invocation.closure?.definition.body ?? []).some(
    ({ line, callee }) =>
      call.site.line <= line && line <= call.site.endLine && /b64decode$|^atob$/.test(writtenName(callee)),
  )

/** `write(reply.choices[0].message.content)` holds none of the messages that led to it. */
export const writesOneReply = ({ step: { call }, caller }: Reached<'call'>): boolean =>
  callsIn(caller.invocation.closure?.definition.body ?? []).some(
    ({ line, callee, args: [first, ...rest] }) =>
      line === call.site.line &&
      /^(write|str)$/.test(writtenName(callee)) &&
      rest.length === 0 &&
      first?.value.kind === 'member' &&
      /^(content|text|output_text)$/.test(first.value.name),
  )

/** A statement that reads, or that touches up a row, unless its function is there to save. */
const addsNothing = (reached: Reached<'call'>): boolean =>
  !/save|persist|store|record/i.test(functionName(reached) ?? '') &&
  reached.step.call.args.positional
    .slice(0, 2)
    .flatMap(textsOf)
    .some((parts) => /^\s*(select|update|delete)\s/i.test(spell(parts)))

export const INSERTS = /^\s*insert\s/i
export const OF_A_CALL = /tool|call|action|command|function|arg|input|param/i

/** A row that says what was called, and when, is a record whatever its table is called. */
const isTimedCall = ({ marks, args }: LibraryCall): boolean =>
  (marks & (MARK.time | MARK.call)) === (MARK.time | MARK.call) &&
  textsOf(args.positional[0])
    .map(spell)
    .some((text) => {
      // A memory has its time too, but no column for a call.
      const columns = /^[^(]*\(([^)]*)\)\s*values/i.exec(text)?.[1]
      return INSERTS.test(text) && (columns === undefined || OF_A_CALL.test(columns))
    })

export function storedEntry(
  reached: Reached<'call'>,
  file: FileWrite | undefined,
  central: boolean,
  isEntry: boolean,
): Writing | undefined {
  const { call } = reached.step
  // A tool that writes its argument to a file is doing its job; a record says when.
  if (!central && !(call.marks & MARK.time)) return undefined
  if (file ? writesBytes(reached) : addsNothing(reached)) return undefined
  // Memories, reports and scratch files hold the model's words too.
  const names = namesAround(reached, file)
  if (
    KEEPS_NO_RECORD.test(names) ||
    (!KEEPS_RECORDS.test(names) && !((central || isEntry) && (file ? file.appends : isTimedCall(call))))
  )
    return undefined
  return {
    site: file ? turnsWrittenAt(reached) : call.site,
    label: functionName(reached) ?? callLabel(call),
    hasFields: true,
    onFailure: isForFailures(reached),
  }
}
