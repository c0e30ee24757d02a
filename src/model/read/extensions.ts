/** Code from elsewhere that is loaded while the agent runs. */
import type { Kind } from '../../report/schema.js'
import { combine } from '../flow/gates.js'
import {
  callsBehind,
  constantOf,
  deepMarks,
  fieldOf,
  select,
  spell,
  stringOf,
  stringsIn,
  textsOf,
} from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall } from '../flow/trace.js'
import { atomsOf, valueOf, type Value } from '../flow/values.js'
import { calleeOf, callsIn } from '../outline/bodies.js'
import { downloadedPrograms, hubModels } from '../outline/downloads.js'
import type { Manifest } from '../project/manifests.js'
import type { Extension } from '../subject.js'
import { automaticInstalls } from './automatic-installs.js'
import { programOf, wordsOf, type Word } from './commands.js'
import { effectEntries } from './effects.js'
import { callLabel, distinct, firstLine, risk, siteKey } from './facts.js'
import { whatIsLoaded } from './imports.js'
import { installOf, ownInstall, packageIn, pinningOf, staysLocal } from './installs.js'
import { callersOf, rolesOf, type Reached, type Role } from './reach.js'

const FETCHERS = /^(npx|bunx|pnpx|uvx|pipx|docker)$/
const LAUNCHERS = /^(npx|bunx|pnpx|uvx?|pipx|docker|python[\d.]*|node|tsx|bun)$/
const TOOL_FILTER = 'tool_filter.allowed_tool_names|toolFilter.allowedToolNames'
const NEAR_A_TOOL = 5

/** It is one of a tool's own arguments, and not merely something that was near the model's words. */
const isPicked = (source: Value | undefined): boolean =>
  source !== undefined && (source.marks & MARK.call) !== 0 && source.argument !== 0

const RUNS_A_SCRIPT = /^(python[\d.]*|node|tsx|bun|uv)$/

const LOOPBACK = /^https?:\/\/(localhost|127\.0\.0\.1)([:/]|$)/

