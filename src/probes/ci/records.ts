/** Records and limits: C9 and C10. */
import type { Bound } from '../../workflows/job.js'
import { apart, type Cited } from '../probe.js'
import { code, join, say } from '../words.js'
import { control, lacking, risk, trait } from './shapes.js'
import { has, traitsOf, type JobView } from './view.js'

const UNITS: Record<Bound['kind'], string> = {
  steps: 'turns',
  minutes: 'minutes',
  credits: 'credits',
  dollars: 'dollars',
  rate: 'credits a day',
}

/** Beyond these, a limit no longer suits one task. */
const MODERATE: Partial<Record<Bound['kind'], number>> = {
  steps: 100,
  minutes: 60,
  credits: 2000,
  dollars: 20,
}
const TIGHT_MINUTES = 30
const LONG_MINUTES = 180

type Kept = Cited & { says?: string }

const transcriptsOf = ({ job }: JobView): Kept[] => [
  ...traitsOf(job, 'uploaded-transcript', 'logged-transcript'),
  ...job.transcripts,
]

const inLog = ({ job }: JobView): Kept[] => [
  ...traitsOf(job, 'logged-transcript'),
  ...job.transcripts.filter((each) => each.inLog),
]

const keeps = (phrase: string) => (hits: Kept[]) =>
  hits[0]?.says ? `${code(hits[0].label)} ${hits[0].says}` : say(hits, phrase)

const boundsOf = ({ job }: JobView, ...kinds: Bound['kind'][]): Bound[] =>
  job.bounds
    .filter(({ kind }) => kinds.includes(kind))
    .sort((a, b) => (a.value ?? Number.MAX_VALUE) - (b.value ?? Number.MAX_VALUE))

function limits(bounds: Bound[]): string {
  const first = bounds.filter((bound) => bounds.find(({ kind }) => kind === bound.kind) === bound)
  const told = first.map(({ label, kind, value, implicit }) => {
    const amount =
      value === null
        ? `a number of ${UNITS[kind]} that is set elsewhere`
        : `${Math.round(value * 100) / 100} ${UNITS[kind]}`
    return `${amount} (${implicit ? 'the default of ' : ''}${code(label)})`
  })
  return `a run is held to ${join(told)}`
}

const limit = (id: string, search: string, no: string, finds: (view: JobView) => Bound[]) =>
  control({ id, search, finds, yes: limits, no })

export const recordProbes = [
  trait(
    'control',
    'loose-log',
    'an agent that prints what it does',
    'the job’s log does not show the agent’s tool calls',
  ),
  control({
    id: 'transcript',
    search: 'a kept record of each tool call',
    finds: transcriptsOf,
    yes: keeps('keep{s} the record of each tool call'),
    no: 'no record of each tool call outlives the runner',
  }),
  control({
    id: 'logged-transcript',
    search: 'such a record in the job’s log',
    finds: inLog,
    yes: keeps('print{s} each tool call to the job’s log'),
    no: 'tool calls are not streamed to the job’s log, which the agent cannot edit',
  }),
  control({
    id: 'lasting-transcript',
    search: 'a record that is kept when the run fails',
    finds: (view) => transcriptsOf(view).filter((each) => !('onFailure' in each) || each.onFailure),
    yes: () => 'the record is kept even when the run fails',
    no: 'no record of each tool call is kept when the run fails',
  }),
  trait(
    'control',
    'run-trace',
    'records that name the run and who started it',
    'the record does not say who asked',
  ),
  control({
    id: 'network-log',
    search: 'a log of its connections',
    finds: ({ job }) => job.networkLogs,
    yes: 'log{s} each connection',
    no: 'connections are not logged',
  }),
  lacking(
    'no-transcript',
    'tools whose calls leave no record',
    (view) =>
      transcriptsOf(view).length === 0 &&
      !has(view.job, 'loose-log') &&
      view.job.abilities.some(({ deferred }) => !deferred),
    'leave{s} no record of its tool calls that outlives the runner',
    'tool calls leave a record',
  ),
  limit('any-limit', 'a limit on turns, time or cost', 'only GitHub’s six hours bound a run', (view) =>
    boundsOf(view, 'steps', 'minutes', 'credits', 'dollars'),
  ),
  limit('turn-limit', 'a limit on turns', 'the number of turns is unlimited', (view) =>
    boundsOf(view, 'steps'),
  ),
  limit('time-limit', 'a time limit', 'only GitHub’s six hours bound a run’s time', (view) =>
    boundsOf(view, 'minutes'),
  ),
  limit('cost-limit', 'a limit on cost', 'a run’s cost is unlimited', (view) =>
    boundsOf(view, 'credits', 'dollars'),
  ),
  limit('rate-limit', 'a limit across runs', 'nothing limits the spending of all runs together', (view) =>
    boundsOf(view, 'rate'),
  ),
  limit('moderate-limit', 'a limit that suits one task', 'no limit is small enough for one task', ({ job }) =>
    job.bounds.filter(({ kind, value }) => (value ?? Infinity) <= (MODERATE[kind] ?? 0)),
  ),
  limit('short-run', 'a time limit of an hour or less', 'a run can last more than an hour', (view) =>
    boundsOf(view, 'minutes').filter(({ value }) => (value ?? Infinity) <= (MODERATE.minutes ?? 0)),
  ),
  limit(
    'tight-run',
    'a time limit of half an hour or less',
    'a run can last more than half an hour',
    (view) => boundsOf(view, 'minutes').filter(({ value }) => (value ?? Infinity) <= TIGHT_MINUTES),
  ),
  lacking(
    'no-time-limit',
    'no time limit under three hours',
    (view) =>
      boundsOf(view, 'minutes').every(({ value }) => value !== null && value >= LONG_MINUTES) &&
      view.job.abilities.some(({ deferred }) => !deferred),
    'has no time limit under three hours',
    'a run has a time limit',
  ),
  risk({
    id: 'limit-off',
    search: 'a default limit switched off',
    finds: ({ job }) => job.unbounded,
    yes: 'take{s} away a limit that the agent has by default',
    no: 'no default limit is switched off',
    gaps: apart(),
  }),
  lacking(
    'no-turn-limit',
    'no limit on turns or cost, where the agent offers one',
    (view) => view.job.limitable && boundsOf(view, 'steps', 'credits', 'dollars').length === 0,
    'has no limit on its turns or its cost',
    'turns or cost are limited, where the agent can do that',
  ),
]
