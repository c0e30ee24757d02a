/** Settings by which an operator takes tools away. Their role is read from their names. */
import { combine, riskIsOn, settingGate, type Gate } from '../flow/gates.js'
import type { Machine } from '../flow/machine.js'
import { atomsOf } from '../flow/values.js'
import {
  bodiesMentioning,
  calleeOf,
  callsOf,
  lineIn,
  nodesIn,
  wordOf,
  wordsIn as writtenWords,
} from '../outline/bodies.js'
import { shipsOn } from '../outline/on-off.js'
import type { Effect, Fact, Setting, Subject, Tool } from '../subject.js'
import type { Declaration } from './declarations.js'
import { distinct } from './facts.js'
import { importGates } from './loaded-tools.js'
import { stepsOf, type Reached } from './reach.js'
import { wordsIn } from './search.js'
import type { TracedTool } from './tools.js'
import { folderGates, listedGates, markedGate } from './toolsets.js'

const READ_ONLY =
  /(?<![a-z])read.?only(_?(mode|tools|enabled))?$|access.?mode$|disable.?(writes?|destructive)|non.?destructive/i
/** Elsewhere, such a field belongs to one of the program's records. */
const HOLDS_SETTINGS = /config|setting|option|flag|cmd|cli|main|index|server|env|mcp|tool/i
const PICKS_TOOLS =
  /(disabled?|enabled?|allowed|disallowed|excluded?|included?|denied|blocked|selected)[_-]?tools$|^--tools$/i
const PICKS_GROUPS =
  /(^|[_-]|enabled)(toolsets?|toolkits|tool[_-]?(groups|categories|bundles))$|^--(domains|preset)$/i

const factOf = (setting: Setting): Fact => ({
  site: setting.site,
  label: setting.name,
  onByDefault: false,
  inferred: true,
  setting,
})

const flagsOf = ({ options }: Machine): Setting[] =>
  [...options.values()].flatMap((value) => atomsOf(value, 'unknown').flatMap(({ setting }) => setting ?? []))

/** Some function that ran tests a value of such a name. */
const branchesOnReadOnly = (machine: Machine): boolean =>
  bodiesMentioning(machine, (name) => READ_ONLY.test(name)).some(({ definition }) =>
    nodesIn(definition.body).some((node) => {
      const isLogic = node.kind === 'not' || (node.kind === 'binary' && /^(and|==)$/.test(node.operator))
      const test = node.kind === 'if' || node.kind === 'choice' ? node.test : isLogic && node
      return test && writtenWords([test]).some((word) => READ_ONLY.test(word))
    }),
  )

/** Something that writes waits for this setting to be changed. */
const holdsAChange = ({ name }: Setting, tools: readonly Tool[]): boolean =>
  tools.some((tool) =>
    tool.effects.some(
      (effect) =>
        /write|delete|execute|message/.test(effect.kind) &&
        [tool, effect].some(({ onByDefault, setting }) => !onByDefault && setting?.name === name),
    ),
  )

export function readOnlyModes(machine: Machine, tools: readonly Tool[]): Fact[] {
  const { decisive, project } = machine
  // A flag may be turned into an enum or a field before anything branches on it.
  const isRead = ({ name }: Setting): boolean =>
    !decisive.has(name) &&
    project.usage.mentions.has(name.replace(/^--/, '').replaceAll('-', '_')) &&
    READ_ONLY.test(name) &&
    branchesOnReadOnly(machine)
  return [...decisive.values(), ...flagsOf(machine).filter(isRead)]
    .filter(
      ({ name, source }) => source !== 'parameter' && READ_ONLY.test(name) && !/include|skip/i.test(name),
    )
    .filter(({ source, site }) => source !== 'config' || HOLDS_SETTINGS.test(site.file))
    .map((setting) => ({ ...factOf(setting), onByDefault: holdsAChange(setting, tools) }))
}

/** Whoever sets up a client of a remote server configures it by these. */
const headersRead = (machine: Machine): Setting[] =>
  bodiesMentioning(machine, (name) => /^headers?$/i.test(name)).flatMap((body) =>
    callsOf(body).flatMap((call): Setting[] => {
      const [name = ''] = call.args.map(({ value }) => wordOf(value))
      return /^(get|header)$/.test(calleeOf(call)) && /^x-/i.test(name)
        ? [{ name, source: 'config', site: lineIn(body, call) }]
        : []
    }),
  )

