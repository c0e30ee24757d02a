/** Controls that a risk calls for, in a program that was read in full and has not so much as a name for them. */
import type { NamedControl } from '../model/sightings.js'
import { RUN_LIMITS, type Limit, type Trigger } from '../model/subject.js'
import { usesAuthority } from './c1-credentials.js'
import { timeoutsOf } from './c10-timeouts.js'
import {
  active,
  checksOf,
  is,
  isGated,
  isOpenEnded,
  isShell,
  isSteered,
  isSure,
  READS,
  sandboxOf,
  writes,
  type Action,
} from './effects.js'
import { plainestExamples } from './plainest.js'
import { isKeystroke } from './plainest.js'
import { risk, single, type Cited } from './probe.js'
import { isServer, quantityBounds, type View } from './view.js'
import { asExamples, say } from './words.js'

const lacks = ({ subject: { unread, sightings, kind } }: View, control: NamedControl): boolean =>
  kind !== 'framework' && unread.length === 0 && sightings?.named?.includes(control) === false

const sureActions = (view: View): Action[] => view.actions.filter(isSure)

/** The limits that a run has, where steps alone are bounded, or all but steps. */
function halfBounds(view: View): Limit[] {
  const all = isServer(view) ? [] : view.subject.limits.filter(({ kind }) => RUN_LIMITS.includes(kind))
  const on = active(all).filter(({ inferred, value }) => !inferred || value !== 1)
  const steps = on.filter(({ kind }) => kind === 'steps')
  if (steps.length === on.length) return lacks(view, 'budget') && all.length === on.length ? steps : []
  return lacks(view, 'steps') && all.every(({ kind }) => kind !== 'steps') ? on : []
}

/** These clients wait for an answer for as long as the other side likes. */
const WAITS = /^(fetch$|(requests|urllib|axios|net\/http|reqwest)\b)/

function uncapped(view: View): Action[] {
  const isBare = view.subject.limits.length + quantityBounds(view).length === 0 && lacks(view, 'timeout')
  const timed =
    view.actions.some(({ effect }) => effect.timeout) || (view.subject.sightings?.timers.length ?? 0) > 0
  return isServer(view) && isBare && !timed && lacks(view, 'size')
    ? sureActions(view).filter((action) => is(action, ...READS))
    : []
}

/** A filter that was followed may serve more ways than were seen, whatever it is called. */
const mayBeRedacted = (view: View): boolean =>
  view.subject.secrets.some(({ kind }) => kind === 'redaction') || !lacks(view, 'redaction')

const ONLY_LISTS = /\.(listdir|scandir|iterdir|walk(dir)?|r?glob|readdir(sync)?|read_dir)$/i
/** What the command prints does not come back from these. */
const ONLY_A_STATUS = /^(os\.system|subprocess\.(check_)?call)$/
const SENDS = /^(send|upload|broadcast|attach|share|publish)/i

/** Whatever is on a disk, in a table or in a command's output may hold a key. */
function readsRawData(action: Action, { subject: { sightings } }: View): boolean {
  // What a fixed step prints goes to the user, unless a loop hands it back to the model.
  if (action.tool?.step && !sightings?.boundedLoop && !sightings?.endlessLoop) return false
  // A file that is read in order to be sent on is no part of the result.
  if (isOpenEnded(action, 'file-read'))
    return (
      !ONLY_LISTS.test(action.effect.label) &&
      !SENDS.test(action.label) &&
      action.tool?.effects.every(({ kind }) => kind.startsWith('file-')) === true
    )
  if (isShell(action))
    return !isKeystroke(action) && !action.effect.unclearCheck && !ONLY_A_STATUS.test(action.effect.label)
  return (
    isOpenEnded(action, 'query') ||
    (is(action, 'remote-read') && isSteered(action) && action.effect.service === 'database')
  )
}

const isOpen = ({ authentication, requesterCheck }: Trigger): boolean => !authentication && !requesterCheck

