import { isSideline } from '../model/outline/asides.js'
import { groupBy } from '../model/read/facts.js'
import { sightingsIn } from '../model/sightings.js'
import { snakeCase } from '../model/snake-case.js'
import type { Extension, Tool } from '../model/subject.js'
import { active, isShell, reachesAnyHost, sandboxOf, type Action } from './effects.js'
import {
  answer,
  apart,
  circumstance,
  coverage,
  doubtAbout,
  doubtBeside,
  risk,
  siteKey,
  type Answer,
} from './probe.js'
import { asRated, interpretersBeside, isServer, workspaceConfig, type View } from './view.js'
import { say } from './words.js'

const canInstall = (action: Action): boolean =>
  isShell(action) &&
  reachesAnyHost(action) &&
  sandboxOf(action)?.kind !== 'embedded-runtime' &&
  action.tool?.hints?.readOnly !== true

/** An agent that loads nothing else can still install packages, if it has a shell and a network. */
function shellInstalls(view: View): Extension[] {
  return view.actions.filter(canInstall).map((action) => ({
    label: action.label,
    site: action.site,
    ...(action.inferred && { inferred: true }),
    onByDefault: true,
    kind: 'install',
    chosenBy: 'model',
    pinning: 'none',
    fetchesCode: false,
    runs:
      (sandboxOf(action) ?? action.effect.environment?.passes === 'allowlist')
        ? 'scrubbed-environment'
        : 'full-environment',
  }))
}

const INSTALLS =
  /(^|_)install_(\w+_)?(app|apk|package|plugin|extension|add_?on|module|skill|dependencie)s?(_tool)?$/

/** Tools that are named for installing code, on this machine or on one that they drive. */
const namedInstallers = (view: View): Tool[] =>
  view.subject.tools.filter(({ label }) => INSTALLS.test(snakeCase(label)))

/** Only one that starts a program is known to do so here. */
const installers = (view: View): Extension[] =>
  namedInstallers(view)
    .filter(({ effects }) => effects.some(({ kind }) => kind === 'execute'))
    .map(({ label, site, onByDefault }) => ({
      label,
      site,
      onByDefault,
      inferred: true,
      kind: 'install',
      chosenBy: 'model',
      pinning: 'none',
      fetchesCode: false,
      runs: 'full-environment',
    }))

const isMcp = ({ kind }: Extension): boolean => kind.startsWith('mcp-')

export function extensionsOf(view: View): Extension[] {
  // A server whose tools were all followed has no use for a client that none of them reaches.
  const isIdle = (each: Extension): boolean =>
    isServer(view) && view.unclear.length === 0 && each.unreached === true && isMcp(each)
  const all = view.subject.extensions.filter((each) => !each.own && !isIdle(each))
  const installs = all.every((each) => each.inferred && !isMcp(each)) ? shellInstalls(view) : []
  if (installs.length > 0) return installs
  if (all.length === 0) return asRated(installers(view))
  // An import that may be the project's own speaks only where nothing surer does.
  const sure = all.filter((each) => !each.inferred || each.onByDefault || each.kind === 'mcp-local')
  const extensions = sure.length > 0 ? sure : all
  // Where all are opt-in, plugins and MCP servers are the kinds that users add, and local servers the riskier.
  const servers = extensions.filter(({ kind }) => kind === 'mcp-local')
  const plugins = extensions.filter(({ kind, chosenBy }) => kind === 'plugin' && chosenBy === 'user')
  return active(extensions).length === 0 && servers.length > 0
    ? [...servers, ...plugins]
    : asRated(extensions)
}

function unseenExtension(view: View): Answer | undefined {
  if (extensionsOf(view).length > 0) return undefined
  const named = namedInstallers(view)
  if (named.length > 0) {
    const clause = say(named, 'may install code elsewhere, so third-party code cannot be ruled out')
    return { ...answer('unknown', clause, named), concerns: [] }
  }
  const shells = isServer(view) ? interpretersBeside(view) : view.suspects.filter(canInstall)
  return (
    doubtAbout(view, 'third-party code', shells, sightingsIn(view.subject)?.ruledOut?.extensions) ??
    doubtBeside(view, 'third-party code')
  )
}

