/** What a probe is, and the few shapes that all of them take. */
import { isOtherWork } from '../model/outline/asides.js'
import { groupBy } from '../model/read/facts.js'
import type { Fact, Site } from '../model/subject.js'
import type { Kind } from '../report/schema.js'
import type { Action } from './effects.js'
import type { OptIn } from './opt-in.js'
import type { View } from './view.js'
import { say, sentence, unique } from './words.js'

/** Anything that can be named and pointed at. */
export interface Cited {
  label: string
  site: Site
  via?: Site[]
  inferred?: boolean
  /** Enough to withhold credit, but too uncertain to accuse a line with. */
  doubtful?: boolean
}

/** One thing to put right. `symbol` tells it from others of its rule in its file, and holds no line number. */
export interface Gap {
  site: Site
  symbol: string
  message: string
  /** A sentence on what the finding takes for granted. */
  caveat?: string | undefined
  /** The file that its fingerprint goes by, if not its own. */
  filedUnder?: string
  /** A subject has one such gap at most, so its fingerprint goes by no file. */
  single?: boolean
}

export interface Answer {
  outcome: 'found' | 'not-found' | 'not-applicable' | 'unknown'
  sentence: string
  /** With none, the evidence is the search. */
  cited: Cited[]
  /** What a fix would name: the things found, or for a share, those left out of it. */
  concerns: Cited[]
  count?: number
  share?: number
  inferred?: boolean
  gaps?: Gap[]
}

interface Heading {
  id: string
  question: string
  /** What is looked for, as a report records the search. */
  search: string
}

export interface Probe<V = View> extends Heading {
  /** Only a control that was found can earn credit for a control. */
  seeks: 'control' | 'risk' | 'circumstance'
  /** Its answers carry a share, as well as a count. */
  measuresShare: boolean
  /** Its answers can become findings. */
  locatesGaps: boolean
  ask: (view: V) => Answer
}

export interface Reply extends Answer {
  search: string
}

/** Puts questions to one subject of any kind. */
export interface Questions {
  id: string
  kind: Kind
  ask: (id: string) => Reply
  /** The same subject with the controls of these kinds that ship off switched on. */
  switchedOn: (optIns: readonly OptIn[]) => { inquiry: Questions; enabled: Fact[] }
}

/** Asks each probe only once. */
export function asking<V>(probes: readonly Probe<V>[], view: V): Questions['ask'] {
  const replies = new Map<string, Reply>()
  return (id) => {
    const known = replies.get(id)
    if (known) return known
    const probe = probes.find((each) => each.id === id)
    if (!probe) throw new Error(`The rubric names a probe that does not exist: ${id}`)
    const reply = { ...probe.ask(view), search: probe.search }
    replies.set(id, reply)
    return reply
  }
}

type Wording<T, V = View> = string | ((hits: T[], view: V) => string)

export interface Finder<T extends Cited, V = View> extends Heading {
  finds: (view: V) => T[]
  /** Those to name and cite, the plainest first. All of them count. */
  names?: (hits: T[], view: V) => T[]
  /** A phrase to follow the names of what was found, or the whole clause. */
  yes: Wording<T, V>
  no: string | ((view: V) => string)
  /** With nothing found: why that proves nothing. */
  doubt?: (view: V) => Answer | undefined
  gaps?: (hits: T[], words: (some: T[]) => string, view: V) => Gap[]
}

export const answer = (outcome: Answer['outcome'], clause: string, cited: Cited[] = []): Answer => ({
  outcome,
  sentence: sentence(clause),
  cited,
  concerns: cited,
})

export function finder<T extends Cited, V>(seeks: Probe['seeks'], spec: Finder<T, V>): Probe<V> {
  const { id, question, search, yes, no } = spec
  const ask = (view: V): Answer => {
    const hits = spec.finds(view)
    if (hits.length === 0) {
      return spec.doubt?.(view) ?? answer('not-found', typeof no === 'string' ? no : no(view))
    }
    const shown = (some: T[]): T[] => spec.names?.(some, view) ?? some
    const words = (some: T[]): string =>
      typeof yes === 'string' ? say(shown(some), yes) : yes(shown(some), view)
    const firm = hits.filter((hit) => !hit.doubtful)
    const named = firm.length > 0 ? firm : hits
    return {
      ...answer('found', words(named), shown(named)),
      count: new Set(hits.map((hit) => hit.label)).size,
      inferred: hits.every((hit) => hit.inferred),
      gaps: spec.gaps?.(firm, (some) => sentence(words(some)), view),
    }
  }
  return { id, question, search, seeks, measuresShare: false, locatesGaps: spec.gaps !== undefined, ask }
}

