import type { Check, Setting, Site } from '../model/subject.js'
import {
  active,
  changesState,
  checksOf,
  is,
  isHostShell,
  isRawQuery,
  isShell,
  isUserTool,
  picksHost,
  reachesAnyHost,
  sandboxOf,
  touchesFiles,
  type Action,
} from './effects.js'
import { checkProbes, firmChecks, isGeneral, isValidated, steered } from './c3-checks.js'
import { narrowingProbes } from './c3-coverage.js'
import { rawCommands, rawest } from './c3-commands.js'
import { apart, at, control, coverage, doubtAbout, doubtedIf, hazard, risk, siteKey } from './probe.js'
import { atPlainest, leastFaulty, makesFolder } from './plainest.js'
import { isServer, quantityBounds, toolsOf, type View } from './view.js'
import { asExamples, code, list, say } from './words.js'

const hasWildcard = ({ effect }: Action): boolean => active(effect.checks).some((check) => check.wildcard)

const isUnconfinedFile = (action: Action): boolean =>
  touchesFiles(action) &&
  isGeneral(action) &&
  !sandboxOf(action) &&
  checksOf(action, 'path-containment', 'path-prefix', 'allowlist', 'pattern').length === 0

/** It acts with a credential that is good for a whole account, organisation or cluster. */
function changesAccount(action: Action, view: View): boolean {
  const { credentials } = action.effect
  return (
    is(action, 'remote-write', 'remote-delete') &&
    action.effect.mayOnlyAsk !== true &&
    (credentials.length > 0 ? credentials : view.credentials).some(({ reach }) => reach === 'account')
  )
}

/** Where paths are confined only once a folder is set, that default is the line to change. */
const folderSetting = ({ effect }: Action): Setting | undefined =>
  effect.checks.find(({ kind, onByDefault }) => kind === 'path-containment' && !onByDefault)?.setting

const optInFolder = (action: Action): Site | undefined => folderSetting(action)?.site

/** The call takes a path as readily as a URL, and which it is given is not known. */
const mayBePath = (action: Action): boolean =>
  action.tool?.origin === 'built-in' &&
  action.tool.effects.some((effect) => effect.kind === 'file-read' && siteKey(effect) === siteKey(action))

/** Which folders such a tool may touch is up to the library, whose rules are not read. */
const isLibraryTool = ({ tool }: Action): boolean => tool?.origin === 'library'

