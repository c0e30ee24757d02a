/** A Python program that sets its logging above INFO drops its own `info` lines. */
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import type { AuditRecord } from '../subject.js'
import { calleeOf, callsIn, wordsIn } from './bodies.js'

const QUIET = /^(WARN|WARNING|ERROR|CRITICAL)$/
const SETS_UP = /^(basic_config|set_level|dict_config|file_config)$/

const dropsInfo = remembered(({ project }: Machine): boolean => {
  // Other loggers have levels of their own.
  const { mentions } = project.usage
  if (!mentions.has('basicConfig') || !mentions.has('getLogger') || mentions.has('structlog')) return false
  const setups = [...project.facts.values()]
    .flatMap(({ body }) => callsIn(body))
    .filter((call) => SETS_UP.test(calleeOf(call)))
  return setups.every(({ args }) => {
    const level = args.find(({ name }) => name === 'level') ?? args[0]
    const words = wordsIn(level ? [level.value] : [])
    return words.some((word) => QUIET.test(word)) && !words.some((word) => /^(INFO|DEBUG)$/.test(word))
  })
})

const writesInfo = ({ project }: Machine, { site, label, destination }: AuditRecord): boolean =>
  destination === 'console' &&
  label.startsWith('logging.') &&
  callsIn(project.facts.get(site.file)?.body ?? []).some(
    (call) => call.line === site.line && calleeOf(call) === 'info',
  )

export const atItsLevel = (machine: Machine, record: AuditRecord): AuditRecord =>
  dropsInfo(machine) && writesInfo(machine, record) ? { ...record, form: 'debug-log' } : record
