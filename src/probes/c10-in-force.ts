/** The limits that hold by default, in the order in which they are cited. */
import {
  isFrontEnd,
  isOtherWork,
  isPreparation,
  mayOnlySignIn,
  timesAnAside,
} from '../model/outline/asides.js'
import { groupBy } from '../model/read/facts.js'
import { sightingsIn } from '../model/sightings.js'
import { snakeCase } from '../model/snake-case.js'
import { type Check, type Limit } from '../model/subject.js'
import { isSteered, timedBy } from './c10-timeouts.js'
import { foremost } from './citing.js'
import { active, is, type Action } from './effects.js'
import { siteKey, type Cited } from './probe.js'
import { quantityBounds, type View } from './view.js'
import { unique } from './words.js'

/** The timeouts of some of the tools' calls. One in a login, a benchmark or a ping bounds none of the agent's work. */
const timeoutsAmong = (view: View, fits: (action: Action) => boolean): Limit[] =>
  commonestFirst(
    timedBy(view)
      .filter(fits)
      .flatMap((action) => {
        const { timeout } = action.effect
        if (!timeout || timesAnAside(timeout.label) || (!isSteered(action) && isBrief(timeout))) return []
        const isAside = [timeout.site, ...(timeout.via ?? [])].some(
          (site) => isPreparation(site) || (isOtherWork(site) && !(isSteered(action) && mayOnlySignIn(site))),
        )
        return isAside ? [] : [timeout]
      })
      .filter(({ site }) => view.subject.kind !== 'framework' || !isFrontEnd(site)),
  )

const mayOnlyConnect = ({ value }: Limit): boolean => value !== null && value <= 10

const commonestFirst = (limits: Limit[]): Limit[] =>
  [...groupBy(limits, siteKey).values()]
    .sort((a, b) => Number(mayOnlyConnect(a[0])) - Number(mayOnlyConnect(b[0])) || b.length - a.length)
    .flat()

const isBrief = ({ kind, value }: Limit): boolean => kind === 'timeout' && value !== null && value <= 5

/** Those that bound most come first, since they are the ones that are cited. */
export const allLimits = (view: View): Limit[] =>
  active(
    unique([
      ...view.subject.limits.filter(({ bounds }) => bounds !== 'model'),
      ...timeoutsAmong(
        view,
        (action) => is(action, 'execute') && action.effect.reach === 'whole' && isSteered(action),
      ),
      ...view.subject.limits,
      ...timeoutsAmong(view, isSteered),
      ...timeoutsAmong(view, () => true),
    ]),
  )

/** One whose number was read is cited at the line that sets it. A timeout of a few seconds is apt to be a probe's. */
const doubtOf = (limit: Limit): number => (limit.value === null ? 1 : isBrief(limit) ? 2 : 0)

const readFirst = (limits: Limit[]): Limit[] =>
  limits.toSorted(
    (a, b) => Number(a.optedIn ?? false) - Number(b.optedIn ?? false) || doubtOf(a) - doubtOf(b),
  )

/** A cap that the main loop's file enforces is that loop's, though its number was not read. */
export function ownFirst({ subject }: View, limits: Limit[]): Limit[] {
  const { boundedLoop, endlessLoop } = sightingsIn(subject) ?? {}
  const loop = boundedLoop ?? endlessLoop
  const isOwn = ({ kind, site, via: [enforced = site] = [] }: Limit): boolean =>
    kind === 'steps' && enforced.file === loop?.file
  return readFirst(limits).sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)))
}

export const limitsOf = (view: View, ...kinds: Limit['kind'][]): Limit[] =>
  allLimits(view).filter((limit) => kinds.includes(limit.kind))

/** A name that only ends in `max` is as often a setting that the tool passes on. */
const NAMES_A_CAP = /^max|max.|limit|cap\b|size|count|top|page|results/i

/** These trim a message or shape a picture, however much work is done. */
const OF_A_DETAIL = /err|log_?(line|len)|preview|snippet|width|height|name|title/i

/** The length of an id, or of what is quoted in a log, bounds no work. */
const OF_NO_WORK = /(^|_)(id|uuid|log_(id|line|len\w*|preview|excerpt))(_(len|length))?$/

const isDetail = (cap: Limit | Check): boolean =>
  OF_A_DETAIL.test(cap.label) ||
  ('value' in cap && /len(gth)?$/i.test(cap.label) && (cap.value ?? 1000) < 1000)

function ofSomeWork(caps: (Limit | Check)[]): (Limit | Check)[] {
  const idle = new Set(caps.filter(({ label }) => OF_NO_WORK.test(snakeCase(label))).map(siteKey))
  return caps.filter(
    (cap) => !idle.has(siteKey(cap)) && !('value' in cap && (cap.value ?? 0) > Number.MAX_SAFE_INTEGER),
  )
}

/** Timeouts are the surest, and then what is named as a cap. Any other clamp may only pick among results. */
export function serverCaps(view: View, namedOnly = false): Cited[] {
  const fixed = (...kinds: Limit['kind'][]): Limit[] =>
    readFirst(limitsOf(view, ...kinds)).filter((each) => !each.modelCanRaise)
  const isNamed = (cap: Limit | Check): boolean => NAMES_A_CAP.test(cap.label) || 'ofLength' in cap
  const sizes = ofSomeWork([...fixed('size', 'depth'), ...quantityBounds(view)]).sort(
    (a, b) => Number(isDetail(a)) - Number(isDetail(b)),
  )
  const times = fixed('timeout', 'run-time')
  // A wrapper may pass on a timeout that none of its callers sets, and a brief one is apt to be a probe's.
  const unsure = times.filter(
    (each) => isBrief(each) || (each.value === null && !each.setting && /^(\w+_)?timeout$/i.test(each.label)),
  )
  const ranked = [
    ...times.filter((each) => !unsure.includes(each)),
    ...fixed('rate', 'concurrency'),
    ...sizes.filter(isNamed),
  ]
  return foremost(namedOnly ? ranked : [...ranked, ...unsure, ...sizes.filter((each) => !isNamed(each))], 1)
}