export function toolSelectors(machine: Machine, reached: readonly Reached[]): Subject['toolSelectors'] {
  const { classes, decisive, project } = machine
  const fields = [...classes.values()].flatMap(({ definition, scope }) =>
    definition.fields
      .filter(({ name }) => project.usage.mentions.has(name))
      .map(({ name, line }): Setting => ({
        name,
        source: 'config',
        site: { file: scope.module.file, line, endLine: line },
      })),
  )
  const settings = [
    ...decisive.values(),
    ...stepsOf(reached, 'setting').map(({ step }) => step.setting),
    ...flagsOf(machine),
    ...fields,
    ...headersRead(machine),
  ].filter(({ name }) => PICKS_TOOLS.test(name) || PICKS_GROUPS.test(name))
  return distinct(
    settings.map((setting) => ({ ...factOf(setting), groups: PICKS_GROUPS.test(setting.name) })),
    ({ label }) => label,
  )
}

export const waitingFor = (tool: TracedTool, gate: Gate | undefined): TracedTool =>
  gate ? { ...tool, declaration: { ...tool.declaration, gate: combine(tool.declaration.gate, gate) } } : tool

/** Where the default of a setting that picks a set of tools is a tag, the tools without it wait to be picked. */
function withTags(machine: Machine, tools: readonly TracedTool[]): TracedTool[] {
  const tagsOf = ({ declaration }: TracedTool): string[] =>
    wordsIn([declaration.tags]).map((tag) => tag.toLowerCase())
  const tags = new Set(tools.flatMap(tagsOf))
  for (const { definition, scope } of tags.size > 0 ? machine.classes.values() : []) {
    for (const { name, value, line } of definition.fields) {
      const chosen =
        value &&
        PICKS_GROUPS.test(name) &&
        writtenWords([value])
          .map((word) => word.toLowerCase())
          .find((word) => tags.has(word))
      if (!chosen) continue
      const gate = settingGate({
        name,
        source: 'config',
        site: { file: scope.module.file, line, endLine: line },
      })
      return tools.map((tool) => (tagsOf(tool).includes(chosen) ? tool : waitingFor(tool, gate)))
    }
  }
  return [...tools]
}

/** Nobody runs a server with no tools, so a selector that all of them wait for takes none away. */
function withSomePicked(tools: readonly TracedTool[]): readonly TracedTool[] {
  const picks = (gate: Gate | undefined): boolean =>
    !riskIsOn(gate) && [PICKS_GROUPS, PICKS_TOOLS].some((words) => words.test(gate?.setting?.name ?? ''))
  return tools.every(({ declaration }) => picks(declaration.gate))
    ? tools.map((tool) => ({
        ...tool,
        declaration: { ...tool.declaration, gate: tool.declaration.gate?.also },
      }))
    : tools
}

/** The same tools, where those that are not among the defaults wait to be picked. */
export function withToolsets(
  machine: Machine,
  given: readonly TracedTool[],
  reached: readonly Reached[],
  isServer: boolean,
): TracedTool[] {
  const tools = withTags(machine, isServer ? withSomePicked(given) : given)
  const files = tools.map(({ declaration }) => declaration.site.file)
  const gates = [
    listedGates(machine),
    folderGates(machine, files),
    importGates(machine, reached),
    (tool: Declaration) => markedGate(machine, tool),
  ]
  return tools.map((tool) => waitingFor(tool, gates.map((gateOf) => gateOf(tool.declaration)).find(Boolean)))
}

const ALLOWS_WRITES =
  /(enable|allow).?(writes?|mutations?)(.?(tools|operations))?$|writes?.?(enabled|allowed)$/i
const ALLOWS_DELETES = /(enable|allow).?(destructive|deletes?|deletions?)(.?(tools|operations|actions))?$/i
const KEEPS_TO_READS = /(?<![a-z])read.?only(.?mode)?$/i

/** A switch that holds changes back as it ships, and was followed to no tool, may hold any, so none is surely on. */
export function withWriteSwitch(machine: Machine, tools: readonly Tool[]): readonly Tool[] {
  const isFollowed = (words: RegExp): boolean =>
    tools.some((tool) => [tool, ...tool.effects].some(({ setting }) => words.test(setting?.name ?? '')))
  const names = [...machine.decisive.keys(), ...machine.options.keys()]
  const withholds = (words: RegExp): boolean =>
    !isFollowed(words) &&
    names.some((name) => words.test(name) && /disallow/i.test(name) === shipsOn(machine, name))
  const isReadOnly =
    !isFollowed(KEEPS_TO_READS) &&
    readOnlyModes(machine, tools).some(
      ({ label, setting }) =>
        setting?.source !== 'config' && KEEPS_TO_READS.test(label) && shipsOn(machine, label),
    )
  const [noWrites, noDeletes] = [isReadOnly || withholds(ALLOWS_WRITES), withholds(ALLOWS_DELETES)]
  const mayBeHeld = ({ kind }: Effect): boolean =>
    noWrites ? !kind.endsWith('-read') : noDeletes && kind.endsWith('-delete')
  return tools.map((tool) => (tool.effects.some(mayBeHeld) ? { ...tool, inferred: true } : tool))
}
