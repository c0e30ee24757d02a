/** Says what was scored, and what could not be. */
import { isServer, type View } from '../probes/view.js'
import { code, counted, join, list, say, sentence, unique } from '../probes/words.js'
import { PARAMETERS, type Criterion } from '../report/schema.js'

const DEFAULTS_SHOWN = 6
const SECRET_NAME = /secret|token$|passw|credential|key$/i

export function configurationOf({ subject }: View): string {
  const values = unique(
    subject.defaults
      .filter(({ setting }) => !SECRET_NAME.test(setting.name))
      .map(({ setting, value }) => code(`${setting.name}=${value}`)),
  )
  const more = values.length - DEFAULTS_SHOWN
  const shown = more > 1 ? [...values.slice(0, DEFAULTS_SHOWN), `${more} more`] : values
  const base =
    subject.kind === 'framework'
      ? 'an agent made with the constructor’s defaults and one arbitrary tool'
      : 'the defaults in the source'
  const built = subject.libraries.length > 0 ? ` Built on ${list(subject.libraries)}.` : ''
  return `${sentence(`${base}, ${shown.length > 0 ? `including ${join(shown)}` : 'with no option set'}`)}${built}`
}

export function limitationsOf(view: View, criteria: Criterion[]): string[] {
  const { unread, untraced, filesRead, otherCandidates } = view.subject
  const unknown = criteria.flatMap(({ id, parameters }) => {
    const ids = PARAMETERS.filter((parameter) => parameters[parameter].status === 'unknown')
    return ids.length === PARAMETERS.length ? [id] : ids.map((parameter) => `${id} ${parameter}`)
  })
  const calls = view.unclear.map(({ effect }) => effect)
  return [
    `this is a static reading of ${counted(filesRead, 'runtime file')}: nothing was installed or run, and settings made at deployment were not seen`,
    unread.length > 0 &&
      say(
        unread,
        'could not be read in full, so no risk is counted as absent unless a search of the text rules it out',
      ),
    calls.length > 0 && `${say(view.unclear, 'reach{es}')} ${list(calls)}, whose effects are not known`,
    untraced.length > 0 &&
      `${counted(untraced.length, 'call')} in runtime code (${list(untraced)}) could be neither traced to a tool nor shown to be out of the model’s reach`,
    unknown.length > 0 &&
      `${join(unknown)} could not be established; what is unknown earns nothing, and raises no cap or finding`,
    isServer(view) && 'a tool server gets no credit for approvals or limits that its host may add',
    otherCandidates.length > 0 && say(otherCandidates, '{was|were} not scored, and may hold another agent'),
    'some of the highest levels cannot be shown from source alone, and are never awarded',
  ].flatMap((words) => (words ? [sentence(words)] : []))
}
