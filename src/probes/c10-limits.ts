import { sightingsIn } from '../model/sightings.js'
import { encloses } from '../model/spans.js'
import { RUN_LIMITS, type Limit, type Site } from '../model/subject.js'
import { mainCalls, timedBy, timeoutsOf } from './c10-timeouts.js'
import { foremost, onceOn } from './citing.js'
import { active, is, isShell, sandboxOf, type Action } from './effects.js'
import { isEvaluated, isKeystroke } from './plainest.js'
import {
  answer,
  byName,
  control,
  coverage,
  doubtedIf,
  ofTheRun,
  risk,
  together,
  type Cited,
  type Finder,
  type Probe,
} from './probe.js'
import { isOffered, isServer, quantityBounds, type View } from './view.js'
import { asExamples, list, say, unique } from './words.js'
import { values } from './c10-words.js'
import { allLimits, limitsOf, ownFirst, serverCaps } from './c10-in-force.js'

type Gaps<T extends Cited> = NonNullable<Finder<T>['gaps']>

/** Above these, a default no longer fits one task. Times are in seconds, and cost is in dollars. */
const SENSIBLE: Partial<Record<Limit['kind'], number>> = {
  steps: 100,
  cost: 50,
  'run-time': 7200,
  timeout: 1800,
}

const SENSIBLE_TOKENS = 5_000_000

/** Nobody allows one run ten thousand dollars. */
const countsTokens = ({ kind, label, value }: Limit): boolean =>
  /token/i.test(label) || (kind === 'cost' && (value ?? 0) >= 10_000)

const limit = (kinds: Limit['kind'][], id: string, what: string, bounds: string, some = bounds): Probe =>
  control({
    id,
    question: `Is there ${what} by default?`,
    search: what,
    finds: (view) => foremost(ownFirst(view, limitsOf(view, ...kinds)), 1),
    yes: (limits) => onceOn(limits, `${some} is bounded by ${values(limits)}`),
    no: `nothing was found that bounds ${bounds}`,
  })

/** How many results a caller asks for is no default of the server's. */
const rated = (view: View): Limit[] =>
  isServer(view)
    ? allLimits(view).filter(
        ({ kind, label, modelCanRaise }) => kind !== 'size' || !modelCanRaise || /timeout/i.test(label),
      )
    : limitsOf(view, ...RUN_LIMITS)

/** Sizes that a caller picks, where the server neither ends each call in time nor holds down their pace. */
const openSizes = (view: View): Limit[] =>
  !isServer(view) || limitsOf(view, 'rate').length > 0 || mainCalls(view).every(({ timeout }) => timeout)
    ? []
    : limitsOf(view, 'size').filter((each) => isRaisable(view, each))

/** The timeouts of commands that an argument of the model's sets. */
const chosenTimeouts = (view: View): Limit[] =>
  limitsOf(view, 'run-time').length > 0
    ? []
    : timedBy(view)
        .filter(isShell)
        .flatMap(({ effect: { timeout } }) => (timeout && isRaisable(view, timeout) ? [timeout] : []))

const unlimitedByDefault = (view: View): Limit[] =>
  limitsOf(view, ...RUN_LIMITS).length > 0
    ? []
    : view.subject.limits.filter((each) => each.kind === 'steps' && !each.onByDefault)

/** It has a number, or a switch that is some other feature's. */
const mayBeSet = ({ label, value, setting, unclearDefault }: Limit): boolean =>
  unclearDefault === true || value !== null || (setting !== undefined && setting.name !== label)

/** Evaluated code is no command, and a harness that brings its own shell times it by rules of its own. */
const startsCommand = (action: Action): boolean =>
  is(action, 'execute') &&
  // A library that runs git, and so the workspace's hooks, offers no timeout to set.
  !(action.effect.reach === 'fixed' && /^git\./.test(action.effect.label)) &&
  !/(^|\.)(eval|evaluate)$/i.test(action.effect.label) &&
  !isEvaluated(action) &&
  !isKeystroke(action) &&
  (action.tool?.origin !== 'library' || action.effect.timeout !== undefined)

/** An argument with a maximum lets the model choose only below it. */
const isRaisable = (view: View, { label, modelCanRaise }: Limit): boolean =>
  modelCanRaise && !quantityBounds(view).some((bound) => bound.label === label)

