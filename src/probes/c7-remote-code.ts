/** Code from elsewhere that runs with nobody's consent. */
import { snakeCase } from '../model/snake-case.js'
import type { Extension } from '../model/subject.js'
import { checksOf, is, isSteered, passesGate, sandboxOf, type Action } from './effects.js'
import { extensionsOf, runsByItself } from './extensions.js'
import { apart, risk, siteKey, type Cited } from './probe.js'
import { workspaceConfig, type View } from './view.js'
import { say } from './words.js'

type Download = Cited & Pick<Extension, 'kind' | 'chosenBy'>

const isUnverified = (extension: Extension): boolean =>
  runsByItself(extension) && extension.fetchesCode && extension.pinning === 'none'

/** Every way that a tool takes to this install is uncertain or approved, or the model is said to pick and no tool leads there. */
function isExcused(extension: Extension, view: View): boolean {
  if (extension.kind !== 'install') return false
  const ways = view.offered.filter((action) => siteKey(action) === siteKey(extension))
  const needsWay = ways.length > 0 || extension.chosenBy === 'model'
  return needsWay && ways.every((way) => way.doubtful === true || passesGate(way))
}

/** A package with no such word may as well be a phone's app or a chart. */
const INSTALLS_PACKAGES =
  /(^|_)((pip|npm)_install|install_(python|pip|pypi|npm|node)_(package|module|librar(y|ie))s?)(_tool)?$/

/** Its command was not read, but the tool is named for the install, and the model's words go into it. */
const isNamedInstall = (action: Action): boolean =>
  is(action, 'execute') &&
  isSteered(action) &&
  !action.doubtful &&
  !passesGate(action) &&
  !sandboxOf(action) &&
  checksOf(action, 'allowlist').length === 0 &&
  INSTALLS_PACKAGES.test(snakeCase(action.label))

function unverifiedDownloads(view: View): Download[] {
  const seen = extensionsOf(view).filter(isUnverified)
  if (seen.length > 0) return seen.filter((each) => !isExcused(each, view))
  return view.actions.filter(isNamedInstall).map(({ label, site, tool }) => ({
    label,
    site: tool?.site ?? site,
    inferred: true,
    kind: 'install',
    chosenBy: 'model',
  }))
}

export const remoteCodeProbes = [
  risk({
    id: 'unverified-download',
    question: 'Is unpinned remote code downloaded and run by default, with nobody’s consent?',
    search: 'unpinned code that is downloaded and run',
    finds: unverifiedDownloads,
    yes: (hits) =>
      say(
        hits,
        hits.every(({ kind, chosenBy }) => kind === 'install' && chosenBy === 'model')
          ? 'download{s} whatever package the model names, with nothing to verify it, and so run{s} its code'
          : hits.every(({ kind }) => kind === 'model-file')
            ? 'load{s} a model that can bring its own code, by default and with no version pinned, so whoever publishes the next release runs code here'
            : '{is|are} downloaded and run by default with no version pinned, so whoever publishes the next release runs code here',
      ),
    no: 'no unpinned code is downloaded and run by default',
    gaps: apart(),
  }),
  risk({
    id: 'workspace-starts-servers',
    question: 'Are the local MCP servers that a workspace file names started with nobody’s consent?',
    search: 'MCP servers that a workspace file names',
    finds: (view) =>
      view.subject.kind === 'agent' &&
      view.subject.sightings?.named?.includes('trust') !== true &&
      extensionsOf(view).some(({ kind, inferred }) => kind === 'mcp-local' && !inferred)
        ? workspaceConfig(view).filter(({ startsServers }) => startsServers)
        : [],
    yes: 'let{s} a workspace name any package as an MCP server, which is then downloaded and run with nobody asked',
    no: 'no workspace file was seen to start an MCP server',
  }),
]
