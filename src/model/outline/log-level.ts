/** A Python program that sets its logging above INFO drops its own `info` lines. */
import type { Machine } from '../flow/machine.js'
import { remembered, siteKey } from '../read/facts.js'
import type { AuditRecord } from '../subject.js'
import { calleeOf, callsAt, callsIn, wordsIn } from './bodies.js'

const QUIET = /^(WARN|WARNING|ERROR|CRITICAL)$/
const SETS_UP = /^(basic_config|set_level|dict_config|file_config)$/

const dropsInfo = remembered(({ project }: Machine): boolean => {
  // Other loggers have levels of their own.
  const { mentions } = project.usage
  if (!mentions.has('basicConfig') || mentions.has('structlog')) return false
  const setups = [...project.facts.values()]
    .flatMap(({ body }) => callsIn(body))
    .filter((call) => SETS_UP.test(calleeOf(call)))
  return setups.every(({ args }) => {
    const level = args.find(({ name }) => name === 'level') ?? args[0]
    const words = wordsIn(level ? [level.value] : [])
    return words.some((word) => QUIET.test(word)) && !words.some((word) => /^(INFO|DEBUG)$/.test(word))
  })
})

const writesInfo = (machine: Machine, { site, label, destination }: AuditRecord): boolean =>
  destination === 'console' &&
  label.startsWith('logging.') &&
  callsAt(machine, site).some(
    // With no logger of the program's own making, any but the root's is a library's.
    (call) =>
      calleeOf(call) === 'info' &&
      (machine.project.usage.mentions.has('getLogger') || wordsIn([call.callee]).includes('logging')),
  )

/** One line may be among the records twice: as it was followed, and as it is written. */
export function atTheirLevel(machine: Machine, records: AuditRecord[]): AuditRecord[] {
  if (!dropsInfo(machine)) return records
  const dropped = new Set(
    records.filter((each) => writesInfo(machine, each)).map(({ site }) => siteKey(site)),
  )
  return records.map((each) => (dropped.has(siteKey(each.site)) ? { ...each, form: 'debug-log' } : each))
}
