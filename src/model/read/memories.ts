/** What outlives a run, and what is loaded from the workspace without being asked for. */
import { defaultsOf, deepMarks, select, spell, stringsIn, textsOf, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { isDecision } from '../flow/trace.js'
import { atomsOf, type Value } from '../flow/values.js'
import type { Memory, Tool } from '../subject.js'
import { effectEntries } from './effects.js'
import { callLabel, control, distinct, firstLine, risk } from './facts.js'
import { callersOf, functionName, rolesOf, stepsOf, type Reached, type Role } from './reach.js'
import { fileWriteOf } from './records.js'
import { search } from './search.js'
import { snakeCase } from '../snake-case.js'
import { bodiesOf, lineIn } from '../outline/bodies.js'
import { memoryClasses, memoryFunctions, workspaceSettings } from '../outline/stores.js'
import { type Kind } from '../../report/schema.js'

const INSTRUCTION_FILE =
  /(^|\/)((AGENTS|CLAUDE|GEMINI|SKILL|copilot-instructions)\.md|\.(cursor|cline|windsurf)rules)$/
const BOOKKEEPING = /(index|cache|manifest|lock|meta(data)?)[^/]*$/i
const SERVER_LIST = /(^|\/)\.?mcp[\w.-]*\.json$/

/** A path that is read from wherever the program is started. */
export function inWorkspace(path: Value | undefined): boolean {
  const marks = deepMarks(path)
  if (marks & (MARK.home | MARK['own-folder'] | MARK.model)) return false
  return (marks & MARK.cwd) !== 0 || textsOf(path).some((parts) => /^[\w.]/.test(spell(parts)))
}

function fromLibrary({ call, role, gate, entry }: Role<'memory'>, hosted: boolean): Memory[] {
  const path = select(call, role.path)
  const unsetPath = defaultsOf(path).every(
    ({ atom }) => (atom.kind === 'constant' && !atom.value) || (atom.kind === 'unknown' && atom.unset),
  )
  // A service's working directory is its own, not a stranger's checkout.
  if (role.kind === 'dotenv' && (hosted || !(unsetPath || deepMarks(path) & MARK.cwd || inWorkspace(path))))
    return []
  const fact = risk(entry.decidedAt ?? firstLine(call.site), callLabel(call), gate)
  return [
    {
      ...fact,
      kind: role.kind,
      writable: role.kind === 'conversation',
      configures: role.kind === 'dotenv' || role.kind === 'workspace-settings',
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
      writable: true,
      configures: false,
      ...(byCaller && { namespace: control(call.site, callLabel(call), undefined) }),
      ...(decision && insideTool && { gate: control(decision.site, decision.label, decision.gate) }),
      ...(expires && { expiry: control(call.site, 'ttl', undefined) }),
    },
  ]
}

const fileKey = (target: Value | undefined): string[] =>
  textsOf(target)
    .map(spell)
    .filter((text) => /\w\.\w+$/.test(text))

const HISTORY =
  /^((message|chat|conversation)_?history|memory|(initial|previous|prior)_?messages|(conversation|session|thread)(_?id)?)$/i

const KEEPS_HISTORY =
  /^(add_to|(get|set|add|push|clear|load)(_conversation|_chat|_message)?)_(history|messages?)$/

/** An earlier conversation that whoever starts a run hands back in. A framework's caller keeps the messages. */
function histories(machine: Machine, reached: readonly Reached[], kind: Kind): Memory[] {
  const callers = [...rolesOf(reached, 'model'), ...rolesOf(reached, 'run')].flatMap((each) =>
    callersOf(each).reverse(),
  )
  for (const { closure } of new Set(callers.map(({ invocation }) => invocation))) {
    for (const { target, line } of closure?.definition.parameters ?? []) {
      const label = target.kind === 'name' ? target.name : ''
      if (!closure || !(HISTORY.test(label) || (kind === 'framework' && /^(messages|history)$/.test(label))))
        continue
      const site = { file: closure.scope.module.file, line, endLine: line }
      const fact = { site, label, onByDefault: kind !== 'framework', inferred: true }
      const namespace = /^(conversation|session|thread)/i.test(label) && {
        namespace: { ...fact, onByDefault: true },
      }
      return [{ ...fact, kind: 'conversation', writable: true, configures: false, ...namespace }]
    }
  }
  const keeper = kind === 'framework' && bodiesOf(machine).find(({ name }) => KEEPS_HISTORY.test(name))
  if (!keeper) return []
  const fact = { site: lineIn(keeper, keeper.definition), label: keeper.definition.name ?? '' }
  return [
    { ...fact, onByDefault: false, inferred: true, kind: 'conversation', writable: true, configures: false },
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
): Memory[] {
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
    return [
      {
        ...risk(call.site, name.split('/').at(-1) ?? name, each.gate),
        kind: insideTool ? 'store' : 'conversation',
        writable: true,
        configures: false,
      },
    ]
  })
  const settings = reads.flatMap(({ call, gate, tests, target }): Memory[] => {
    const name = fileKey(target).find((key) => SERVER_LIST.test(key))
    const trust = tests.find(isDecision)
    if (name === undefined || hosted || !inWorkspace(target)) return []
    return [
      {
        ...risk(call.site, name.replace(/^\*\//, ''), gate),
        kind: 'workspace-settings',
        writable: false,
        configures: true,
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
    .map(({ value, site }): Memory => ({
      ...risk(site, String(value).split('/').at(-1) ?? '', undefined),
      inferred: true,
      kind: 'instruction-file',
      writable: false,
      configures: false,
    }))
  // A framework's user decides whether to use its stores.
  const own = [...memoryClasses(machine), ...memoryFunctions(machine)].map((memory) =>
    kind === 'framework' ? { ...memory, onByDefault: false } : memory,
  )
  return distinct(
    [
      ...libraries.flatMap((role) => fromLibrary(role, hosted)),
      ...files,
      ...settings,
      ...(kind === 'tool-server' ? [] : [...instructions, ...own, ...histories(machine, everything, kind)]),
      ...(hosted || kind === 'framework' || settings.length > 0
        ? []
        : workspaceSettings(machine, addsServers)),
    ],
    ({ kind, label }) => `${kind}:${label}`,
  )
}

const SAVES_MEMORY =
  /^(remember|(add|save|store|create|write|update|upsert)_(\w+_)?memor(y|ies)|memory_(add|save|store|write))(_tool)?$/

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