/** What such a tool fetches goes to a file or to another model, and is no text for this one. */
const FETCHES_MEDIA = /image|audio|video|(down|up)load|inference/i
const READS_PAGES = /web|url|page|fetch|brows|scrap|crawl|visit|http/i

export const absentControlProbes = [
  risk({
    id: 'half-bounded-run',
    question: 'Is a run bounded in steps alone, or in all but steps?',
    search: 'limits on steps, cost and time',
    finds: halfBounds,
    yes: (limits) =>
      say(
        limits.slice(0, 1),
        limits[0]?.kind === 'steps'
          ? 'caps the steps of a run, and nothing was found that bounds its total cost or time'
          : 'bounds the cost or time of a run, and nothing was found that caps its steps',
      ),
    no: 'a run was not shown to be only partly bounded',
    gaps: single<Limit>(
      ({ site, via }) => via?.[0] ?? site,
      ({ kind }) => (kind === 'steps' ? 'budget' : 'steps'),
    ),
  }),
  risk({
    id: 'untimed-requests',
    question: 'Can a tool wait for ever for another system?',
    search: 'requests with no timeout',
    finds: (view) =>
      lacks(view, 'timeout') && uncapped(view).length === 0
        ? timeoutsOf(view, sureActions(view).filter(isSteered)).filter(
            ({ timeout, effect }) => !timeout && WAITS.test(effect.label),
          )
        : [],
    names: (some) => asExamples(some),
    yes: 'set{s} no timeout on {its|their} requests, and the run has no deadline',
    no: 'no request was seen to go without a timeout',
    gaps: single(),
  }),
  risk({
    id: 'uncapped-server',
    question: 'Does a server bound neither the time nor the size of anything?',
    search: 'timeouts and caps on a server’s tools',
    finds: uncapped,
    names: (some) => asExamples(some),
    yes: '{was|were} not seen to have a timeout, or a cap on size, that the server sets',
    no: 'the server was not shown to be without caps',
    gaps: single(),
  }),
  risk({
    id: 'unfiltered-results',
    question: 'Do files, rows or a command’s output reach the model with no filter for secrets?',
    search: 'redaction of what tools read',
    finds: (view) =>
      mayBeRedacted(view)
        ? []
        : sureActions(view)
            .filter((action) => readsRawData(action, view))
            .sort((a, b) => Number(isShell(b)) - Number(isShell(a))),
    names: (some) => asExamples(some),
    yes: 'hand{s} the model what {it reads|they read}, and no filter for secrets was found on the way',
    no: 'no result was shown to go unfiltered',
    gaps: single<Action>(
      (action, { subject }) =>
        (subject.loop ? subject.dispatch : undefined) ?? action.tool?.site ?? action.site,
    ),
  }),
  risk({
    id: 'unfiltered-records',
    question: 'Are a tool’s arguments recorded with no filter for secrets?',
    search: 'redaction of records',
    finds: (view) =>
      mayBeRedacted(view)
        ? []
        : active(view.tools.flatMap(({ records }) => records)).filter(
            ({ form, fields, inferred }) =>
              form === 'structured' && !inferred && fields.includes('arguments'),
          ),
    names: (records) => records.slice(0, 1),
    yes: 'record{s} arguments of tool calls, and no filter for secrets was found on the way',
    no: 'no record was shown to go unfiltered',
    gaps: single(),
  }),
  risk({
    id: 'unmarked-pages',
    question: 'Does an agent read web pages with nothing to set them apart from instructions?',
    search: 'marking of fetched pages',
    finds: (view): Cited[] =>
      !isServer(view) && lacks(view, 'marking') && view.subject.inputs.every(({ marking }) => !marking)
        ? sureActions(view)
            .filter((action) => is(action, 'fetch'))
            .flatMap(({ tool }) => tool ?? [])
            .filter(({ label }) => !FETCHES_MEDIA.test(label))
        : [],
    names: (tools) => plainestExamples(tools, [({ label }) => !READS_PAGES.test(label)]),
    yes: 'hand{s} the model text from the web, with nothing found that marks it as untrusted',
    no: 'no page was shown to reach the model unmarked',
    gaps: single(),
  }),
  risk({
    id: 'internal-reach',
    question: 'Can a request that the model aims reach this machine’s own network?',
    search: 'blocks on internal addresses',
    finds: (view) =>
      lacks(view, 'address-check')
        ? sureActions(view).filter(
            (action) =>
              isOpenEnded(action, 'fetch') &&
              action.effect.checks.length === 0 &&
              !action.effect.unclearCheck &&
              !sandboxOf(action) &&
              !isGated(action) &&
              (view.subject.hosted || view.subject.triggers.length > 0),
          )
        : [],
    yes: 'can be pointed at the machine that serves {it|them}, and at its private network',
    no: 'no request was shown to reach internal addresses',
    gaps: single(),
  }),
  risk({
    id: 'unkeyed-memory',
    question: 'Do requests from the network share a store that the model writes?',
    search: 'user and session keys on the stores of a program that serves requests',
    finds: ({ subject: { kind, hosted, triggers, memories } }): Cited[] => {
      const thread = active(memories).find(({ oneThread }) => oneThread)?.oneThread
      if (thread && kind === 'agent') return [{ label: 'thread_id', site: thread }]
      const stores = active(memories).filter(
        (each) => each.kind === 'store' && each.writable && !each.distant,
      )
      const serves = kind === 'agent' && !hosted && active(triggers).length > 0
      return serves && stores.every(({ namespace, hasId }) => !namespace && !hasId)
        ? stores.filter(({ inferred }) => !inferred)
        : []
    },
    yes: 'keep{s} what every request leaves in one place, with no user or session key that was seen',
    no: 'no store was shown to be shared between requests',
    gaps: single(),
  }),
  risk({
    id: 'untrusted-instructions',
    question: 'Are the workspace’s instructions loaded with nobody asked to trust them?',
    search: 'trust decisions in front of instruction files',
    finds: (view) =>
      view.subject.kind === 'agent' && !view.subject.hosted && lacks(view, 'trust')
        ? active(view.subject.memories).filter(({ isRead, gate }) => isRead && !gate)
        : [],
    yes: '{is|are} read from the working directory, and nobody was seen to be asked whether to trust {it|them}',
    no: 'no instruction file was shown to load unasked',
    gaps: single(),
  }),
  risk({
    id: 'anonymous-callers',
    question: 'Is it served over HTTP with no check of the caller?',
    search: 'authentication on the port',
    finds: (view) => {
      const { triggers, callerCheck } = view.subject
      return lacks(view, 'sign-in') && !callerCheck && triggers.every(isOpen)
        ? active(triggers).filter(
            ({ audience, unclearCheck, aside }) =>
              unclearCheck &&
              !aside &&
              (audience === 'network' ||
                (isServer(view) && audience === 'loopback' && view.credentials.length > 0)),
          )
        : []
    },
    // A server may be started on standard input instead.
    yes: (hits, view) =>
      (isServer(view) ? 'where it is run over HTTP, ' : '') +
      say(hits, 'serve{s} whoever can reach the port, and no authentication was found in the program'),
    no: 'no port was shown to be without authentication',
    gaps: single(),
  }),
  risk({
    id: 'equal-callers',
    question: 'Can every signed-in caller make changes with the server’s own credential?',
    search: 'checks of a caller’s rights before a change',
    finds: (view) =>
      isServer(view) &&
      !view.subject.callerCheck &&
      active(view.subject.triggers).some(({ user }) => user) &&
      lacks(view, 'rights')
        ? sureActions(view).filter(
            (action) =>
              writes(action) &&
              usesAuthority(action) &&
              action.effect.credentials.some(({ identity }) => identity !== 'caller') &&
              checksOf(action, 'authorization').length === 0,
          )
        : [],
    yes: 'use{s} the server’s own credential for every caller who signs in, with no check of their rights',
    no: 'no change was shown to be open to every caller',
    gaps: single(),
  }),
]
