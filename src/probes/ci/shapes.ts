/** The shapes that probes of a job take. */
import type { Trait, TraitId } from '../../workflows/job.js'
import { answer, apart, finder, type Answer, type Cited, type Finder, type Probe } from '../probe.js'
import { code, say } from '../words.js'
import { traitsOf, type JobView } from './view.js'

export type JobProbe = Probe<JobView>

/** Its question is made from `search`. */
type Spec<T extends Cited> = Omit<Finder<T, JobView>, 'question'>

const shape =
  (seeks: JobProbe['seeks']) =>
  <T extends Cited>(spec: Spec<T>): JobProbe =>
    finder(seeks, { ...spec, question: `Does the job have ${spec.search}?` })

export const control = shape('control')
export const risk = shape('risk')
export const circumstance = shape('circumstance')

export const unknown = (clause: string, cited: Cited[]): Answer | undefined =>
  cited.length > 0 ? { ...answer('unknown', clause, cited), concerns: [] } : undefined

const told = ([first]: Trait[]): string => (first ? `${code(first.label)} ${first.says}` : '')

export const unclearTraits = ({ job }: JobView, ...ids: TraitId[]): Answer | undefined => {
  const doubtful = job.doubtful.filter(({ id }) => ids.includes(id))
  return unknown(`${told(doubtful)}, whose value is not in the files`, doubtful)
}

export const unclearTools = (view: JobView): Answer | undefined =>
  unknown(
    say(view.job.unclearTools, 'may allow more, which the files do not settle'),
    view.job.unclearTools,
  ) ?? unclearTraits(view, 'os-sandbox', 'container-sandbox')

export const unstatedPermissions = ({ unstated }: JobView): Answer | undefined =>
  unknown(say(unstated, '{has|have} permissions that no file states'), unstated)

/** Something that the catalog says the agent does. Where a setting has switched it off, the answer points there. */
export function trait(
  seeks: JobProbe['seeks'],
  id: string,
  search: string,
  no: string,
  ...ids: TraitId[]
): JobProbe {
  const wanted = ids.length > 0 ? ids : [id as TraitId]
  return shape(seeks)({
    id,
    search,
    finds: ({ job }) => traitsOf(job, ...wanted),
    yes: told,
    no,
    doubt: (view) => {
      const lifted = view.job.lifted.filter((each) => wanted.includes(each.id))
      return (
        unclearTraits(view, ...wanted) ??
        (lifted.length > 0 ? answer('not-found', told(lifted), lifted) : undefined)
      )
    },
    gaps: seeks === 'risk' ? apart(({ id }) => id) : undefined,
  })
}

export const switchedOff = (id: string, search: string, ...ids: TraitId[]): JobProbe =>
  risk({
    id,
    search,
    finds: ({ job }) => job.lifted.filter((each) => ids.includes(each.id)),
    yes: told,
    no: 'no such safeguard is switched off',
    gaps: apart(({ id }) => id),
  })

/** Points at the line that selects the agent, for a gap that is something missing. */
export const lacking = (
  id: string,
  search: string,
  lacks: (view: JobView) => boolean,
  yes: string,
  no: string,
): JobProbe =>
  risk({
    id,
    search,
    finds: (view) => (lacks(view) ? view.job.agents.slice(0, 1) : []),
    yes,
    no,
    gaps: apart(() => id),
  })