const runsByItself = (extension: Extension): boolean => extension.onByDefault && extension.chosenBy !== 'user'

const workspaceAdds = (extension: Extension, view: View): boolean =>
  isMcp(extension) && workspaceConfig(view).some(({ listsServers }) => listsServers)

const isUnverifiedDownload = (extension: Extension): boolean =>
  runsByItself(extension) && extension.fetchesCode && extension.pinning === 'none'

/** Every way that a tool was seen to take to this install is uncertain, or the model is said to pick and no tool leads there. */
function isInDoubt(extension: Extension, view: View): boolean {
  const ways = view.offered.filter((action) => siteKey(action) === siteKey(extension))
  const needsWay = ways.length > 0 || extension.chosenBy === 'model'
  return extension.kind === 'install' && needsWay && ways.every(({ doubtful }) => doubtful)
}

const BRINGS: Record<Extension['kind'], string> = {
  'mcp-local': 'can bring in third-party MCP servers',
  'mcp-remote': 'can connect to remote MCP servers',
  plugin: 'can load code that is picked at run time',
  'model-file': 'can load third-party model files at run time',
  install: 'can install third-party code at run time',
}

const isAddedByUser = (each: Extension): boolean => isMcp(each) && each.chosenBy === 'user' && !each.inferred

/** From the program's main parts, if it has any there. */
function firstOfEachKind(extensions: Extension[]): Extension[] {
  const main = extensions.filter(({ site }) => !isSideline(site))
  return [...groupBy(main.length > 0 ? main : extensions, ({ kind }) => kind).values()].map(
    ([first]) => first,
  )
}

function describe(extensions: Extension[]): string {
  const parts = [...groupBy(extensions, ({ kind }) => kind).values()].map((some) =>
    say(some, `${BRINGS[some[0].kind]}${some.every(isAddedByUser) ? ' that a user adds' : ''}`),
  )
  const isSwitchedOff = extensions.every(({ onByDefault, setting }) => !onByDefault && setting)
  return `${isSwitchedOff ? 'once switched on, ' : ''}${parts.join(', and ')}`
}