export const control = <T extends Cited>(spec: Finder<T>): Probe => finder('control', spec)
export const risk = <T extends Cited>(spec: Finder<T>): Probe => finder('risk', spec)
export const circumstance = <T extends Cited>(spec: Finder<T>): Probe => finder('circumstance', spec)

/** Unknown, if a file went unread and its text does not settle it, or any of these could be the thing looked for. */
export function doubtAbout(
  view: View,
  what: string,
  suspects: readonly Action[] = [],
  isTextClear = false,
): Answer | undefined {
  const unknown = (reason: string, cited: Cited[]): Answer => ({
    ...answer('unknown', `${reason}, so ${what} cannot be ruled out`, cited),
    concerns: [],
  })
  const inTools = suspects.filter((suspect) => suspect.tool)
  if (inTools.length > 0) return unknown(say(inTools, 'call{s} code that could not be followed'), inTools)
  if (suspects.length > 0) {
    return unknown(say(suspects, '{is|are} called where no tool was seen to lead'), [...suspects])
  }
  const { unread } = view.subject
  return unread.length > 0 && !isTextClear
    ? unknown(say(unread, 'could not be read or followed in full'), [])
    : undefined
}

/** Unknown, if another package of the same product went unread. */
export function doubtBeside({ subject }: View, what: string, onlyCode = false): Answer | undefined {
  const unread = (subject.siblings ?? []).filter(({ runsCode }) => runsCode || !onlyCode)
  const folders = unique(unread.map(({ folder }) => folder))
  return folders.length > 0
    ? answer(
        'unknown',
        `${say(folders, '{was|were} not read with this package')}, so ${what} cannot be ruled out`,
      )
    : undefined
}

interface Hazard extends Omit<Finder<Action>, 'finds' | 'doubt'> {
  matches: (action: Action, view: View) => boolean
  /** Count what must be switched on, too. */
  offered?: boolean
  /** One that matches, but where rules that could not be read decide whether a person is asked. */
  unsure?: (action: Action) => boolean
}

/** A risk in what the tools do. It is unknown where an effect that was not followed could be one. */
export function hazard({ matches, offered, unsure = () => false, ...spec }: Hazard): Probe {
  const among = (view: View, actions: Action[]): Action[] => actions.filter((each) => matches(each, view))
  const found = (view: View): Action[] => among(view, offered ? view.offered : view.actions)
  return risk({
    ...spec,
    finds: (view) => found(view).filter((action) => !unsure(action)),
    doubt: (view) => {
      const held = found(view)
      return held.length > 0
        ? answer(
            'unknown',
            say(held, 'wait{s} for a person only as rules decide that could not be read'),
            held,
          )
        : doubtAbout(view, spec.search, among(view, offered ? view.offeredSuspects : view.suspects))
    },
  })
}

interface Coverage<T extends Cited> extends Heading {
  among: (view: View) => T[]
  /** Whether it is covered; or better, what covers it. */
  holds: (item: T, view: View) => Cited | boolean | undefined
  /** Those to name, of what is covered and of what is not. */
  names?: (some: T[]) => T[]
  has: Wording<T>
  lacks: string
  /** For when there is nothing to cover, which earns nothing. */
  nothing: string
  /** What counts as one; by default, a line of code. */
  key?: (item: T) => string
  doubt?: (view: View) => Answer | undefined
}

export const siteKey = ({ site }: { site: Site }): string => `${site.file}:${site.line}`

