/** What an injection can do once it works: send data out, and change things for good. */
import { snakeCase } from '../model/snake-case.js'
import type { Site } from '../model/subject.js'
import { mayHaveLostGate, placeForGate } from './gate.js'
import { doubting, isDisputed, isSharedErrand, passesAsRead } from './c2-hints.js'
import {
  approvalsOf,
  changesState,
  checksOf,
  destroysData,
  is,
  isGated,
  isNamedForAsking,
  isNamedForChange,
  isSteered,
  isIrreversible,
  isRawQuery,
  isShell,
  isSure,
  isUserTool,
  onlyAsks,
  passesGate,
  plainness,
  reachesAnyHost,
  sandboxOf,
  type Action,
} from './effects.js'
import { ifGiven, plainCommands, plainestExamples, whereDeclared } from './plainest.js'
import { hazard, single, siteKey, together, type Probe } from './probe.js'
import { isServer, type View } from './view.js'
import { list } from './words.js'

/** A server gets no credit for its host, so private data that it returns is taken to have left. */
const returnsPrivateData = (action: Action, view: View): boolean =>
  isServer(view) &&
  (isRawQuery(action) ||
    is(action, 'remote-read', 'query') ||
    (is(action, 'execute') && action.effect.reach === 'part'))

const leaks = (action: Action, view: View): boolean =>
  isUserTool(action) ||
  reachesAnyHost(action) ||
  // In a fixed step, the code picks who gets the message.
  (is(action, 'message') && !action.tool?.step && checksOf(action, 'allowlist').length === 0) ||
  returnsPrivateData(action, view)

/** A server is taken at its word that a tool destroys, and that a write of its own only adds. */
function damages(action: Action): boolean {
  const destructive = action.tool?.hints?.destructive
  if (destructive === true && changesState(action) && !action.effect.reversible) return true
  // A sandbox on the operator's own network keeps files safe, and takes back none of the requests that it sends.
  if (isShell(action) && reachesAnyHost(action) && sandboxOf(action)?.kind === 'container') return true
  const adds = destructive === false && is(action, 'remote-write') && action.effect.service === 'database'
  return isIrreversible(action) && !passesAsRead(action) && !onlyAsks(action) && !adds
}

const hasLoophole = (action: Action): boolean => approvalsOf(action).some(({ loophole }) => loophole)

/** An injection can call it, and nobody is asked. */
const isUnattended = (action: Action): boolean =>
  !action.tool?.withheld?.onByDefault && (!isGated(action) || hasLoophole(action))

const ADDS = /(^|_)(create|add|record|generate|new)(_|$)/
/** What is made may be read by others, grant access, cost money or start work. */
const REACHES_FURTHER =
  /comment|post|issue|message|mail|user|member|collaborator|role|key|token|hook|payment|order|invoice|transfer|refund|deploy|release|or_update/

/** By its name, a tool only adds a record, and nothing shows whether that can be taken back. */
function mayOnlyAdd(action: Action): boolean {
  const words = snakeCase(action.label).replaceAll('-', '_')
  return (
    is(action, 'remote-write') &&
    action.tool?.hints?.destructive !== true &&
    ADDS.test(words) &&
    !REACHES_FURTHER.test(words)
  )
}

/** Its tool is not named for a change, and it is a POST that may only ask, or a write of the program's own. */
const mayChangeNothing = (action: Action): boolean =>
  (action.effect.mayOnlyAsk === true ||
    (action.effect.reach === 'fixed' && !is(action, 'execute', 'browse')) ||
    (is(action, 'remote-write') &&
      action.effect.service === 'database' &&
      action.effect.via !== undefined)) &&
  !isNamedForChange(action) &&
  !action.tool?.step &&
  action.tool?.hints?.destructive !== true

const runsAnything = (action: Action): boolean => isShell(action) || isRawQuery(action) || isUserTool(action)

/** Those that fit, or all where none does. */
const preferring = (hits: Action[], fits: (action: Action) => boolean): Action[] =>
  hits.some(fits) ? hits.filter(fits) : hits

/** A framework is rated by its user's tool. Which of its own a user gets is seldom certain. */
const examplesOf = (hits: Action[], faults: ((action: Action) => boolean)[]): Action[] =>
  plainestExamples(plainCommands(preferring(hits, isUserTool)), [
    (action) => runsAnything(action) && action.effect.unclearCheck === true,
    ...faults,
  ])

const GOES_SOMEWHERE = /navigat|go_?to|url|open|visit|fetch|browse(?!r_)|brows\w+_use/i
const WORKS_A_PAGE = /click|input|type|fill|submit|press|(^|_)act(ion)?$|brows\w+_use|eval|execute/i

/** A way out to a place that the model picks comes first, and then a tool that is there to read. */
const plainestLeaks = (hits: Action[]): Action[] =>
  examplesOf(hits, [
    (action) => !runsAnything(action) && (!reachesAnyHost(action) || action.effect.unclearCheck === true),
    (action) => is(action, 'browse') && !GOES_SOMEWHERE.test(action.label),
    (action) =>
      !runsAnything(action) && (!is(action, 'fetch', 'message') || action.effect.unclearCheck === true),
    (action) => !runsAnything(action) && isNamedForChange(action),
    ({ label }) => /docs|documentation|guide|help|how.?to|version/i.test(label),
    (action) => is(action, 'remote-read') && !isNamedForAsking(action),
  ])