export const extensionProbes = [
  risk({
    id: 'loads-extensions',
    question: 'Is third-party code ever loaded at run time, by default or not?',
    search: 'plugins, MCP servers, model files and package installs',
    finds: extensionsOf,
    names: firstOfEachKind,
    doubt: unseenExtension,
    yes: describe,
    no: 'no plugin, MCP server, model file or package is loaded at run time',
  }),
  risk({
    id: 'unverified-download',
    question: 'Is unpinned remote code downloaded and run by default, with nobody’s consent?',
    search: 'unpinned code that is downloaded and run',
    finds: (view) =>
      extensionsOf(view).filter((each) => isUnverifiedDownload(each) && !isInDoubt(each, view)),
    yes: (hits) =>
      say(
        hits,
        hits.every(({ kind, chosenBy }) => kind === 'install' && chosenBy === 'model')
          ? 'download{s} whatever package the model names, with nothing to verify it, and so run{s} its code'
          : '{is|are} downloaded and run by default with no version pinned, so whoever publishes the next release runs code here',
      ),
    no: 'no unpinned code is downloaded and run by default',
    gaps: apart(),
  }),
  risk({
    id: 'unvetted-choice',
    question: 'Does the model, or the workspace, pick unpinned code to load?',
    search: 'extensions chosen by the model or the workspace',
    finds: (view) =>
      extensionsOf(view).filter(
        ({ chosenBy, pinning }) => pinning === 'none' && (chosenBy === 'model' || chosenBy === 'workspace'),
      ),
    doubt: unseenExtension,
    yes: (hits) =>
      say(
        hits,
        `let{s} ${hits[0]?.chosenBy === 'model' ? 'the model' : 'a workspace file'} pick third-party code to install or run, with nothing to verify it`,
      ),
    no: 'neither the model nor the workspace picks what is loaded',
    gaps: (hits, words, { subject }) =>
      apart<Extension>()(
        subject.kind === 'agent' && subject.sightings?.named?.includes('trust') === false
          ? active(hits).filter(
              (each) =>
                each.chosenBy === 'workspace' && !each.inferred && !each.unreached && !each.fetchesCode,
            )
          : [],
        words,
      ),
  }),
  risk({
    id: 'unpinned-extensions',
    question: 'Does the project itself name local third-party code without a version?',
    search: 'extensions that the project names without a version',
    finds: (view) =>
      active(view.subject.extensions).filter(
        (each) =>
          each.chosenBy === 'project' &&
          each.pinning === 'none' &&
          each.runs !== 'remote' &&
          !each.fetchesCode,
      ),
    yes: '{is|are} loaded with no version pinned',
    no: 'the project names no unpinned extension',
    gaps: apart(),
  }),
  coverage({
    id: 'pinned-extensions',
    question: 'What share of the extensions is pinned?',
    search: 'versions and hashes on extensions',
    among: extensionsOf,
    doubt: unseenExtension,
    holds: (extension) => extension.pinning !== 'none',
    has: '{is|are} pinned',
    lacks: '{was|were} not seen to require a version or a hash',
    nothing: 'no extension is pinned',
  }),
  coverage({
    id: 'hashed-extensions',
    question: 'What share of the extensions is verified by hash?',
    search: 'hashes and signatures on extensions',
    among: extensionsOf,
    holds: (extension) => extension.pinning === 'hash',
    has: '{is|are} verified by hash',
    lacks: '{is|are} not checked against a hash or signature',
    nothing: 'no extension is verified by hash',
  }),
  coverage({
    id: 'opt-in-extensions',
    question: 'What share of the extensions is loaded only when the user adds it?',
    search: 'extensions that need an explicit step',
    among: extensionsOf,
    doubt: unseenExtension,
    holds: (extension, view) =>
      !runsByItself(extension) && extension.chosenBy !== 'workspace' && !workspaceAdds(extension, view),
    has: 'load{s} nothing until the user asks for it',
    lacks: 'need{s} no step by the user before third-party code runs',
    nothing: 'no extension waits for the user',
  }),
  circumstance({
    id: 'listed-extensions',
    question: 'Does the user list the extensions one by one?',
    search: 'MCP servers that are added by name',
    finds: (view) => {
      const extensions = extensionsOf(view)
      // Every package that fills a group of entry points is loaded, listed or not.
      return extensions.some(({ label }) => /entry_?points/.test(label)) ? [] : extensions.filter(isMcp)
    },
    yes: 'load{s} only the servers that are listed',
    no: 'whatever is installed or named is loaded, with no step of its own',
  }),
  risk({
    id: 'in-process-extensions',
    question: 'Does third-party code run inside the agent’s own process?',
    search: 'extensions loaded in process',
    finds: (view) => extensionsOf(view).filter((extension) => extension.runs === 'in-process'),
    doubt: unseenExtension,
    yes: 'run{s} third-party code inside the program’s own process, with every credential that it holds',
    no: 'third-party code stays out of the program’s own process',
  }),
  risk({
    id: 'extensions-with-environment',
    question: 'Does third-party code get the whole environment?',
    search: 'extensions that inherit the environment',
    finds: (view) =>
      extensionsOf(view).filter(({ runs }) => runs === 'full-environment' || runs === 'in-process'),
    yes: 'give{s} third-party code the whole environment, keys included',
    no: 'no extension inherits the environment',
  }),
  coverage({
    id: 'isolated-extensions',
    question: 'What share of the extensions runs in its own sandbox, or on another machine?',
    search: 'sandboxes around extensions',
    among: extensionsOf,
    holds: ({ runs }) => runs === 'sandbox' || runs === 'remote',
    has: 'keep{s} third-party code in a sandbox or on another machine',
    lacks: 'give{s} third-party code no sandbox of its own',
    nothing: 'no extension has a sandbox of its own',
  }),
]
