/** Files of instructions and settings that are read from wherever the program is started. */
import type { Kind } from '../../report/schema.js'
import { deepMarks, select, spell, stringsIn, textsOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { isDecision } from '../flow/trace.js'
import { atomsOf, type Value } from '../flow/values.js'
import {
  bodiesAround,
  calleeOf,
  callsAt,
  callsIn,
  callsOf,
  nodesIn,
  wordOf,
  wordsIn,
} from '../outline/bodies.js'
import { outsideCalls } from '../outline/outside-calls.js'
import { powersOf } from '../outline/settings-keys.js'
import { isBesideSource, isInstalled, trustDecision } from '../outline/stores.js'
import { spans } from '../spans.js'
import type { Memory, Site } from '../subject.js'
import { effectEntries } from './effects.js'
import { control, risk, siteKey } from './facts.js'
import { rolesOf, stepsOf, type Reached, type Role } from './reach.js'

const INSTRUCTION_FILE =
  /(^|\/)((AGENTS|CLAUDE|GEMINI|SKILL|copilot-instructions)\.md|\.(cursor|cline|windsurf|roo)rules|\.cursor\/rules|\.goosehints)$/
/** A command that checks a set-up reads its files, and starts nothing. */
const DIAGNOSIS = /(^|[/_.-])(doctor|diagnos\w+)([/_.-]|$)/
/** So does one that the user runs to take over another program's settings. */
const TAKES_OVER = /(^|\/)((commands?|cmd|cli)\/init|migrat(e|ion)s?|importers?|wizard|onboarding)(\/|\.\w+$)/
const IN_A_HOME = /^(~|\$\{?HOME\}?|\/(home|root|Users))\//
const TOUCHES_FILES = /read|load|open|exists|stat|glob|walk|scan|find|join|resolve|path|is_file|fetch|content/
const ABOUT_MCP = /(^|\/)\.?mcp[\w.-]*\.json$/
const OWN_SETTINGS = /^(\*\/(\.[\w-]+\/)?|\.\/)?(\.?[\w-]+[._-])?(config|settings)\.(json|ya?ml|toml|ini)$/
const HIDDEN_SETTINGS = /^(\*\/|\.\/)?\.[a-z][\w-]+\.(json|ya?ml|toml)$/
const LOADS = /^((read|load)(_(config|env|file))?|set_config_file|with_name|dynaconf)$/

/** A path that is read from wherever the program is started. */
export function inWorkspace(path: Value | undefined): boolean {
  const marks = deepMarks(path)
  if (marks & (MARK.home | MARK['own-folder'] | MARK.model)) return false
  return (marks & MARK.cwd) !== 0 || textsOf(path).some((parts) => /^[\w.]/.test(spell(parts)))
}

export type Read = Pick<Role<'effects'>, 'call' | 'gate' | 'tests'> & { target: Value | undefined }

export const fileReads = (reached: readonly Reached[]): Read[] =>
  rolesOf(reached, 'effects').flatMap(({ call, gate, role, tests }) =>
    // Only the first entry that matches gives a call its effects.
    (role === effectEntries(call) ? role : [])
      .filter(
        ({ kind, mode }) =>
          kind === 'file-read' || (kind === 'open' && !/[wax]/.test(stringsIn(select(call, mode)).join())),
      )
      .map(({ target }) => ({ call, gate, tests, target: select(call, target) })),
  )

/** A Go file system's method reads below a root of its own, which may be compiled into the program. */
export const hasOwnRoot = ({ call: { path, site } }: Read): boolean =>
  site.file.endsWith('.go') && /^(\?|os\.(Open)?Root\.)/.test(path)

const A_FILE_SYSTEM = /[dD]ot[eE]nv|^embed(ded)?([A-Z_]|$)|^assets$|(FS|[a-z]Fs)$|^fsys$/

/** A file goes by its name, or by the setting that names it. */
export const fileKey = (target: Value | undefined): string[] => [
  ...textsOf(target)
    .map(spell)
    .filter((text) => /\w\.\w+$/.test(text)),
  ...atomsOf(target, 'unknown').flatMap(({ setting }) =>
    setting?.source === 'environment' ? [setting.name] : [],
  ),
]

export function settingsAmong(
  machine: Machine,
  reads: readonly Read[],
  tools: readonly Reached[],
  kind: Kind,
  addsServers: boolean,
): Memory[] {
  const inTools = new Set(stepsOf(tools, 'call').map(({ step }) => siteKey(step.call.site)))
  return reads.flatMap(({ call, gate, tests, target }): Memory[] => {
    // A client starts a server in the workspace, so a bare name is a file of that workspace.
    const isAtStart = kind === 'tool-server' && !inTools.has(siteKey(call.site))
    const steers = (key: string): boolean =>
      kind === 'agent' &&
      !inTools.has(siteKey(call.site)) &&
      HIDDEN_SETTINGS.test(key) &&
      powersOf(machine, call.site, key, addsServers).configures
    const name = fileKey(target).find(
      (key) => ABOUT_MCP.test(key) || (isAtStart && OWN_SETTINGS.test(key)) || steers(key),
    )
    const asked = tests.find(isDecision)
    const trust = asked ? control(asked.site, asked.label, asked.gate) : trustDecision(machine)
    if (name === undefined || !inWorkspace(target)) return []
    if (DIAGNOSIS.test(call.site.file) || TAKES_OVER.test(call.site.file)) return []
    if (wordsIn(callsAt(machine, call.site)).some(isInstalled)) return []
    return [
      {
        ...risk(call.site, name.replace(/^\*\//, ''), gate),
        kind: 'workspace-settings',
        writable: false,
        ...powersOf(machine, call.site, name, addsServers),
        ...(trust && { gate: trust }),
      },
    ]
  })
}

/** A library that the catalog does not describe is asked to load a file of settings by its bare name. */
export const handedSettings = (machine: Machine, addsServers: boolean): Memory[] =>
  outsideCalls(machine)
    .filter(
      ({ call }) => LOADS.test(calleeOf(call)) && !wordsIn([call]).some((word) => A_FILE_SYSTEM.test(word)),
    )
    .flatMap(({ site, call }) =>
      call.args
        .flatMap(({ value }) => (value.kind === 'list' ? value.items.map((item) => item.value) : [value]))
        .map(wordOf)
        .filter((name) => OWN_SETTINGS.test(name) || name === '.env')
        .map((name): Memory => ({
          ...risk(site, name, bodiesAround(machine, site)[0]?.gate),
          inferred: true,
          kind: 'workspace-settings',
          writable: false,
          ...powersOf(machine, site, name, addsServers),
        })),
    )
    .slice(0, 1)

const isWrittenOut = (machine: Machine, site: Site): boolean =>
  bodiesAround(machine, site)
    .flatMap(callsOf)
    .some((call) => spans(call, site.line) && /^write_(\w+_)?(file|text)/.test(calleeOf(call)))

/** A constant may be used anywhere. A function that names a file, in a module that touches none, only checks the name. */
function mayBeLoaded(machine: Machine, site: Site): boolean {
  if (bodiesAround(machine, site).length === 0) return true
  if (isWrittenOut(machine, site)) return false
  const module = machine.project.facts.get(site.file)?.body ?? []
  const isCompared = nodesIn(module).some(
    (node) => node.kind === 'binary' && node.operator === '==' && node.line === site.line,
  )
  return !isCompared || callsIn(module).some((call) => TOUCHES_FILES.test(calleeOf(call)))
}

export const instructionFiles = (machine: Machine, reads: readonly Read[]): Memory[] =>
  [...machine.literals.values()]
    .flatMap((value) => atomsOf(value, 'constant'))
    .filter(
      ({ value }) =>
        typeof value === 'string' && value.length < 80 && !/\s/.test(value) && INSTRUCTION_FILE.test(value),
    )
    .filter(
      ({ value, site }) =>
        !IN_A_HOME.test(String(value)) && !isBesideSource(machine, site) && mayBeLoaded(machine, site),
    )
    .map(({ value, site }) => ({
      ...risk(site, String(value).split('/').at(-1) ?? '', undefined),
      inferred: true,
      kind: 'instruction-file',
      ...(reads.some(
        ({ target, gate }) =>
          !gate && inWorkspace(target) && fileKey(target).some((key) => key.endsWith(String(value))),
      ) && { isRead: true }),
      writable: false,
      configures: false,
    }))