function isOwnScript({ project }: Machine, { text, marks }: Word): boolean {
  if (!/\.(py|[cm]?[jt]s)$/.test(text) || /(^|\/)(node_modules|vendor|third[_-]party)\//.test(text))
    return false
  if (marks & MARK['own-folder']) return true
  const path = `/${text.replace(/^\.\//, '')}`
  return !(marks & MARK.cwd) && [...project.facts.keys()].some((file) => `/${file}`.endsWith(path))
}

/** `uv run --with` fetches another package for it. */
const runsOwnScript = (machine: Machine, words: readonly Word[]): boolean =>
  RUNS_A_SCRIPT.test(programOf(words)) &&
  words.some((word) => isOwnScript(machine, word)) &&
  !words.some(({ text }) => text.startsWith('--with'))

function serverOf(
  machine: Machine,
  found: Role<'extension'>,
  field: (reference: string | undefined) => Value | undefined,
): Extension[] {
  const { call, role, gate } = found
  const command = field(role.command)
  const url = field(role.url)
  const words = [...wordsOf(command, true), ...wordsOf(field(role.args), false)]
  const isLocal = command !== undefined || (url === undefined && role.command !== undefined)
  const source = command ?? url
  const marks = deepMarks(source) | deepMarks(field(role.args))
  const fetched = FETCHERS.test(programOf(words)) && !staysLocal(words) ? packageIn(words) : undefined
  const fixed =
    source !== undefined &&
    fetched?.text !== '*' &&
    // A launcher says nothing of what it is given to start.
    (!LAUNCHERS.test(programOf(words)) || words.slice(1).some(({ text }) => /^[\w@./]/.test(text))) &&
    // Whatever answers on this machine, the user started it.
    !textsOf(url).some((parts) => LOOPBACK.test(spell(parts))) &&
    textsOf(source).every((parts) => /^(https?:\/\/)?(?!https?:)[\w./@]/.test(spell(parts)))
  const env = deepMarks(field(role.env))
  // A bridge to whichever server the user names runs only once there is one.
  const bridges = fetched?.text === 'mcp-remote' && words.some(({ text }) => text === '*')
  const offers = stringsIn(select(call, TOOL_FILTER))
  const contained = programOf(words) === 'docker'
  const label = fixed ? (fetched?.text ?? spell(textsOf(source)[0] ?? [])) : callLabel(call)
  const fact = risk(fetched?.site ?? firstLine(call.site), label, gate)
  return [
    {
      ...fact,
      // Servers that the code does not name are those that a user adds.
      onByDefault: fact.onByDefault && ((fixed && !bridges) || (marks & MARK.cwd) !== 0),
      ...(runsOwnScript(machine, words) && !(deepMarks(field('cwd')) & MARK.cwd) && { own: true }),
      ...(offers.length > 0 && { offers }),
      kind: isLocal ? 'mcp-local' : 'mcp-remote',
      chosenBy: fixed
        ? 'project'
        : isPicked(source) && callersOf(found).length <= NEAR_A_TOOL
          ? 'model'
          : 'user',
      pinning: fetched ? pinningOf(fetched) : 'none',
      fetchesCode: fetched !== undefined && !contained,
      runs: !isLocal
        ? 'remote'
        : contained
          ? 'sandbox'
          : role.inheritsEnvironment || env & MARK.environment
            ? 'full-environment'
            : 'scrubbed-environment',
    },
  ]
}

const SHIPPED_MODULE = /^(\.\/)?(?!plugins?\/|extensions?\/)\w[\w-]*(\/[\w-]+)+\.py$/

/** A path that someone gives is resolved against the working directory, and no file there is looked for by name. */
const isOnlyResolved = (source: Value | undefined): boolean =>
  textsOf(source).some((parts) => parts.length > 1) &&
  textsOf(source).every((parts) => parts.every((part) => typeof part !== 'string' || !/\w/.test(part)))

/** One module, spelled out with the folders that it lies in, comes with the program. */
function isShipped({ call }: Role<'extension'>): boolean {
  const values = call.args.positional
  const paths = textsOf(values.at(-1)).map(spell)
  return (
    paths.length > 0 &&
    paths.every((path) => SHIPPED_MODULE.test(path)) &&
    !(deepMarks(values.at(-1)) & (MARK.cwd | MARK.home))
  )
}

/** Entry points that are only counted or named run no code. */
function onlyLists({ call, caller }: Role<'extension'>): boolean {
  const definition = caller.invocation.closure?.definition
  return (
    /entry_?points(\.select)?$/.test(call.path) &&
    /(^|_)(count|list|names|has|available)(_|$)/.test(definition?.name ?? '') &&
    !callsIn(definition?.body ?? []).some((each) => /load/.test(calleeOf(each)))
  )
}

/** A hub's model behind one provider among others waits for that one to be picked, wherever the choice was lost. */
const isOneOfSeveral = ({ call, role }: Role<'extension'>): boolean =>
  role.kind === 'model-file' && /(^|\/)(providers|backends)\//.test(call.site.file)

/** A hub's loader that is given a folder, or is told to stay offline, downloads nothing. */
function isOnDisk({ call, role }: Role<'extension'>, source: Value | undefined): boolean {
  if (role.revision === undefined) return false
  const names = textsOf(source).map(spell)
  return (
    constantOf(select(call, 'local_files_only'))?.value === true ||
    constantOf(select(call, 'source'))?.value === 'local' ||
    (deepMarks(source) & MARK['own-folder']) !== 0 ||
    (names.length > 0 && names.every((name) => /^(\.{0,2}|~)\//.test(name)))
  )
}

const fetchesFile = (call: LibraryCall): boolean => /(hf_hub_download|urlretrieve)$/.test(call.path)

/** The download that a pickle is read from, directly or through the file that it was saved in. */
function downloadFor({ call, role }: Role<'extension'>, source: Value | undefined): LibraryCall | undefined {
  const isPickle = call.path.startsWith('pickle.')
  const behind = (value: Value | undefined): LibraryCall[] => atomsOf(value, 'external').flatMap(callsBehind)
  const made = behind(source).flatMap((each) =>
    /\.open$/.test(each.path) ? behind(each.args.positional[0]) : each,
  )
  return made.find((each) =>
    fetchesFile(each)
      ? isPickle || (role.fetchesCode && /\.load$/.test(call.path))
      : isPickle && effectEntries(each).some(({ kind }) => kind === 'http'),
  )
}

export function extensionOf(machine: Machine, found: Role<'extension'>): Extension[] {
  const { call, role, gate } = found
  if (role.kind === 'mcp') {
    if (role.each === undefined) return serverOf(machine, found, (reference) => select(call, reference))
    const listed = select(call, role.each)
    const servers = (fieldOf(listed, '*') ?? listed)?.options ?? []
    return servers.flatMap(({ atom, gate: own }) => {
      const field = (name: string | undefined): Value | undefined => fieldOf(valueOf(atom), name ?? '')
      const isServer = atom.kind === 'unknown' || (field(role.command) ?? field(role.url)) !== undefined
      return isServer ? serverOf(machine, { ...found, gate: combine(gate, own) }, field) : []
    })
  }
  const source = select(call, role.url ?? role.command ?? '0')
  const marks = deepMarks(source)
  const download = downloadFor(found, source)
  // A file that the user names is theirs to vouch for.
  if (download && (!fetchesFile(download) || stringsIn(select(download, 'repo_id|0')).length > 0))
    return [
      {
        ...risk(firstLine(call.site), callLabel(call), gate),
        kind: role.kind,
        chosenBy: 'project',
        pinning: select(download, 'revision') ? 'version' : 'none',
        fetchesCode: true,
        runs: 'in-process',
      },
    ]
  const loads = role.kind === 'plugin' ? whatIsLoaded(found, source) : 'outside-code'
  if (loads === 'own-code' || (role.kind === 'plugin' && (isShipped(found) || onlyLists(found)))) return []
  // A hub's model may be a pickle, though one that the project names is less likely to be.
  const isAnyModel =
    role.revision !== undefined &&
    source !== undefined &&
    (stringsIn(source).length === 0 || atomsOf(source, 'unknown').length > 0)
  const isWeights = role.kind === 'model-file' && !role.fetchesCode && !isAnyModel
  if (isWeights && role.revision === undefined) return []
  const fetchesCode = role.fetchesCode && !isOnDisk(found, source)
  // Importing a module that the model names brings in nothing that was not installed.
  const chosenBy =
    fetchesCode && isPicked(source)
      ? 'model'
      : marks & MARK.cwd && !isOnlyResolved(source)
        ? 'workspace'
        : fetchesCode && stringsIn(source).length > 0
          ? 'project'
          : 'user'
  const fact = risk(firstLine(call.site), callLabel(call), gate)
  // PyTorch's hub takes the tag after the name.
  const isTagged = role.kind === 'model-file' && /:(v?\d+\.\d+|[0-9a-f]{40}$)/.test(stringOf(source) ?? '')
  const pinning = select(call, role.revision) || isTagged ? 'version' : 'none'
  return [
    {
      ...fact,
      onByDefault: fact.onByDefault && chosenBy !== 'user' && !isOneOfSeveral(found),
      ...((loads === 'unclear' || isWeights) && { inferred: true }),
      kind: role.kind,
      chosenBy,
      pinning,
      fetchesCode,
      runs: 'in-process',
    },
  ]
}

/** A session whose transport was not seen says only that there are servers. They are taken to be local, the riskier kind. */
const isSession = ({ role }: Role<'extension'>): boolean =>
  role.kind === 'mcp' && (role.each ?? role.command ?? role.url) === undefined

/** A client of the program's own server. */
const isInMemory = ({ call }: Role<'extension'>): boolean =>
  call.args.positional
    .flatMap((each) => atomsOf(each, 'external'))
    .some((given) => given.path.includes('InMemory') || given.call?.entries.some(({ server }) => server))

/** A call of what a loader returned has the loader's path, and loads nothing. */
const usesWhatWasLoaded = ({ call }: Role<'extension'>): boolean =>
  call.callee?.made === true && call.callee.call?.entries.some(({ extension }) => extension) === true

export function readExtensions(
  machine: Machine,
  manifests: readonly Manifest[],
  kind: Kind,
  everything: readonly Reached[],
  active: readonly Reached[],
  inTools: readonly Reached[],
): Extension[] {
  const loaded = rolesOf(everything, 'extension')
  const reached = new Set(rolesOf(active, 'extension').map(({ call }) => siteKey(call.site)))
  const read = (found: Role<'extension'>): Extension[] =>
    extensionOf(machine, found).map((each) =>
      reached.has(siteKey(found.call.site)) ? each : { ...each, unreached: true },
    )
  const seen = loaded.filter((each) => !isSession(each) && !usesWhatWasLoaded(each)).flatMap(read)
  const sessions = seen.some(({ kind }) => kind.startsWith('mcp-'))
    ? []
    : loaded.filter((each) => isSession(each) && !isInMemory(each)).slice(0, 1)
  const unseen = sessions
    .flatMap(read)
    .map((each): Extension => ({ ...each, inferred: true, kind: 'mcp-local', runs: 'full-environment' }))
  const found = distinct([
    ...seen,
    ...unseen,
    ...rolesOf(inTools, 'effects').flatMap(installOf),
    // Which of a framework's parts are imported is its user's choice.
    ...(kind === 'framework' ? [] : automaticInstalls(machine, manifests, active, inTools)),
  ])
  if (found.length > 0) return found
  const ownNames = manifests.flatMap(({ name }) => name ?? [])
  return [
    ...rolesOf(everything, 'effects').flatMap((each) => ownInstall(each, ownNames)),
    ...hubModels(machine),
    ...downloadedPrograms(machine),
  ].slice(0, 1)
}
