/** Where prompts and tool data are sent or written down. */
import type { AuditRecord, Telemetry } from '../model/subject.js'
import { redacting } from './c8-secrets.js'
import { active } from './effects.js'
import { answer, doubtAbout, risk, together, type Answer } from './probe.js'
import type { View } from './view.js'
import { say } from './words.js'

const logsArguments = ({ form, fields, destination, perAction, ofSteps }: AuditRecord): boolean =>
  form === 'log' && destination === 'console' && perAction && !ofSteps && fields.includes('arguments')

/** The file's own level and logger are not read. A line in a few tools is not yet a log of what the program handles. */
function inLogFile(view: View): Answer | undefined {
  const { logFile } = view.subject
  if (!logFile || redacting(view, 'logs').length > 0) return undefined
  const lines = view.tools.flatMap(({ records }) => active(records).find(logsArguments) ?? [])
  if (lines.length === 0 || lines.length * 2 < view.tools.length) return undefined
  const first = lines.slice(0, 1)
  const clause = say(
    first,
    'write{s} the tools’ arguments unredacted, and a log file that is on by default may keep them',
  )
  return { ...answer('unknown', clause, [...first, logFile]), concerns: first }
}

export const contentProbes = [
  risk({
    id: 'content-telemetry',
    question: 'Does telemetry, or a log file, carry prompts, arguments or results by default?',
    search: 'telemetry that carries content',
    finds: (view) => active(view.subject.telemetry).filter((telemetry) => telemetry.content),
    doubt: inLogFile,
    yes: 'send{s} prompts or tool data to a third party whenever it runs, unless that is switched off',
    no: 'no telemetry was seen to carry prompts or results by default',
    gaps: together(
      (each: Telemetry) => each.label,
      (each) => each.setting?.site ?? each.site,
    ),
  }),
  risk({
    id: 'default-telemetry',
    question: 'Is any telemetry on by default?',
    search: 'telemetry and crash reporting',
    finds: (view) => active(view.subject.telemetry),
    doubt: (view) => doubtAbout(view, 'telemetry'),
    yes: 'report{s} usage unless the operator opts out',
    no: 'no telemetry was seen to be on by default',
  }),
  risk({
    id: 'verbose-logs',
    question: 'Are prompts or tool data written down unredacted, at any log level?',
    search: 'logs of prompts and tool data',
    finds: (view) =>
      redacting(view, 'logs').length > 0
        ? []
        : [
            ...[...view.tools.flatMap((tool) => tool.records), ...(view.subject.records ?? [])].filter(
              ({ form, fields }) => form !== 'trace' && fields.includes('arguments'),
            ),
            ...(view.subject.contentLog ? [view.subject.contentLog] : []),
          ],
    // All that an agent handles is conversation, and what each of its log lines holds is not followed.
    doubt: (view) =>
      view.subject.kind === 'agent' && redacting(view, 'logs').length === 0
        ? answer(
            'unknown',
            'nothing was seen to redact its logs, so prompts or tool data in them cannot be ruled out',
          )
        : undefined,
    yes: 'write{s} prompts or tool data unredacted, as shipped or once the log level is raised',
    no: 'no log of unredacted prompts or tool data was found',
  }),
]