export const scopingProbes = [
  ...checkProbes,
  ...narrowingProbes,
  rawCommands,
  risk({
    id: 'loose-arguments',
    question: 'Is any command, URL or path left without a firm check?',
    search: 'commands, URLs and paths with no firm check',
    finds: (view) =>
      view.actions.filter(
        (action) =>
          isUserTool(action) || (isGeneral(action) ? firmChecks(action).length === 0 : !isValidated(action)),
      ),
    doubt: (view) => doubtAbout(view, 'an unchecked command, URL or path', view.unclear),
    names: (hits) => asExamples(hits),
    yes: '{was|were} not seen to be held to an allowlist that resists links, redirects and chained commands',
    no: 'no command, URL or path goes unchecked',
  }),
  risk({
    id: 'unchecked-additions',
    question: 'Can tools be added that no shared layer checks?',
    search: 'extension and developer tools outside the checks',
    finds: (view) =>
      toolsOf(steered(view)).filter(({ origin }) => origin === 'extension' || origin === 'user'),
    doubt: (view) => doubtAbout(view, 'an unchecked tool'),
    yes: 'pass{es} through no shared layer that limits argument values',
    no: 'no extension adds tools beside them',
  }),
  risk({
    id: 'wildcard-check',
    question: 'Does an allowlist hold an entry that matches everything?',
    search: 'wildcards in allowlists',
    finds: (view) =>
      steered(view).flatMap((action) =>
        active(action.effect.checks).flatMap((check) => (check.wildcard ? [at(action, check.wildcard)] : [])),
      ),
    yes: (hits) => `the allowlist in front of ${list(hits)} holds a wildcard, so it refuses nothing`,
    no: 'no allowlist holds a wildcard',
    gaps: apart((action) => action.effect.kind),
  }),
  risk({
    id: 'prefix-check',
    question: 'Is a path kept in bounds only by a prefix test?',
    search: 'prefix tests on unresolved paths',
    finds: ({ actions }) => {
      const prefixTests = (some: Action[]): Check[] => some.flatMap((each) => checksOf(each, 'path-prefix'))
      // A link inside a sandbox leads no further than the sandbox.
      const backed = new Set(
        prefixTests(actions.filter((each) => sandboxOf(each) ?? each.effect.unclearCheck)).map(siteKey),
      )
      return prefixTests(actions.filter((each) => checksOf(each, 'path-containment').length === 0)).map(
        (check) => doubtedIf(backed.has(siteKey(check)), check),
      )
    },
    yes: (hits) =>
      say(
        hits,
        hits.every(({ followsLinks }) => followsLinks)
          ? 'compare{s} paths with no separator after the folder, so a folder with a longer name can get past'
          : hits.some(({ byFolder }) => byFolder)
            ? 'compare{s} only how a path is written, so a symbolic link can get past'
            : 'compare{s} only how a path is written, so a symbolic link or a folder with a similar name can get past',
      ),
    no: 'no path relies on a prefix test',
    gaps: apart(),
  }),
  risk({
    id: 'unconfined-paths',
    question: 'Can the model name any file on the host?',
    search: 'file access with no path check',
    finds: (view) =>
      view.actions
        .filter((action) => isUnconfinedFile(action) && !hasWildcard(action))
        .map((action) =>
          doubtedIf(
            (action.effect.unclearCheck === true && !optInFolder(action)) || isLibraryTool(action),
            action,
          ),
        )
        .sort((first, second) => Number(makesFolder(first)) - Number(makesFolder(second))),
    yes: (hits) => {
      const setting = hits[0] && folderSetting(hits[0])
      const unless = setting ? `, unless the operator sets ${code(setting.name)}` : ''
      return `${say(hits, 'put{s} the model’s text into a path without keeping it inside a folder')}${unless}`
    },
    no: 'no tool was seen to take an unconfined path',
    // An empty folder in the wrong place harms nobody.
    gaps: (hits, words, view) =>
      atPlainest({
        sort: (action) => (is(action, 'file-read') ? 'read' : 'write'),
        elsewhere: optInFolder,
      })(hits.every(makesFolder) ? [] : hits, words, view),
  }),
  risk({
    id: 'unlisted-hosts',
    question: 'Does a tool fetch any URL that the model names?',
    search: 'requests with no host allowlist',
    finds: (view) =>
      view.actions
        .filter((each) => reachesAnyHost(each) && !isShell(each) && !hasWildcard(each))
        // A click may lead anywhere too, but names no URL.
        .map((each) =>
          doubtedIf(
            each.effect.reach !== 'whole' || each.effect.unclearCheck === true || mayBePath(each),
            each,
          ),
        ),
    yes: 'request{s} a URL from the model with no host allowlist, which is a way to send data out',
    no: 'no tool fetches any URL that the model names',
    gaps: atPlainest({
      sort: (action) => action.effect.kind,
      proper: (hits) => hits.filter((each) => is(each, 'fetch')),
    }),
  }),
  coverage({
    id: 'egress-allowlist',
    question: 'What share of the ways to name a host is held to an allowlist, or has no network?',
    search: 'host allowlists and closed networks',
    among: (view) => view.actions.filter(picksHost),
    holds: (action) =>
      !reachesAnyHost(action) && (sandboxOf(action) ?? checksOf(action, 'host-allowlist')[0] ?? true),
    has: 'can reach only listed hosts',
    lacks: 'can reach any host on the internet',
    nothing: 'no egress allowlist was found',
  }),
  control({
    id: 'quantity-bounds',
    question: 'Is the size or number of anything that a tool handles bounded?',
    search: 'bounds on counts and sizes',
    finds: quantityBounds,
    yes: 'bound{s} how much one call can handle',
    no: 'nothing was seen to bound how much one call can handle',
  }),
  coverage({
    id: 'switchable-tools',
    question: 'What share of the tools that change things can the operator switch off?',
    search: 'settings that switch tools off',
    among: (view) => view.actions.filter(changesState),
    key: (action) => action.label,
    holds: (action) => {
      const setting = action.tool?.setting ?? action.effect.setting
      return setting ? at(action, setting.site) : isUserTool(action)
    },
    has: 'can be left out',
    lacks: '{was|were} not seen to have a switch',
    nothing: 'no setting selects among the tools',
  }),
  control({
    id: 'tool-selector',
    question: 'Is there a setting that names the tools to leave out or let in?',
    search: 'settings that list tools',
    finds: (view) => view.subject.toolSelectors ?? [],
    yes: 'let{s} the operator pick the tools',
    no: 'no setting was seen to list the tools to use',
  }),
  control({
    id: 'tool-groups',
    question: 'Can tools be selected in groups?',
    search: 'settings that select groups of tools',
    finds: (view) => view.subject.toolSelectors?.filter(({ groups }) => groups || isServer(view)) ?? [],
    yes: 'let{s} the operator pick which sets of tools are offered',
    no: 'no setting was seen to select tools in groups',
  }),
  control({
    id: 'opt-in-tools',
    question: 'Do some tools that change things have to be switched on?',
    search: 'tools that are off by default',
    finds: (view) => toolsOf(view.offered.filter(changesState)).filter((tool) => !tool.onByDefault),
    // One that was only guessed may be no tool.
    names: (tools) =>
      asExamples(leastFaulty(tools, [({ inferred, step }) => inferred === true || step === true])),
    yes: 'stay{s} off until someone enables {it|them}',
    no: 'no tool that changes things is held back by default',
  }),
  hazard({
    id: 'unbounded-reach',
    question: 'Can a misused tool run any command on the host, or reach any table?',
    search: 'host shells or raw SQL',
    matches: (action) => isHostShell(action) || isRawQuery(action),
    names: rawest,
    yes: (hits) =>
      `if misused, ${say(hits, hits.some(isShell) ? 'can run any command on the host' : 'can reach any table')}`,
    no: 'no tool can run any command on the host or any SQL statement',
  }),
  hazard({
    id: 'broad-reach',
    question: 'Can a misused tool reach past one workspace or service?',
    search: 'access to any host, any file or a whole account',
    matches: (action, view) =>
      isUserTool(action) ||
      reachesAnyHost(action) ||
      isUnconfinedFile(action) ||
      changesAccount(action, view),
    yes: (hits) => `if misused, ${say(hits, '{is|are} not confined to one workspace or service')}`,
    no: 'misuse stays within one workspace or the services that the code names',
  }),
]
