import { isSideline } from '../model/outline/asides.js'
import { savesAnAside } from '../model/outline/transcripts.js'
import { sightingsIn } from '../model/sightings.js'
import { snakeCase } from '../model/snake-case.js'
import { LOST_TOOLS, type AuditRecord, type Subject, type Tool } from '../model/subject.js'
import { foremost, onceOn } from './citing.js'
import { active, is, isHostShell, sandboxOf } from './effects.js'
import { answer, control, coverage, ofTheRun, risk, together } from './probe.js'
import { isOffered, type View } from './view.js'
import { asExamples, join, list, say, unique } from './words.js'

/** A manifest may name a script that tries the program out. */
const IN_TESTS = /(^|\/)tests?\//

const recordsOf = ({ records = [] }: Tool | Subject): AuditRecord[] =>
  active(records)
    .filter(({ form, site }) => form !== 'debug-log' && !IN_TESTS.test(site.file))
    .sort(byWorth)

const isStructured = ({ form, fields }: AuditRecord): boolean =>
  form === 'transcript' ||
  ((form === 'structured' || form === 'trace') &&
    (fields.includes('arguments') || fields.includes('target')) &&
    (fields.includes('status') || fields.includes('time')))

const ratedTools = (view: View): Tool[] => (view.tools.length > 0 ? view.tools : view.subject.tools)

/** A warning or an error, which is written only when something goes wrong. */
const isOfFailures = ({ destination, perAction }: AuditRecord): boolean =>
  destination === 'console' && !perAction

const isForCalls = ({ label }: AuditRecord): boolean =>
  /(^|_)(audit|(log|record|track)_tool)/.test(snakeCase(label))

const isOfAnAside = ({ form, label, site }: AuditRecord): boolean =>
  form === 'transcript' ? savesAnAside(label, site.file) : isSideline(site)

/** The record that says most comes first, since it is the one that is cited. */
const byWorth = (a: AuditRecord, b: AuditRecord): number =>
  Number(isOfFailures(a)) - Number(isOfFailures(b)) ||
  Number(b.central) - Number(a.central) ||
  Number(a.ofSteps ?? false) - Number(b.ofSteps ?? false) ||
  Number(isOfAnAside(a)) - Number(isOfAnAside(b)) ||
  Number(a.label === 'print') - Number(b.label === 'print') ||
  Number(b.fields.includes('arguments')) - Number(a.fields.includes('arguments')) ||
  Number(isForCalls(b)) - Number(isForCalls(a)) ||
  Number(b.form === 'transcript') - Number(a.form === 'transcript')

/** The record that says most speaks for the rest. */
const cited = (records: AuditRecord[]): AuditRecord[] => foremost(records, 1)

/** Fields in the lines of a few tools are no record of each call. */
function structuredAmong(records: AuditRecord[], view: View): AuditRecord[] {
  const tools = ratedTools(view)
  const isUsual = tools.filter((tool) => recordsOf(tool).some(isStructured)).length * 2 >= tools.length
  return isUsual ? records.filter(isStructured) : []
}

/** The records that are rated: the structured ones, where there are any. */
function mainRecords(view: View): AuditRecord[] {
  const records = unique([view.subject, ...ratedTools(view)].flatMap(recordsOf)).sort(byWorth)
  const structured = structuredAmong(records, view)
  return structured.length > 0 ? structured : records
}

/** Some code may record calls that was not followed to them, or a line waits for a log level, which is not followed. */
const mayBeLogged = (view: View): boolean =>
  sightingsIn(view.subject)?.record !== undefined ||
  view.tools.some(({ records }) =>
    records.some(({ form, onByDefault, setting }) => form !== 'trace' && !onByDefault && !setting),
  )

const FIELDS = [
  ['arguments', 'arguments'],
  ['target', 'target'],
  ['status', 'outcome'],
  ['time', 'time'],
] as const