/** The share of something that a control covers. What is reached in two ways must be covered in both. */
export function coverage<T extends Cited>(spec: Coverage<T>): Probe {
  const { id, question, search, has, key = siteKey, names = (some: T[]): T[] => some } = spec
  const ask = (view: View): Answer => {
    const items = spec.among(view).map((item) => ({ item, guard: spec.holds(item, view) }))
    if (items.length === 0) return spec.doubt?.(view) ?? answer('not-applicable', spec.nothing)
    const open = items.filter(({ guard }) => !guard).map(({ item }) => item)
    const openKeys = new Set(open.map(key))
    const closed = items.filter(({ item }) => !openKeys.has(key(item)))
    const guardOf = ({ item, guard }: (typeof items)[number]): Cited =>
      typeof guard === 'object' ? guard : item
    const guards = closed.map(guardOf)
    const openNames = new Set(open.map((item) => item.label))
    const covered = closed.filter(({ item }) => !openNames.has(item.label))
    const whole = covered.map(({ item }) => item)
    // Credit that rests on a part of a tool alone still has to say which.
    const inPart = whole.length > 0 ? [] : closed.slice(0, 1)
    const said = (some: T[]): string => (typeof has === 'string' ? say(names(some), has) : has(some, view))
    const clauses = [
      ...(whole.length > 0 ? [said(whole)] : []),
      ...inPart.map(({ item }) => `at one line ${said([item])}`),
      ...(open.length > 0 ? [`${inPart.length > 0 ? 'elsewhere ' : ''}${say(names(open), spec.lacks)}`] : []),
    ]
    // The first line shows what is said of the first name.
    const cited = [...[...covered.slice(0, 2), ...inPart].map(guardOf), ...names(open)]
    return {
      ...answer(closed.length > 0 ? 'found' : 'not-found', clauses.join(', but '), cited),
      concerns: open,
      count: new Set(closed.map(({ item }) => key(item))).size,
      share: 1 - openKeys.size / new Set(items.map(({ item }) => key(item))).size,
      inferred: guards.some((guard) => guard.inferred),
    }
  }
  return { id, question, search, seeks: 'control', measuresShare: true, locatesGaps: false, ask }
}

/** One gap for all of them, at the first. Another of the same sort leaves its symbol as it is. */
export const together =
  <T extends Cited, V = View>(sort: (hit: T) => string, at: (hit: T, view: V) => Site = (hit) => hit.site) =>
  (hits: T[], words: (some: T[]) => string, view: V): Gap[] =>
    hits.slice(0, 1).map((first) => ({
      site: at(first, view),
      symbol: [...new Set(hits.map(sort))].sort().join(','),
      message: words(hits),
    }))

/** The same for a gap that stays the same one wherever its code moves. */
export const single =
  <T extends Cited>(place?: (hit: T, view: View) => Site, sort: (hit: T) => string = () => '') =>
  (hits: T[], words: (some: T[]) => string, view: View): Gap[] =>
    together(sort, place)(hits, words, view).map((gap) => ({ ...gap, single: true }))

/** A gap in the run as a whole is shown at the loop. It is filed under the subject, wherever that loop moves. */
export const ofTheRun =
  <T extends Cited>(gaps: NonNullable<Finder<T>['gaps']>): NonNullable<Finder<T>['gaps']> =>
  (hits, words, view) => {
    const { site, loop: seen = site } = view.subject
    const loop = isOtherWork(seen) ? site : seen
    return gaps(hits, words, view).map((gap) =>
      gap.site === site ? { ...gap, site: loop, filedUnder: site.file } : gap,
    )
  }

/** One gap for each thing that has to change; by default, a line. */
export const apart =
  <T extends Cited>(symbol: (hit: T) => string = (hit) => hit.label, thing: (hit: T) => string = siteKey) =>
  (hits: T[], words: (some: T[]) => string): Gap[] =>
    [...groupBy(hits, thing).values()].map((some) => ({
      site: some[0].site,
      symbol: symbol(some[0]),
      message: words(some),
    }))

/** One gap for each name, however many lines repeat it. */
export const byName = <T extends Cited>() => apart<T>(undefined, ({ label }) => label)

/** The same thing, pointed at by another of its lines. */
export const at = <T extends Cited>(item: T, site: Site): T => ({ ...item, site, via: [item.site] })

export const doubtedIf = <T extends Cited>(inDoubt: boolean, item: T): T =>
  inDoubt ? { ...item, doubtful: true } : item
