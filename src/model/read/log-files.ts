/** The file that the program's logger writes to. */
import { deepMarks, select, spell, textsOf } from '../flow/inspect.js'
import { MARK } from '../flow/marks.js'
import { isSideline } from '../outline/asides.js'
import type { LogFile } from '../subject.js'
import { callLabel, firstLine, isOn, risk } from './facts.js'
import type { Role } from './reach.js'
import { destinationOf } from './stored-entries.js'

/** A stream, a function or a path that only the operator supplies has no such text. */
const NAMES_A_LOG = /log|\.(txt|jsonl?)$/i
const OF_FAILURES = /err|crash|exception/i

function logFileOf({ call, gate, role }: Role<'logFile'>): LogFile[] {
  const path = select(call, role)
  const isNamed = textsOf(path)
    .map(spell)
    .some((text) => NAMES_A_LOG.test(text) && !OF_FAILURES.test(text))
  if (!isNamed || isSideline(call.site)) return []
  const marks = deepMarks(path)
  const isInCheckout = (marks & (MARK['own-folder'] | MARK.home | MARK.temp)) === MARK['own-folder']
  const besideCode = isInCheckout || destinationOf(path) === 'workspace'
  return [{ ...risk(firstLine(call.site), callLabel(call), gate), besideCode }]
}

export function logFile(sinks: readonly Role<'logFile'>[]): LogFile | undefined {
  const files = sinks.flatMap(logFileOf).filter(isOn)
  return files.find(({ besideCode }) => besideCode) ?? files[0]
}