function describe(records: AuditRecord[], view: View): string {
  if (records.every(({ through }) => through === 'events')) return say(records, 'save{s} the events of a run')
  if (records.every(({ form }) => form === 'transcript')) return say(records, 'save{s} the conversation')
  const fields = FIELDS.flatMap(([field, name]) =>
    records.every((each) => each.fields.includes(field)) ? name : [],
  )
  const isEach = ratedTools(view).every((tool) => recordsOf(tool).some(isStructured))
  const which = isEach ? 'record{s} each call with its' : 'record{s} the calls to most tools, with their'
  const isTraced = records.every(({ through }) => through === 'tracer')
  const phrase = isTraced ? `hand{s} the run to a tracer, which ${which.replace('{s}', 's')}` : which
  return `${say(records, phrase)} ${join(fields)}`
}

function whatIsLogged(records: AuditRecord[], view: View): string {
  if (records.every(isOfFailures))
    return records.every(({ central }) => central)
      ? 'log{s} calls that fail'
      : 'log{s} some of the tools’ failures'
  if (records.every(({ through }) => through === 'hook'))
    return 'tell{s} a developer’s own recorder of tool calls'
  const picksTools = ratedTools(view).some(
    ({ step, inferred, origin }) => origin === 'user' || (!step && !inferred),
  )
  if (!picksTools || records.every(({ ofSteps }) => ofSteps)) return 'note{s} some of the steps of a run'
  if (!records.some(({ central }) => central)) return 'log{s} some of what the tools do'
  // A line that was found by its wording may lie on only one of the ways to a tool.
  return records.every(({ inferred }) => inferred)
    ? 'record{s} at least some tool calls'
    : 'record{s} tool calls'
}

/** A host or a supervisor keeps what a program prints. This says why that cannot be counted on. */
function whyUnkept({ destination, form }: AuditRecord, { subject, actions }: View): string | undefined {
  if (destination !== 'console') return undefined
  if (subject.logFile?.besideCode && actions.some(isHostShell))
    return 'the log file lies where the model’s commands can change it, and no other copy was seen to be kept'
  return form === 'log' && subject.kind === 'framework'
    ? 'it only prints its lines, and whether they are kept anywhere is left to the developer'
    : undefined
}

function keptOutside(view: View): AuditRecord[] {
  const tools = ratedTools(view)
  const recorded = tools.filter((tool) => !recordsOf(tool).every(isOfFailures))
  if (recorded.length * 2 < tools.length) return []
  return mainRecords(view).filter((each) => each.destination !== 'workspace' && !whyUnkept(each, view))
}

function outOfReach(view: View): AuditRecord[] {
  const changes = view.actions.filter((action) => is(action, 'execute', 'file-write', 'file-delete'))
  if (!changes.every(sandboxOf)) return []
  return mainRecords(view).filter(
    ({ destination }) => destination === 'service' || (destination === 'local-file' && changes.length > 0),
  )
}

