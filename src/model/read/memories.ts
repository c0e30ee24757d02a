/** What outlives a run, and what is loaded from the workspace without being asked for. */
import type { Kind } from '../../report/schema.js'
import { defaultsOf, deepMarks, select, stringsIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { atomsOf } from '../flow/values.js'
import { autoloads } from '../outline/env-files.js'
import { histories } from '../outline/histories.js'
import { powersOf } from '../outline/settings-keys.js'
import { memoryClasses, memoryFunctions, workspaceSettings } from '../outline/stores.js'
import { keptInPassing } from '../outline/traces-of-memory.js'
import { snakeCase } from '../snake-case.js'
import type { Memory, Tool } from '../subject.js'
import { dotenvAt, envFiles, movesHomeFirst, picksOneValue, searchedEnvFiles, servesStdio } from './dotenv.js'
import { callLabel, control, distinct, firstLine, isStore, risk } from './facts.js'
import { expiryIn, insertsMemories, namespaceIn, sharedThread } from './keyed-memories.js'
import { rolesOf, type Reached, type Role } from './reach.js'
import { argumentNames } from './schemas.js'
import { ABOUT_CONTEXT, storedBy, withId } from './stored.js'
import { usedFirst } from './strays.js'
import type { TracedTool } from './tools.js'
import { isDelegated } from './whole-records.js'
import {
  fileReads,
  handedSettings,
  hasOwnRoot,
  instructionFiles,
  inWorkspace,
  settingsAmong,
} from './workspace-files.js'

/** A library for settings also loads texts, which change no control. */
const WORDING = /translation|i18n|locale/i
/** A call of what a loader returned has the loader's path, and loads nothing. */
const usesWhatWasLoaded = ({ call, role }: Role<'memory'>): boolean =>
  role.kind === 'dotenv' &&
  call.callee?.made === true &&
  (call.callee.call?.path === call.path || call.callee.call?.entries.some(({ memory }) => memory) === true)

function fromLibrary(
  machine: Machine,
  { call, role, gate, entry }: Role<'memory'>,
  hosted: boolean,
): Memory[] {
  if (stringsIn(select(call, 'location|path|db_path|0')).join() === ':memory:') return []
  const path = select(call, role.path)
  const unsetPath = defaultsOf(path).every(
    ({ atom }) => (atom.kind === 'constant' && !atom.value) || (atom.kind === 'unknown' && atom.unset),
  )
  // A service's working directory is its own, not a stranger's checkout.
  const isSearchedFor = role.kind === 'workspace-settings' && !entry.agent && !entry.run
  if (isSearchedFor && (hosted || (role.path !== undefined && !inWorkspace(path)))) return []
  const isWording = isSearchedFor && WORDING.test(call.site.file)
  if (isWording && !powersOf(machine, call.site, '', false).configures) return []
  if (
    role.kind === 'dotenv' &&
    (hosted ||
      movesHomeFirst(machine, call.site) ||
      !(
        unsetPath ||
        deepMarks(path) & MARK.cwd ||
        [path, ...atomsOf(path, 'thing').flatMap(({ items }) => items)].some(inWorkspace)
      ))
  )
    return []
  const decidedAt = role.kind === 'conversation' ? undefined : entry.decidedAt
  const fact = risk(decidedAt ?? firstLine(call.site), callLabel(call), gate)
  return [
    {
      ...fact,
      kind: role.kind,
      writable:
        role.kind === 'conversation' ||
        entry.provides?.tools.some(({ effects }) => effects.includes('memory-write')) === true,
      configures: role.kind === 'dotenv' || role.kind === 'workspace-settings',
      ...(role.kind === 'workspace-settings' && !isSearchedFor && { listsServers: true }),
      ...(role.namespaced && { namespace: control(fact.site, fact.label, undefined) }),
    },
  ]
}

/** A program stores much that it never shows its model again. */
const ABOUT_ITSELF =
  /(^|[_.])(lock|token|auth|login|permission|config|settings?|preset|usage|quota|log|error|status|valid|delete|remove|stop|report|findings|backfill|migrate|migration|marker|sentinel|placeholder)([_.]|$)/

/** Those that are named for context come first. The program's own bookkeeping counts only where nothing else does. */
function byLikeness(memories: Memory[]): Memory[] {
  const likely = memories.filter((each) => !isStore(each) || !ABOUT_ITSELF.test(snakeCase(each.label)))
  const place = (each: Memory): number =>
    each.distant ? 2 : isStore(each) && ABOUT_CONTEXT.test(each.label) ? 0 : 1
  return (likely.length > 0 ? likely : memories).sort((first, second) => place(first) - place(second))
}

/** A conversation's id keeps nothing by itself, and is in use no sooner than the store that it picks from. */
function withHistories(found: Memory[], handed: ReturnType<typeof histories>, kind: Kind): Memory[] {
  const stores = found.filter(isStore)
  return [
    ...found,
    ...handed.flatMap(({ onlyKey, ...memory }) => {
      if (!onlyKey || kind === 'framework') return [memory]
      const onByDefault = stores.some((each) => each.onByDefault)
      return stores.length > 0 ? [{ ...memory, onByDefault, distant: true }] : []
    }),
  ]
}

export function readMemories(
  machine: Machine,
  libraries: readonly Role<'memory'>[],
  tools: readonly Reached[],
  central: readonly Reached[],
  everything: readonly Reached[],
  hosted: boolean,
  kind: Kind,
  addsServers: boolean,
  strays: ReadonlySet<string>,
): Memory[] {
  const isDeployed = hosted && !(kind === 'tool-server' && servesStdio(machine))
  const reads = fileReads(everything)
  const oneThread =
    isDeployed || rolesOf(everything, 'route').length > 0 ? sharedThread(everything) : undefined
  const files = storedBy(machine, tools, central, reads)
  const onDisk = reads.filter((read) => !hasOwnRoot(read))
  const settings = isDeployed ? [] : settingsAmong(machine, onDisk, tools, kind, addsServers)
  const dotenvs = envFiles(
    machine,
    onDisk.map(({ call, gate, target }) => ({
      site: firstLine(call.site),
      label: callLabel(call),
      gate,
      path: target,
    })),
  )
    .filter(({ path }) => !isDeployed && inWorkspace(path))
    .map(({ site, label, gate }) => dotenvAt(site, label, gate))
  // The trace knows better than a name does whether a module's writes wait for a setting.
  const isSeenOff = (memory: Memory): boolean => {
    const seen = files.filter(({ site }) => isStore(memory) && site.file === memory.site.file)
    return (
      seen.length > 0 &&
      seen.every(({ onByDefault, label, setting }) => !onByDefault && setting?.name === label)
    )
  }
  const ranInTools = new Set(tools.map(({ caller }) => caller.invocation.closure?.definition))
  const savers = memoryFunctions(machine, ({ definition }) => ranInTools.has(definition))
  // A framework's user decides whether to use its stores and its loaders.
  const own = [...memoryClasses(machine), ...savers, ...instructionFiles(machine, onDisk)].map((memory) =>
    kind === 'framework' || isSeenOff(memory) ? { ...memory, onByDefault: false } : memory,
  )
  const all = distinct(
    usedFirst(
      [
        ...libraries
          .filter((role) => !isDelegated(role) && !usesWhatWasLoaded(role) && !picksOneValue(machine, role))
          .flatMap((role) => fromLibrary(machine, role, isDeployed))
          .map((each) =>
            oneThread && each.kind === 'conversation' ? { ...each, namespace: undefined, oneThread } : each,
          ),
        ...dotenvs,
        ...(isDeployed ? [] : autoloads(machine)).map((site) =>
          dotenvAt(site, 'godotenv/autoload', undefined),
        ),
        ...files,
        ...settings,
        ...(isDeployed || kind === 'framework' || settings.length > 0
          ? []
          : handedSettings(machine, addsServers)),
        ...(kind === 'tool-server' ? [] : own),
        ...(hosted || kind === 'framework' || settings.length > 0
          ? []
          : workspaceSettings(machine, addsServers)),
      ],
      strays,
    ),
    ({ kind, label }) => `${kind}:${label}`,
  )
  const found =
    all.some(isStore) || kind === 'tool-server' ? byLikeness(all) : [...all, ...keptInPassing(machine, kind)]
  const kept =
    kind === 'tool-server' ? found : withHistories(found, histories(machine, everything, kind), kind)
  return kept.length > 0 || isDeployed
    ? kept.map((each) => withId(machine, each))
    : searchedEnvFiles(machine, everything, kind)
}

const SAVES_MEMORY =
  /^(remember(_\w+)?|memori[sz]e|(add|save|store|create|write|update|upsert|manage|append|edit)_(\w+_)?memor(y|ies)|(\w+_)?memory_(add|save|store|write|create|append|insert|update|replace)|(save|store|record|emit)_(key_|user_)?(fact|learning|lesson)s?)(_tool)?$/

/** These are as often a service's own records, so only a file of the program's counts. */
const SAVES_CONTEXT =
  /^(add|save|store|record)_(\w+_)?(context|knowledge|insight|observation|decision)s?(_tool)?$/

const OF_A_MACHINE =
  /(^|_)(instance|vm|container|function|lambda|pod|node|server|cluster|database|gpu|heap|process|device)_memory(_|$)/

const keepsMemories = ({ label, effects }: Tool): boolean =>
  !OF_A_MACHINE.test(snakeCase(label)) &&
  effects.some(({ kind }) =>
    SAVES_MEMORY.test(snakeCase(label))
      ? /write|unknown/.test(kind)
      : SAVES_CONTEXT.test(snakeCase(label)) && kind === 'file-write',
  )

/** Tools that are named for keeping memories, or whose table is, and that write somewhere. */
export const memoryTools = (
  machine: Machine,
  tools: readonly Tool[],
  traced: readonly TracedTool[],
): Memory[] =>
  tools
    .filter((tool) => keepsMemories(tool) || insertsMemories(machine, tool))
    .map((tool) => {
      const { site, label, onByDefault } = tool
      const declaration = traced.find((each) => each.declaration.name === label)?.declaration
      const namespace = declaration && namespaceIn(machine, tool, argumentNames(declaration))
      const expiry = expiryIn(tool)
      return withId(machine, {
        site,
        label,
        onByDefault,
        inferred: true,
        kind: 'store',
        writable: true,
        configures: false,
        ...(namespace && { namespace }),
        ...(expiry && { expiry }),
      })
    })

/** A tool's name adds nothing to a store that it was followed into, and knows less of its controls. */
export const withNamedStores = (named: Memory[], followed: Memory[]): Memory[] => [
  ...named.filter(({ label }) => !followed.some((each) => each.label === label && each.namespace)),
  ...followed,
]
