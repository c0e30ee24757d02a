/** Tables that say which tools, or which groups of them, are on until the operator picks others. */
import type { Expression } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import { lineage } from '../flow/classes.js'
import { settingGate, type Gate } from '../flow/gates.js'
import { constantOf, stringOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { force, scopeOf } from '../flow/scope.js'
import { atomsOf, type Thing } from '../flow/values.js'
import { bodiesOf, nodesIn, wordOf } from '../outline/bodies.js'
import { snakeCase } from '../snake-case.js'
import type { Site } from '../subject.js'
import type { Declaration } from './declarations.js'

const FLAG = /^(is_?)?(default|enabled|enabled_?by_?default|default_?enabled)$/i
const ABOUT_TOOLS = /tool/i
const GROUP = /tool_?(set|group|kit|categor)/i

interface Row {
  name: string
  /** Undefined for one that is on. */
  gate: Gate | undefined
}

/** Rows count only where some are on: then the flag is what tells them from the rest. */
function rowsOf(named: readonly (readonly [string, Thing])[], setting: string): Row[] {
  const flag = named.flatMap(([, { fields }]) => [...fields.keys()]).find((field) => FLAG.test(field))
  if (flag === undefined || !named.some(([, { fields }]) => constantOf(fields.get(flag))?.value === true))
    return []
  return named.map(([name, { fields, site }]) => {
    const value = fields.get(flag)
    // A row that leaves out `enabled` may well be on; one that leaves out `default` is not a default.
    const isOff = value ? constantOf(value)?.value === false : /^(is_?)?default$/i.test(flag)
    return { name, gate: isOff ? settingGate({ name: setting, source: 'config', site }) : undefined }
  })
}

const entriesIn = ({ fields, items }: Thing): (readonly [string, Thing])[] => [
  ...[...fields].flatMap(([key, row]) => atomsOf(row, 'thing').map((each) => [key, each] as const)),
  ...items
    .flatMap((row) => atomsOf(row, 'thing'))
    .map((row) => {
      const [name = ''] = ['id', 'ID', 'name', 'Name'].flatMap((key) => stringOf(row.fields.get(key)) ?? [])
      return [name, row] as const
    }),
]

/** For a tool, what it waits for according to those tables. */
export function listedGates(machine: Machine): (tool: Declaration) => Gate | undefined {
  const tools: Row[] = []
  const groups: Row[] = []
  for (const { scope, facts } of machine.loaded.slice()) {
    const declared = (facts?.body ?? []).flatMap((statement) => {
      if (statement.kind !== 'declare' || statement.target.kind !== 'name') return []
      if (statement.value?.kind === 'function') return []
      const { name } = statement.target
      const binding = ABOUT_TOOLS.test(name) ? scopeOf(scope, name)?.variables.get(name) : undefined
      return atomsOf(binding && force(binding), 'thing').map((each) => [name, each] as const)
    })
    for (const [name, table] of declared) tools.push(...rowsOf(entriesIn(table), name))
    groups.push(
      ...rowsOf(
        declared.filter(([name, { form }]) => GROUP.test(name) && form !== 'list'),
        'toolsets',
      ),
    )
  }
  return ({ name, site }) => {
    // A tool is in the groups that the function that declares it names.
    const isOwn = (group: Row): boolean =>
      [...(machine.project.usage.mentions.get(group.name) ?? [])].some(
        (within) =>
          within &&
          within.line <= site.line &&
          site.line <= within.endLine &&
          machine.closures.get(within)?.scope.module.file === site.file,
      )
    const rows = [...tools.filter((row) => row.name === name), ...groups.filter(isOwn)]
    return rows.every(({ gate }) => gate) ? rows[0]?.gate : undefined
  }
}

const GROUPS = /^(enabled_)?(toolsets|toolkits|tool_(sets|groups|categories))$/
const DEFAULT_GROUPS =
  /^default_(enabled_)?(toolsets|toolkits|tool_(sets|groups|categories)|features|domains|modules|services)$/

interface Defaults {
  name: string
  site: Site
  groups: string[]
}

/** The texts in a list that holds nothing else. Go's lists stand inside a helper's call. */
function textsIn(value: Expression | null): string[] {
  const list = value && nodesIn([value]).find((node) => node.kind === 'list')
  const items = list?.items.map((item) => item.value) ?? []
  return items.every(({ kind }) => kind === 'literal') ? items.map(wordOf) : []
}

function namedIn(node: Node): (readonly [string, Expression | null])[] {
  if (node.kind === 'record') return node.entries.map(({ key, value }) => [key ? wordOf(key) : '', value])
  if (node.kind === 'class') return node.definition.fields.map(({ name, value }) => [name, value])
  const given = node.kind === 'expression' ? node.value : node
  return (given.kind === 'declare' || given.kind === 'assign') && given.target.kind === 'name'
    ? [[given.target.name, given.value]]
    : []
}

/** Lists of groups that are named as the default and read, or are a field of the default settings. */
function defaultGroups(machine: Machine): Defaults[] {
  const listsIn = (file: string, nodes: readonly Node[], names: RegExp): Defaults[] =>
    nodes.flatMap(namedIn).flatMap(([name, value]) => {
      const groups = value && names.test(snakeCase(name)) ? textsIn(value) : []
      return value && groups.length > 0
        ? [{ name, groups, site: { file, line: value.line, endLine: value.line } }]
        : []
    })
  return [
    ...[...machine.project.facts]
      .flatMap(([file, { body }]) => listsIn(file, body, DEFAULT_GROUPS))
      .filter(({ name }) => machine.project.usage.mentions.has(name)),
    ...bodiesOf(machine)
      .filter(({ name }) => name.includes('default'))
      .flatMap(({ file, definition }) => listsIn(file, nodesIn(definition.body), GROUPS)),
  ]
}

const groupOf = (part: string): string =>
  snakeCase(part.replace(/\.\w+$/, ''))
    .replaceAll('-', '_')
    .replace(/[_.]tool(s|set|kit)?$/, '')

/** Where each default group is a folder or a file of tools, the others beside them wait to be picked. */
export function folderGates(
  machine: Machine,
  files: readonly string[],
): (tool: Declaration) => Gate | undefined {
  // A flag's own default has the last word.
  const picksAll = [...machine.options].some(
    ([name, value]) => GROUPS.test(snakeCase(name)) && stringOf(value) === 'all',
  )
  const children = new Map<string, Set<string>>()
  for (const parts of [...new Set(files)].map((file) => file.split('/')))
    for (const [depth, part] of parts.entries()) {
      const folder = parts.slice(0, depth).join('/')
      children.set(folder, (children.get(folder) ?? new Set<string>()).add(groupOf(part)))
    }
  for (const { name, site, groups } of picksAll ? [] : defaultGroups(machine)) {
    const picked = groups.map(groupOf)
    const [folder] = [...children].find(([, own]) => picked.every((group) => own.has(group))) ?? []
    if (!folder) continue
    return ({ site: { file } }) => {
      const [part] = file.startsWith(`${folder}/`) ? file.slice(folder.length + 1).split('/') : []
      return part && !picked.includes(groupOf(part))
        ? settingGate({ name, source: 'config', site })
        : undefined
    }
  }
  return () => undefined
}

const MARKS_OPTIONAL = /(^|_)(optional|opt_in|disabled_by_default)(_|$)/

/** A base class with nothing in it, that says that a tool has to be asked for, and that some function looks for. */
export function markedGate({ project }: Machine, { handler }: Declaration): Gate | undefined {
  const [self] = atomsOf(atomsOf(handler, 'closure')[0]?.self, 'thing')
  const marker = (self?.class ? lineage(self.class) : []).find(
    ({ definition: { name, methods, fields } }) =>
      MARKS_OPTIONAL.test(snakeCase(name ?? '')) && methods.length + fields.length === 0,
  )
  if (!marker) return undefined
  const { name, line } = marker.definition
  if (![...(project.usage.mentions.get(name ?? '') ?? [])].some(Boolean)) return undefined
  const site = { file: marker.scope.module.file, line, endLine: line }
  return settingGate({ name: name ?? '', source: 'config', site })
}