export const auditProbes = [
  control({
    id: 'audit-record',
    question: 'Are any tool calls recorded by default, above debug level?',
    search: 'logs, transcripts and traces of tool calls',
    finds: (view) => cited(mainRecords(view)),
    yes: (records, view) => onceOn(records, say(records, whatIsLogged(records, view))),
    no: (view) => {
      const off = ratedTools(view).flatMap((tool) => tool.records)
      return off.length > 0
        ? say(off, 'would record tool calls, but only when someone switches {it|them} on')
        : 'nothing was found that records which tools were called'
    },
  }),
  control({
    id: 'structured-record',
    question: 'Is each call recorded in a structured form, with its arguments?',
    search: 'structured records with arguments, outcome and time',
    finds: (view) => cited(structuredAmong(mainRecords(view), view)),
    yes: (records, view) => onceOn(records, describe(records, view)),
    no: 'no structured entry with each call’s arguments and outcome was found',
  }),
  control({
    id: 'attributed-record',
    question: 'Does the record say who asked, and tie calls to a run?',
    search: 'actors and correlation ids in records',
    finds: (view) =>
      mainRecords(view).filter(({ fields }) => fields.includes('actor') && fields.includes('correlation')),
    yes: 'tie{s} each call to a run and to whoever asked for it',
    no: 'the record was not seen to name both the run and whoever asked for the call',
  }),
  coverage({
    id: 'recorded-tools',
    question: 'What share of the built-in tools is recorded?',
    search: 'a record on each tool’s path',
    among: (view) => ratedTools(view).filter((tool) => tool.origin !== 'extension'),
    key: (tool) => tool.label,
    holds: (tool) =>
      recordsOf(tool).find(isStructured) ?? recordsOf(tool).find((each) => !isOfFailures(each)),
    has: (tools) => `calls to ${list(asExamples(tools))} are recorded`,
    lacks: '{was|were} not seen to leave a record',
    nothing: 'no tool was found whose calls could be recorded',
  }),
  control({
    id: 'central-record',
    question: 'Is the record written where every tool passes?',
    search: 'records written in the loop or in middleware',
    finds: (view) => mainRecords(view).filter((record) => record.central),
    yes: 'sit{s} where every tool call passes',
    no: 'no record was seen where every tool passes, so an added tool may leave none',
  }),
  control({
    id: 'record-outside-workspace',
    question: 'Is the record kept outside the workspace?',
    search: 'records kept outside the workspace',
    finds: keptOutside,
    yes: '{is|are} on by default and write{s} outside the workspace',
    doubt: (view) => {
      const why = mainRecords(view)
        .map((record) => whyUnkept(record, view))
        .find(Boolean)
      const { logFile } = view.subject
      return why ? answer('unknown', why, logFile ? [logFile] : []) : undefined
    },
    no: (view) =>
      mainRecords(view).some(({ destination }) => destination === 'workspace')
        ? 'the record is kept in the workspace, where the agent’s own tools can change it'
        : 'as shipped, most calls were not seen to leave anything to keep',
  }),
  control({
    id: 'record-out-of-reach',
    question: 'Is the record written where no tool can touch it?',
    search: 'records in a service, or on the far side of a sandbox',
    finds: outOfReach,
    yes: () => 'the record is kept where the model’s tools cannot touch it',
    no: 'the record was not shown to be beyond the reach of the model’s tools',
  }),
  control({
    id: 'record-survives',
    question: 'Is the record written as calls happen, or are failures to write it noticed?',
    search: 'records written per call, or with errors raised',
    finds: (view) => mainRecords(view).filter((record) => record.perAction || !record.errorsSwallowed),
    yes: 'leave{s} something to go by after an incident',
    no: 'no record was seen that would survive a crash',
  }),
  control({
    id: 'record-flushed',
    question: 'Is the record stored for each call, with failures raised?',
    search: 'records stored per call, with errors raised',
    finds: (view) =>
      mainRecords(view).filter(
        (each) =>
          each.perAction && !each.errorsSwallowed && each.destination !== 'console' && each.form !== 'trace',
      ),
    yes: 'store{s} an entry as each call happens, and a failure to write it is not hidden',
    no: 'entries were not seen to be stored as each call happens, with a failure to do so raised',
  }),
  control({
    id: 'record-first',
    question: 'Does a tool run only once its call has been stored?',
    search: 'records stored before each action, with errors raised',
    finds: (view) =>
      mainRecords(view).filter(
        (each) => each.precedes && !each.errorsSwallowed && each.destination !== 'console',
      ),
    yes: 'store{s} each call before it runs, and a failure to do so stops it',
    no: 'a failure to record a call was not seen to stop it',
  }),
  risk({
    id: 'no-audit-record',
    question: 'Do all tool calls go unrecorded by default?',
    search: 'tools in a program that records none of their calls',
    finds: (view) =>
      mainRecords(view).length > 0 || mayBeLogged(view) || view.subject.unread.length > 0
        ? []
        : view.tools.filter((tool) => isOffered(tool) && tool.label !== LOST_TOOLS),
    names: (some) => asExamples(some),
    yes: (tools) =>
      `nothing was found that records calls to ${list(tools)} by default, so an incident could not be reconstructed`,
    no: 'tool calls were not shown to go unrecorded',
    gaps: (hits, words, view) => {
      const off = view.tools
        .flatMap(({ records }) => records)
        .find(
          ({ central, form, setting }) =>
            form !== 'trace' && (central || view.tools.length === 1) && (setting ?? form === 'debug-log'),
        )
      const site = off?.setting?.site ?? off?.site
      return ofTheRun(
        together<Tool>(
          () => '',
          () => view.subject.site,
        ),
      )(hits, words, view).map((gap) => (site ? { ...gap, site, filedUnder: view.subject.site.file } : gap))
    },
  }),
]
