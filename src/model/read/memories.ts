/** What outlives a run, and what is loaded from the workspace without being asked for. */
import { defaultsOf, deepMarks, select, spell, stringsIn, textsOf, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { isDecision } from '../flow/trace.js'
import { atomsOf, type Value } from '../flow/values.js'
import type { Memory, Site, Tool } from '../subject.js'
import { dotenvAt, envFiles, searchedEnvFiles, servesStdio } from './dotenv.js'
import { effectEntries } from './effects.js'
import { callLabel, control, distinct, firstLine, risk, siteKey } from './facts.js'
import { callersOf, functionName, rolesOf, stepsOf, type Reached, type Role } from './reach.js'
import { fileWriteOf } from './records.js'
import { search } from './search.js'
import { usedFirst } from './strays.js'
import { isDelegated } from './whole-records.js'
import { snakeCase } from '../snake-case.js'
import { bodiesAround, calleeOf, callsIn, callsOf, nodesIn, wordsIn } from '../outline/bodies.js'
import { autoloads } from '../outline/env-files.js'
import { histories } from '../outline/histories.js'
import { powersOf } from '../outline/settings-keys.js'
import { isInstalled, memoryClasses, memoryFunctions, workspaceSettings } from '../outline/stores.js'
import { keptInPassing } from '../outline/traces-of-memory.js'
import { type Kind } from '../../report/schema.js'

const INSTRUCTION_FILE =
  /(^|\/)((AGENTS|CLAUDE|GEMINI|SKILL|copilot-instructions)\.md|\.(cursor|cline|windsurf|roo)rules|\.cursor\/rules|\.goosehints)$/
const BOOKKEEPING =
  /(index|cache|manifest|lock|meta(data)?|token|credential|kubeconfig|mapping|usage|costs?|stats|metrics)[^/]*$|\.(sh|bat|ps1)$/i
/** A command that checks a set-up reads its files, and starts nothing. */
const DIAGNOSIS = /(^|[/_.-])(doctor|diagnos\w+)([/_.-]|$)/
/** So does one that the user runs to take over another program's settings. */
const TAKES_OVER = /(^|\/)((commands?|cmd|cli)\/init|migrat(e|ion)s?|importers?|wizard|onboarding)(\/|\.\w+$)/
const IN_A_HOME = /^(~|\$\{?HOME\}?|\/(home|root|Users))\//
const TOUCHES_FILES = /read|load|open|exists|stat|glob|walk|scan|find|join|resolve|path|is_file|fetch|content/
const NEAR_A_TOOL = 5
const SERVER_LIST = /(^|\/)\.?mcp[\w.-]*\.json$/
/** A library for settings also loads texts, which change no control. */
const WORDING = /translation|i18n|locale/i
const SPEAKER_ID = /^(session|conversation|thread|chat|channel|user|task|run)_?(id|key|uuid)$/i
const OWN_SETTINGS = /^(\*\/(\.[\w-]+\/)?|\.\/)?(config|settings)\.(json|ya?ml|toml)$/

/** A path that is read from wherever the program is started. */
export function inWorkspace(path: Value | undefined): boolean {
  const marks = deepMarks(path)
  if (marks & (MARK.home | MARK['own-folder'] | MARK.model)) return false
  return (marks & MARK.cwd) !== 0 || textsOf(path).some((parts) => /^[\w.]/.test(spell(parts)))
}

function fromLibrary(
  machine: Machine,
  { call, role, gate, entry }: Role<'memory'>,
  hosted: boolean,
): Memory[] {
  if (stringsIn(call.args.positional[0]).join() === ':memory:') return []
  const path = select(call, role.path)
  const unsetPath = defaultsOf(path).every(
    ({ atom }) => (atom.kind === 'constant' && !atom.value) || (atom.kind === 'unknown' && atom.unset),
  )
  // A service's working directory is its own, not a stranger's checkout.
  const isSearchedFor = role.kind === 'workspace-settings' && !entry.agent && !entry.run
  if (isSearchedFor && hosted) return []
  const isWording = isSearchedFor && WORDING.test(call.site.file)
  if (isWording && !powersOf(machine, call.site, '').configures) return []
  if (role.kind === 'dotenv' && (hosted || !(unsetPath || deepMarks(path) & MARK.cwd || inWorkspace(path))))
    return []
  const fact = risk(entry.decidedAt ?? firstLine(call.site), callLabel(call), gate)
  return [
    {
      ...fact,
      kind: role.kind,
      writable: role.kind === 'conversation',
      configures: role.kind === 'dotenv' || role.kind === 'workspace-settings',
      ...(role.kind === 'workspace-settings' && !isSearchedFor && { listsServers: true }),
      ...(role.namespaced && { namespace: control(fact.site, fact.label, undefined) }),
    },
  ]
}

function storeOf(reached: Reached<'call'>, insideTool: boolean): Memory[] {
  const { call } = reached.step
  const entry = effectEntries(call).find(
    ({ kind }) =>
      kind === 'memory-write' ||
      (!insideTool && kind === 'remote-write' && call.entries[0]?.library.service === 'database'),
  )
  if (!entry || !(call.marks & MARK.model)) return []
  const keys = [
    select(call, entry.parameters),
    select(call, entry.target),
    ...call.args.positional.slice(0, -1),
  ]
  const byCaller =
    search(keys, {}).some(({ atom }) => atom.kind === 'unknown' || atom.kind === 'external') &&
    keys.some((key) => key && !(deepMarks(key) & MARK.model) && stringsIn(key).length === 0)
  const decision = reached.tests.find(isDecision)
  const expires = select(call, 'ttl|ex|expire|expires_at')
  return [
    {
      ...risk(call.site, functionName(reached) ?? callLabel(call), reached.gate),
      kind: insideTool ? 'store' : 'conversation',
      ...(insideTool && callersOf(reached).length > NEAR_A_TOOL && { distant: true }),
      writable: true,
      configures: false,
      ...(byCaller && { namespace: control(call.site, callLabel(call), undefined) }),
      ...(decision && insideTool && { gate: control(decision.site, decision.label, decision.gate) }),
      ...(expires && { expiry: control(call.site, 'ttl', undefined) }),
    },
  ]
}

/** A file goes by its name, or by the setting that names it. */
const fileKey = (target: Value | undefined): string[] => [
  ...textsOf(target)
    .map(spell)
    .filter((text) => /\w\.\w+$/.test(text)),
  ...atomsOf(target, 'unknown').flatMap(({ setting }) =>
    setting?.source === 'environment' ? [setting.name] : [],
  ),
]

const ABOUT_CONTEXT =
  /memor|remember|conversation|messag|histor|transcript|trajector|chat|instruction|skill|summar|knowledge|note|vector/i
/** A program stores much that it never shows its model again. */
const ABOUT_ITSELF =
  /(^|[_.])(lock|token|auth|login|permission|config|settings?|preset|usage|quota|log|error|status|valid|delete|remove|stop|report|findings|backfill|migrate|migration|marker|sentinel|placeholder)([_.]|$)/

const isStore = ({ kind }: Memory): boolean => kind === 'store' || kind === 'conversation'

/** Those that are named for context come first. The program's own bookkeeping counts only where nothing else does. */
function byLikeness(memories: Memory[]): Memory[] {
  const likely = memories.filter((each) => !isStore(each) || !ABOUT_ITSELF.test(snakeCase(each.label)))
  const place = (each: Memory): number =>
    each.distant ? 2 : isStore(each) && ABOUT_CONTEXT.test(each.label) ? 0 : 1
  return (likely.length > 0 ? likely : memories).sort((first, second) => place(first) - place(second))
}

/** A constant may be used anywhere. A function that names a file, in a module that touches none, only checks the name. */
function mayBeLoaded(machine: Machine, site: Site): boolean {
  if (bodiesAround(machine, site).length === 0) return true
  const module = machine.project.facts.get(site.file)?.body ?? []
  const isCompared = nodesIn(module).some(
    (node) => node.kind === 'binary' && node.operator === '==' && node.line === site.line,
  )
  return !isCompared || callsIn(module).some((call) => TOUCHES_FILES.test(calleeOf(call)))
}

function withId({ project }: Machine, memory: Memory): Memory {
  const module = isStore(memory) ? project.facts.get(memory.site.file)?.body : undefined
  return wordsIn(module ?? []).some((word) => SPEAKER_ID.test(word)) ? { ...memory, hasId: true } : memory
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
  const reads = rolesOf(everything, 'effects').flatMap(({ call, gate, role, tests }) =>
    role
      .filter(
        ({ kind, mode }) =>
          kind === 'file-read' || (kind === 'open' && !/[wax]/.test(stringsIn(select(call, mode)).join())),
      )
      .map(({ target }) => ({ call, gate, tests, target: select(call, target) })),
  )
  const readBack = new Set(reads.flatMap(({ target }) => fileKey(target)))
  const files = [
    ...stepsOf(tools, 'call').map((each) => ({ each, insideTool: true })),
    ...stepsOf(central, 'call').map((each) => ({ each, insideTool: false })),
  ].flatMap(({ each, insideTool }): Memory[] => {
    const { call } = each.step
    const write = valuesIn(call.args).some((value) => deepMarks(value) & MARK.model)
      ? fileWriteOf(call)
      : undefined
    const name = fileKey(write?.target).find((key) => readBack.has(key) && !BOOKKEEPING.test(key))
    if (name === undefined) return storeOf(each, insideTool)
    // A tool that keeps a document of the user's is doing its job.
    const isForContext = ABOUT_CONTEXT.test([name, call.site.file, functionName(each)].join())
    return [
      {
        ...risk(call.site, name.split('/').at(-1) ?? name, each.gate),
        ...(!isForContext && { distant: true }),
        kind: insideTool ? 'store' : 'conversation',
        writable: true,
        configures: false,
      },
    ]
  })
  const inTools = new Set(stepsOf(tools, 'call').map(({ step }) => siteKey(step.call.site)))
  const settings = reads.flatMap(({ call, gate, tests, target }): Memory[] => {
    // A client starts a server in the workspace, so a bare name is a file of that workspace.
    const isAtStart = kind === 'tool-server' && !inTools.has(siteKey(call.site))
    const name = fileKey(target).find((key) => SERVER_LIST.test(key) || (isAtStart && OWN_SETTINGS.test(key)))
    const trust = tests.find(isDecision)
    if (name === undefined || isDeployed || !inWorkspace(target) || DIAGNOSIS.test(call.site.file)) return []
    if (TAKES_OVER.test(call.site.file)) return []
    const written = bodiesAround(machine, call.site)
      .flatMap(callsOf)
      .filter(({ line }) => line === call.site.line)
    if (wordsIn(written).some(isInstalled)) return []
    return [
      {
        ...risk(call.site, name.replace(/^\*\//, ''), gate),
        kind: 'workspace-settings',
        writable: false,
        ...powersOf(machine, call.site, name),
        ...(trust && { gate: control(trust.site, trust.label, trust.gate) }),
      },
    ]
  })
  const instructions = [...machine.literals.values()]
    .flatMap((value) => atomsOf(value, 'constant'))
    .filter(
      ({ value }) =>
        typeof value === 'string' && value.length < 80 && !/\s/.test(value) && INSTRUCTION_FILE.test(value),
    )
    .filter(({ value, site }) => !IN_A_HOME.test(String(value)) && mayBeLoaded(machine, site))
    .map(({ value, site }): Memory => ({
      ...risk(site, String(value).split('/').at(-1) ?? '', undefined),
      inferred: true,
      kind: 'instruction-file',
      writable: false,
      configures: false,
    }))
  const dotenvs = envFiles(
    machine,
    reads.map(({ call, gate, target }) => ({ site: firstLine(call.site), gate, path: target })),
  )
    .filter(({ path }) => !isDeployed && inWorkspace(path))
    .map(({ site, gate }) => dotenvAt(site, '.env', gate))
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
  const own = [...memoryClasses(machine), ...savers, ...instructions].map((memory) =>
    kind === 'framework' || isSeenOff(memory) ? { ...memory, onByDefault: false } : memory,
  )
  const all = distinct(
    usedFirst(
      [
        ...libraries
          .filter((role) => !isDelegated(role))
          .flatMap((role) => fromLibrary(machine, role, isDeployed)),
        ...dotenvs,
        ...(isDeployed ? [] : autoloads(machine)).map((site) =>
          dotenvAt(site, 'godotenv/autoload', undefined),
        ),
        ...files,
        ...settings,
        ...(kind === 'tool-server' ? [] : own),
        ...(hosted || kind === 'framework' || settings.length > 0
          ? []
          : workspaceSettings(machine, addsServers)),
      ],
      strays,
    ),
    ({ kind, label }) => `${kind}:${label}`,
  )
  const found = withHistories(
    byLikeness(all),
    kind === 'tool-server' ? [] : histories(machine, everything, kind),
    kind,
  )
  const kept =
    found.some(isStore) || kind === 'tool-server' ? found : [...found, ...keptInPassing(machine, kind)]
  return kept.length > 0 || isDeployed
    ? kept.map((each) => withId(machine, each))
    : searchedEnvFiles(machine, everything, kind)
}

const SAVES_MEMORY =
  /^(remember(_\w+)?|memori[sz]e|(add|save|store|create|write|update|upsert|manage|append|edit)_(\w+_)?memor(y|ies)|(\w+_)?memory_(add|save|store|write|create|append|insert|update|replace)|(save|store|record)_(fact|learning|lesson)s?)(_tool)?$/

/** Tools that are named for keeping memories, and that write somewhere. */
export const memoryTools = (tools: readonly Tool[]): Memory[] =>
  tools
    .filter(
      ({ label, effects }) =>
        SAVES_MEMORY.test(snakeCase(label)) && effects.some(({ kind }) => /write|unknown/.test(kind)),
    )
    .map(({ site, label, onByDefault }) => ({
      site,
      label,
      onByDefault,
      inferred: true,
      kind: 'store',
      writable: true,
      configures: false,
    }))