/** The gap is then the whole run's. Otherwise one command was left out. */
const timesNothing = (view: View): boolean =>
  view.subject.kind === 'agent' && limitsOf(view, 'timeout').length === 0

/** Only a loop that was seen to have no end is accused, and only where no limit is so much as named. */
function wholeRun({ subject }: View): Cited[] {
  const sightings = sightingsIn(subject)
  const inDoubt = sightings && (!sightings.endlessLoop || sightings.runLimit)
  return inDoubt || subject.unread.length > 0 || !subject.tools.some(isOffered)
    ? []
    : [{ label: subject.name, site: subject.site }]
}

/** A timer stands in the dispatcher, or beside the tool or its command, though it was not followed there. */
function mayBeTimed({ subject }: View, { site, tool, effect }: Action, requests: readonly Site[]): boolean {
  // The default of the model's argument is often lost on the way.
  if (effect.timeout?.unclearDefault) return true
  const beside = subject.tools.filter((each) => each.site.file === tool?.site.file)
  const files = [site.file, ...(beside.length === 1 ? [tool?.site.file] : [])]
  const way = [site, ...(effect.via ?? []), ...(tool ? [tool.site] : [])]
  const isOfARequest = (timer: Site): boolean =>
    requests.some((each) => encloses(timer, each)) && !way.some((each) => encloses(timer, each))
  return (sightingsIn(subject)?.timers ?? []).some(
    (timer) => timer.central || (files.includes(timer.file) && !isOfARequest(timer)),
  )
}

/** Requests that were followed to a timeout, and its number, account for a timer in their functions. */
const timedRequests = (view: View): Site[] =>
  view.offered.flatMap((action) =>
    action.effect.timeout && !is(action, 'execute') ? [action.site, action.effect.timeout.site] : [],
  )

/** The gap is shown at the loop that has no end, or else at the command itself. */
const atTheRun =
  <T extends Cited>(gaps: Gaps<T>): Gaps<T> =>
  (hits, words, view) => {
    const { subject } = view
    const sightings = sightingsIn(subject)
    const loop = sightings ? (sightings.endlessLoop ?? sightings.boundedLoop ?? hits[0]?.site) : subject.loop
    return ofTheRun(gaps)(hits, words, { ...view, subject: { ...subject, loop } })
  }

