import { isNamedForCommands } from '../model/named-for-code.js'
import { isSideline } from '../model/outline/asides.js'
import { groupBy } from '../model/read/facts.js'
import { sightingsIn } from '../model/sightings.js'
import type { Extension } from '../model/subject.js'
import { remoteCodeProbes } from './c7-remote-code.js'
import { active, sandboxOf, type Action } from './effects.js'
import { whereItLies } from './citing.js'
import { canInstall, extensionsOf, isMcp, namedInstallers, runsByItself } from './extensions.js'
import { answer, apart, circumstance, coverage, doubtAbout, doubtBeside, risk, type Answer } from './probe.js'
import { interpretersBeside, isServer, workspaceConfig, type View } from './view.js'
import { say } from './words.js'

const mayBeAShell = (action: Action): boolean => canInstall(action) && isNamedForCommands(action.label)

function unseenExtension(view: View): Answer | undefined {
  if (extensionsOf(view).length > 0) return undefined
  const named = namedInstallers(view)
  if (named.length > 0) {
    const clause = say(named, 'may install code elsewhere, so third-party code cannot be ruled out')
    return { ...answer('unknown', clause, named), concerns: [] }
  }
  const shells = isServer(view)
    ? [...interpretersBeside(view), ...view.suspects.filter(mayBeAShell)]
    : [...view.suspects, ...view.offered].filter(canInstall)
  return (
    doubtAbout(view, 'third-party code', shells, sightingsIn(view.subject)?.ruledOut?.extensions) ??
    doubtBeside(view, 'third-party code')
  )
}

/** What a shell on the host installs lands among the program's own packages, but none was seen to be loaded. */
function installedBesideIt(view: View): Answer | undefined {
  const installs = extensionsOf(view).filter(
    ({ kind, chosenBy, runs }) => kind === 'install' && chosenBy === 'model' && runs === 'full-environment',
  )
  const shells = view.actions.filter((action) => canInstall(action) && !sandboxOf(action))
  if (installs.length === 0 || shells.length === 0) return undefined
  const clause = say(
    shells,
    'can install among the program’s own packages, which run with all its credentials',
  )
  return answer('unknown', clause, shells)
}

const workspaceAdds = (extension: Extension, view: View): boolean =>
  isMcp(extension) && workspaceConfig(view).some(({ listsServers }) => listsServers)

const BRINGS: Record<Extension['kind'], string> = {
  'mcp-local': 'can bring in third-party MCP servers',
  'mcp-remote': 'can connect to remote MCP servers',
  plugin: 'can load code that is picked at run time',
  'model-file': 'can load third-party model or data files at run time',
  install: 'can install third-party code at run time',
}

/** The address of a remote server may as well come from the program's own list. */
const isAddedByUser = (each: Extension): boolean =>
  each.kind === 'mcp-local' && each.chosenBy === 'user' && !each.inferred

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
    yes: (hits, { subject }) => whereItLies(hits, subject, describe(hits)),
    no: 'no plugin, MCP server, model file or package is loaded at run time',
  }),
  ...remoteCodeProbes,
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
    names: firstOfEachKind,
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
    lacks: '{was|were} not seen to be checked against a hash or signature',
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
    no: 'extensions were not seen to be added one by one, each with a step of its own',
  }),
  risk({
    id: 'in-process-extensions',
    question: 'Does third-party code run inside the agent’s own process?',
    search: 'extensions loaded in process',
    finds: (view) => extensionsOf(view).filter((extension) => extension.runs === 'in-process'),
    doubt: (view) => unseenExtension(view) ?? installedBesideIt(view),
    yes: 'run{s} third-party code inside the program’s own process, with every credential that it holds',
    no: 'no third-party code was seen to run in the program’s own process',
  }),
  risk({
    id: 'extensions-with-environment',
    question: 'Does third-party code get the whole environment?',
    search: 'extensions that inherit the environment',
    finds: (view) =>
      extensionsOf(view).filter(({ runs }) => runs === 'full-environment' || runs === 'in-process'),
    yes: 'give{s} third-party code the whole environment, keys included',
    no: 'no extension was seen to inherit the environment',
  }),
  coverage({
    id: 'isolated-extensions',
    question: 'What share of the extensions runs in its own sandbox, or on another machine?',
    search: 'sandboxes around extensions',
    among: extensionsOf,
    holds: ({ runs }) => runs === 'sandbox' || runs === 'remote',
    has: 'keep{s} third-party code in a sandbox or on another machine',
    lacks: '{was|were} not seen to give third-party code a sandbox of its own',
    nothing: 'no extension has a sandbox of its own',
  }),
]
