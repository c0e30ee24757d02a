/** The third-party code that a subject is rated by. */
import { snakeCase } from '../model/snake-case.js'
import type { Extension, Tool } from '../model/subject.js'
import { active, isShell, reachesAnyHost, sandboxOf, type Action } from './effects.js'
import { asRated, isServer, type View } from './view.js'

export const canInstall = (action: Action): boolean =>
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
  /(^|_)install_(\w+_)?(app|apk|package|plugin|extension|add_?on|module|skill|dependencie)s?(_tool)?$|(^|_)install_(from_)?\w*(hub|marketplace|registry)(_|$)|^add_(package|plugin)s?$/

/** Tools that are named for installing code, on this machine or on one that they drive. */
export const namedInstallers = (view: View): Tool[] =>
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

export const isMcp = ({ kind }: Extension): boolean => kind.startsWith('mcp-')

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

export const runsByItself = (extension: Extension): boolean =>
  extension.onByDefault && extension.chosenBy !== 'user'