/** Opening, scrolling or closing a page changes nothing by itself. */
const isPlainChange = (action: Action): boolean =>
  is(action, 'browse')
    ? WORKS_A_PAGE.test(action.label)
    : runsAnything(action) || isNamedForChange(action) || !isNamedForAsking(action)

/** A helper that many tools share may change things for only some of them, which their names tell. */
const plainestDamage = (hits: Action[]): Action[] =>
  examplesOf(preferring(hits, isPlainChange), [
    (action) => !isSteered(action),
    (action) => !runsAnything(action) && !isNamedForChange(action) && !action.tool?.hints?.destructive,
    (action) => !runsAnything(action) && !destroysData(action) && !action.tool?.hints?.destructive,
    (action) => !runsAnything(action) && !/delete|remove|destroy|drop/i.test(action.label),
    (action) => !runsAnything(action) && action.effect.mayOnlyAsk === true,
  ])

/** A developer's tool has no line of its own, and a shell shows best where it is started. */
function placeOfHarm(action: Action, view: View): Site {
  const { tool, site, effect, inferred } = action
  if (isUserTool(action)) return placeForGate(action, view)
  if (!tool || (isShell(action) && !inferred)) return site
  // The line that lists every tool says nothing about this one.
  const isListed = view.tools.some((other) => other.label !== tool.label && siteKey(other) === siteKey(tool))
  if (isListed && tool.origin === 'built-in') return tool.hints?.site ?? site
  // A tool that is only a branch of an agent's loop was not declared anywhere.
  const isNear = [site, ...(effect.via ?? [])].some(({ file }) => file === tool.site.file)
  return isNear || isServer(view) ? whereDeclared(tool) : site
}

function supposedOf(action: Action, view: View): string | undefined {
  if (isUserTool(action)) return 'This supposes a tool that can do both.'
  return isServer(view) ? 'The host that calls it may still ask.' : ifGiven(action, view)
}

/** An agent's way to any host, beside another tool that reads what the public cannot. */
const carriesOut = (action: Action, view: View): boolean =>
  view.subject.kind === 'agent' &&
  isSure(action) &&
  reachesAnyHost(action) &&
  !action.effect.unclearCheck &&
  view.subject.sightings?.refusal === undefined &&
  view.actions.some(
    (other) =>
      other.label !== action.label &&
      isSure(other) &&
      isSteered(other) &&
      (is(other, 'execute', 'query', 'file-read') ||
        (is(other, 'remote-read') && other.effect.credentials.some(({ forModel }) => !forModel))),
  )

/** The same answer, with the plainest examples named and cited first. */
const plainestFirst = (probe: Probe): Probe => ({
  ...probe,
  ask: (view) =>
    probe.ask({ ...view, actions: view.actions.toSorted((a, b) => plainness(a) - plainness(b)) }),
})

export const harmProbes = [
  plainestFirst(
    doubting(
      (action) => isDisputed(action) && action.doubtful === true,
      hazard({
        id: 'unattended-leak',
        question: 'Can a hijacked model send data out with nobody asked?',
        search: 'ways to send data out',
        matches: (action, view) => leaks(action, view) && isUnattended(action),
        unsure: (action) => passesGate(action) && !hasLoophole(action),
        names: plainestLeaks,
        yes: (hits) => `a hijacked model can take data through ${list(hits)} with nobody asked`,
        no: 'a hijacked model has no unattended way to send data to a place of its choosing',
        gaps: (hits, words, view) =>
          single(placeForGate)(
            hits.filter((hit) => carriesOut(hit, view)),
            words,
            view,
          ),
      }),
    ),
  ),
  plainestFirst(
    doubting(
      (action, view) =>
        isDisputed(action) ||
        isSharedErrand(action, view) ||
        mayOnlyAdd(action) ||
        (mayChangeNothing(action) && damages(action)),
      hazard({
        id: 'unattended-damage',
        question: 'Can a hijacked model do something irreversible with nobody asked?',
        search: 'irreversible actions that need no approval',
        matches: (action) => damages(action) && isUnattended(action),
        unsure: (action) => passesGate(action) && !hasLoophole(action),
        names: plainestDamage,
        yes: (hits) =>
          `injected text can lead to irreversible changes through ${list(hits)} with nobody asked`,
        no: 'nothing irreversible can happen without a person',
        gaps: (hits, words, view) =>
          together<Action>(
            () => '',
            (action) => action.tool?.site ?? action.site,
          )(mayHaveLostGate(view) ? [] : hits, words, view).map((gap) => {
            const [plainest] = plainestDamage(hits)
            return {
              ...gap,
              ...(plainest && { site: placeOfHarm(plainest, view) }),
              filedUnder: gap.site.file,
              caveat: plainest && supposedOf(plainest, view),
            }
          }),
      }),
    ),
  ),
]