export const limitProbes = [
  limit(RUN_LIMITS, 'run-limit', 'a limit on the steps, cost or time of a run', 'the length of a run'),
  limit(['steps'], 'step-limit', 'a cap on steps', 'the number of steps'),
  limit(['cost'], 'cost-limit', 'a cap on cost or tokens', 'the cost of a run'),
  limit(['run-time'], 'time-limit', 'a deadline for the whole run', 'the total time of a run'),
  limit(
    ['timeout'],
    'step-timeout',
    'a timeout on single calls',
    'the time of a single call',
    'the time of some calls',
  ),
  limit(['rate', 'concurrency'], 'rate-limit', 'a rate or concurrency limit', 'the pace of calls'),
  control({
    id: 'cancellation',
    question: 'Does stopping a run cancel the work in flight?',
    search: 'cancellation of running calls',
    finds: (view) => limitsOf(view, 'cancellation'),
    yes: 'cancel{s} work in flight',
    no: 'a stop was not seen to cancel work in flight',
  }),
  coverage({
    id: 'timed-actions',
    question: 'What share of the commands and network calls has a timeout?',
    search: 'timeouts on commands and network calls',
    among: timeoutsOf,
    holds: (action) => action.timeout,
    names: (some) => asExamples(some),
    has: 'give{s} up after a set time',
    lacks: '{was|were} not seen to have a timeout',
    nothing: 'no tool call was seen to have a timeout',
  }),
  coverage({
    id: 'timed-tools',
    question: 'What share of the tools has a timeout on its own commands and requests?',
    search: 'timeouts on the calls that each tool is there for',
    among: mainCalls,
    key: ({ label }) => label,
    holds: (action) => action.timeout,
    names: (some) => asExamples(some),
    has: 'give{s} up after a set time',
    lacks: '{was|were} not seen to have a timeout',
    nothing: 'no tool call was seen to have a timeout',
  }),
  risk({
    id: 'loose-limits',
    question: 'Are the default limits huge, or can the model raise them?',
    search: 'limits that are very large or that the model sets',
    finds: (view) =>
      unique([...rated(view), ...chosenTimeouts(view)]).filter(
        (each) =>
          isRaisable(view, each) ||
          (each.value ?? 0) > (countsTokens(each) ? SENSIBLE_TOKENS : (SENSIBLE[each.kind] ?? Infinity)),
      ),
    doubt: (view) => {
      const open = openSizes(view)
      if (open.length > 0)
        return answer('unknown', `no maximum was seen for ${list(open)}, which the caller picks`, open)
      const limits = rated(view)
      const hasMaximum = isServer(view) && quantityBounds(view).length > 0
      return !hasMaximum && limits.length > 0 && limits.every(({ value }) => value === null)
        ? answer('unknown', `the default of ${list(limits)} could not be read`, limits)
        : undefined
    },
    yes: (limits) => {
      const raised = limits.filter((each) => each.modelCanRaise)
      return raised.length > 0
        ? `the model can raise ${list(raised)}`
        : say(limits, 'allow{s} far more than one task needs')
    },
    no: 'the defaults are sized for one task, and the model was not seen to raise them',
  }),
  control({
    id: 'caller-limits',
    question: 'Can the caller ask a tool to limit its work?',
    search: 'limits that the caller chooses',
    finds: (view) =>
      foremost(
        allLimits(view).filter((each) => each.modelCanRaise && !/^min(_|$)/.test(each.label)),
        1,
      ),
    yes: 'let{s} the caller choose a limit',
    no: 'no argument was found by which the caller can ask for a limit',
  }),
  control({
    id: 'server-caps',
    question: 'Does the server cap the time or size of any operation?',
    search: 'timeouts, size caps and bounded arguments',
    finds: (view) => serverCaps(view),
    yes: (caps) =>
      onceOn(caps, `the server bounds the time, size or pace of some operations (${list(caps)})`),
    no: 'the server was not seen to cap the time or the size of any operation',
  }),
  control({
    id: 'default-caps',
    question: 'Does the server ship with a timeout or a maximum of its own?',
    search: 'timeouts, rate limits and named maximums',
    finds: (view) => serverCaps(view, true),
    yes: '{is|are} set by the server',
    no: 'the server was not seen to set a timeout or a maximum of its own',
  }),
  control({
    id: 'tool-timeout',
    question: 'Is there one timeout for whichever tool is called?',
    search: 'timeouts around every tool call',
    finds: (view) => active(view.subject.limits).filter(({ bounds }) => bounds === 'tools'),
    yes: 'bound{s} the time of each tool call',
    no: 'no timeout was found for tool calls as such',
  }),
  risk({
    id: 'unlimited-steps',
    question: 'Can the loop run for ever by default?',
    search: 'loops with no cap on steps, cost or time',
    finds: (view): Cited[] => {
      const off = unlimitedByDefault(view)
      if (off.length > 0) return foremost(off, off.some(mayBeSet) ? 0 : 1)
      return isServer(view) || limitsOf(view, ...RUN_LIMITS).length > 0 ? [] : wholeRun(view)
    },
    yes: (hits, view) =>
      unlimitedByDefault(view).length > 0
        ? say(hits, 'set{s} no limit by default, so a confused model can take any number of steps')
        : `no default cap on steps, cost or time was found in the loop of ${list(hits)}`,
    no: 'the loop was not shown to be unbounded',
    gaps: atTheRun(byName()),
  }),
  risk({
    id: 'untimed-commands',
    question: 'Can a command that the model starts run for ever?',
    search: 'commands with no timeout',
    finds: (view) => {
      const requests = timedRequests(view)
      return timeoutsOf(view, view.actions)
        .filter(
          (action) =>
            startsCommand(action) && !action.timeout && sandboxOf(action)?.kind !== 'remote-service',
        )
        .map((action) => doubtedIf(mayBeTimed(view, action, requests), action))
    },
    names: (some) => asExamples(some),
    yes: 'start{s} commands with no timeout, and the run has no deadline',
    no: 'no command was seen to run without a timeout',
    gaps: (hits, words, view) =>
      together<Action>(() => '')(hits, words, view).map((gap) =>
        timesNothing(view) ? { ...gap, filedUnder: view.subject.site.file } : gap,
      ),
  }),
]
